// Whatever rules ask or do, with arguments made up from the schemas.
import { describe, expect, it } from "vitest";
import { Definitions } from "../../../engine/catalog/catalog.ts";
import { isRecord } from "../../../engine/core/plain.ts";
import { purpose, streamFor } from "../../../engine/core/random.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { Game } from "../../../engine/game/game.ts";
import { COMMANDS, QUERIES } from "../../../engine/game/registry.ts";
import { lookupsOf } from "../../../engine/kernel/content/lookups.ts";
import { factsIn } from "../../../engine/scripting/rules/facts.ts";
import { problemInSecondRun } from "../../../engine/scripting/testing/second-run.ts";
import { direct, DIRECTOR, luaCall, randomWorldCall } from "../../../tools/endurance/director.ts";
import { RandomArguments } from "../../../tools/endurance/random-arguments.ts";
import { stageExamples } from "../../support/example-scene.ts";
import { catalogOf, RuledVillage } from "../../support/rules.ts";
import { SEED } from "../../support/seed.ts";
import { catalog } from "../../support/village.ts";

const WORDING =
  "name description says counted words action doing because knowing bulletin lifted text label word summary goal title plural".split(
    " ",
  );

/** The content with a mark on every word that a translation would replace, which also puts them in another order. */
function translated(value: unknown, isWording = false): unknown {
  if (typeof value === "string")
    return isWording && value !== "" ? `§${Math.abs(purpose(value)) % 100}${value}` : value;
  if (Array.isArray(value)) return value.map((item) => translated(item, isWording));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, inner]) => [field, translated(inner, isWording || WORDING.includes(field))]),
  );
}

it("what rules are given of every query is the same in another language", () => {
  const { snapshot, journal } = stageExamples(catalog);
  const kinds = catalog.kinds.map((kind) => [kind, new Definitions(kind, translated(catalog[kind].all) as never[])]);
  const scripts = new Map(
    [...catalog.scripts].map(([id, script]) => [id, { ...script, says: translated(script.says, true) }]),
  );
  const content = Object.fromEntries(kinds);
  const foreign = { ...catalog, ...content, ...lookupsOf(content), scripts };
  const [home, abroad] = [catalog, foreign].map((each) => Game.restore(each, snapshot, journal).world);
  const made = new RandomArguments(home, streamFor(SEED, 1));
  const leaks = new Set<string>();
  let translatedAnswers = 0;
  for (const query of QUERIES.values()) {
    for (const given of [{}, ...Array.from({ length: 25 }, () => made.valueFor(query.arguments))]) {
      try {
        const answer = query.run(abroad, given);
        translatedAnswers += Number(JSON.stringify([answer]).includes("§"));
        const facts = JSON.stringify([factsIn(answer, query.result)]);
        if (facts !== JSON.stringify([factsIn(query.run(home, given), query.result)]))
          leaks.add(`${query.name} ${/"\w+":\[?"[^"]*§/.exec(facts)?.[0] ?? JSON.stringify(given)}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
  expect([...leaks]).toEqual([]);
  expect(translatedAnswers).toBeGreaterThan(500);
});

it("what rules are given of every query is the same after a load", () => {
  const steady = new RuledVillage(Game.start(catalogOf(DIRECTOR), { scenario: "hamlet", seed: SEED, towns: 1 })).pass(
    4,
  );
  const saved = steady.reloaded();
  const made = new RandomArguments(steady.world, streamFor(SEED, 2));
  for (const query of QUERIES.values()) {
    for (const given of [{}, ...Array.from({ length: 5 }, () => made.valueFor(query.arguments))]) {
      const [before, after] = [steady, saved].map(({ world }) => {
        try {
          return JSON.stringify([factsIn(query.run(world, given), query.result)]);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          return error.message;
        }
      });
      expect(after, query.name).toBe(before);
    }
  }
});

describe("no sequence of calls fails the audit or raises a JavaScript error", () => {
  it.each([
    ["coin", "coins = 100000", 30],
    ["goods", "stores = { wood = 100000 }", 30],
    ["beasts", "beasts = { wolf = 100000 }", 1],
  ])("with as much %s as can be asked for", (_, effect, calls) => {
    const village = new RuledVillage(Game.start(catalogOf(DIRECTOR), { scenario: "hamlet", seed: SEED, towns: 0 }));
    const scene = `{ effects = { ${Array(20).fill(`{ ${effect} }`).join(", ")} } }`;
    for (let call = 0; call < calls; call++)
      expect(direct(village.game, `(function() for _ = 1, 40 do world.apply ${scene} end return true end)()`)).toBe(
        true,
      );
    expect(village.tick(20).game.audit()).toEqual([]);
    expect(village.query("money.totals").treasury).toBeGreaterThanOrEqual(0);
  });

  it("with one purse filled again and again, and emptied into another", () => {
    const village = new RuledVillage(Game.start(catalogOf(DIRECTOR), { scenario: "hamlet", seed: SEED, towns: 0 }));
    const [from, to] = village.residents;
    const pour = `world.set_coins { holder = ${from}, coins = 1000000 } world.pay { from = ${from}, to = ${to}, coins = 1000000 }`;
    for (let call = 0; call < 5; call++) direct(village.game, `(function() for _ = 1, 500 do ${pour} end end)()`);
    expect(village.world.money.held(to)).toBeGreaterThan(90_000_000);
    expect(village.game.audit()).toEqual([]);
  });

  it.each([0, 1])("with %i towns", (towns) => {
    const luck = streamFor(SEED, towns);
    const village = new RuledVillage(Game.start(catalogOf(DIRECTOR), { scenario: "hamlet", seed: SEED, towns }));
    const made = new RandomArguments(village.world, luck);
    const done = new Set<string>();

    for (let turn = 0; turn < 1500; turn++) {
      const { name, arguments: schema } = luck.pick([...COMMANDS.values()]);
      const code = luck.chance(0.8)
        ? randomWorldCall(village.world, luck)
        : luaCall(`command.${name}`, [made.valueFor(schema)]);
      if (code.startsWith("world.end_life") && village.residents.length < 6) continue;
      if (direct(village.game, code)) done.add(code.split("(")[0]);
      village.tick(luck.between(0, 60));
      if (turn % 25 === 0) expect([code, ...village.game.audit()]).toEqual([code]);
    }
    expect(village.faults).toEqual([]);
    expect([...done]).toEqual(
      expect.arrayContaining(["world.apply", "world.record", "world.modify", "world.set_coins", "world.add_building"]),
    );
    expect(problemInSecondRun(village.game)).toBeUndefined();
  });
});
