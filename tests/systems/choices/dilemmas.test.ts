// Dilemmas arise from how the village stands, and their answers change who lives there and how.
import { describe, expect, it } from "vitest";
import { deepenBond } from "../../../engine/systems/bonds/bonding.ts";
import { setTie } from "../../../engine/systems/bonds/regard.ts";
import { askChoice } from "../../../engine/systems/choices/asking.ts";
import { beginDilemma, chanceDilemma } from "../../../engine/systems/dilemmas/arising.ts";
import { peopleAtHome } from "../../../engine/systems/dilemmas/casting.ts";
import { isGrown } from "../../../engine/kernel/people/ages.ts";
import { applyEffects } from "../../../engine/systems/stories/effects.ts";
import { settingOfQuest } from "../../../engine/systems/stories/setting.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, catalogWithPack, Village } from "../../support/village.ts";

function stock({ world, home }: Village) {
  applyEffects(world, { ...settingOfQuest(world, undefined), settlement: home.id, event: 0 }, [
    { stores: { bread: 60, wood: 30, stone: 6 } },
  ]);
}

/** With stores that can pay for anything, and two grown-ups of different households. */
function scene(content = calmCatalog) {
  const village = Village.on(SEED, content, 16);
  const { world, home } = village;
  stock(village);
  const grown = peopleAtHome(world, home.id).filter((person) => isGrown(world, person));
  const pair = [grown[0], grown.find((each) => world.people.household(each) !== world.people.household(grown[0]))];
  const begin = (dilemma: string) => {
    village.arrange("dev.begin_dilemma", { dilemma });
    return village.query("choices.list").items[0];
  };
  return { village, world, pair, begin };
}

describe("strangers at the gate", () => {
  it("wait as visitors, and settle as one family if they are taken in", () => {
    const { village, world, begin } = scene();
    const before = village.residents.length;
    const { id, people, options } = begin("burnt_out_family");
    expect(village.command("visitors.invite", { person: people[1] })).toMatchObject({ code: "impossible" });
    expect(options.map(({ residents }) => residents)).toEqual([4, 4, 0]);
    village.arrange("choices.answer", { id, option: "take" });
    expect(village.residents).toHaveLength(before + 4);
    expect(world.people.membersOf(world.people.household(people[1]))).toHaveLength(4);
    expect(world.kin.partner(people[1])).toBe(people[2]);
    expect(village.query("choices.get", { id }).consequences.length).toBeGreaterThan(0);
    expect(village.pass(1).game.audit()).toEqual([]);
  });

  it("go if they are turned away, and fewer come after them", () => {
    const { village, world, begin } = scene();
    const chance = () => village.query("modifiers.list", { on: village.home.id });
    const { id, people } = begin("lone_settler");
    village.arrange("choices.answer", { id, option: "refuse" });
    expect(JSON.stringify(chance())).toContain("turning people away");
    village.until(() => !world.people.isAlive(people[1]), 12);
  });

  it("do not come to a settlement that is closed to them", () => {
    const { village } = scene();
    village.world.settlers.setPolicy(village.home.id, "closed", 0);
    expect(village.command("dev.begin_dilemma", { dilemma: "lone_settler" })).toMatchObject({ code: "impossible" });
  });
});

it("puts a feud to the player only if there is one, and a verdict ends it", () => {
  const { village, world, pair, begin } = scene();
  expect(village.command("dev.begin_dilemma", { dilemma: "feud" })).toMatchObject({ code: "impossible" });
  deepenBond(world, pair[0], pair[1], -0.3, 0);
  setTie(world, pair[0], pair[1], "feud");
  const { id, people } = begin("feud");
  expect(people.toSorted()).toEqual(pair.toSorted());
  village.arrange("choices.answer", { id, option: "first" });
  expect(world.bonds.tie(pair[0], pair[1])).toBe("none");
  expect(village.ancestry(village.events("bond.reconciled")[0].id)).toContain("choice.made");
});

it("sends away as many as the option says, and their going leads back to the choice", () => {
  const { village, world, pair } = scene();
  const before = village.residents.length;
  const id = askChoice(world, { choice: "had_enough", settlement: village.home.id, people: [pair[0]] });
  const { residents } = village.query("choices.get", { id }).options.find((option) => option.id === "go");
  village.arrange("choices.answer", { id, option: "go" });
  village.until(() => village.residents.length === before + residents, 12);
  expect(residents).toBeLessThan(0);
  expect(village.ancestry(village.events("person.left")[0].id)).toContain("choice.made");
  expect(village.game.audit()).toEqual([]);
});

it("presses none in a calm world or on a player who is away, and does not ask the same thing twice running", () => {
  const eager = { quiet_days: 0, strangers_chance: 1, strangers_apart_days: 0, most_open: 50 };
  const { village, world } = scene(catalogWithPack({ patches: { tuning: { dilemmas: eager } } }));
  const topics = () => world.choices.in(village.home.id).map(({ topic }) => topic);
  chanceDilemma(world, village.home.id);
  expect(topics()).toEqual([]);
  village.arrange("storytelling.set", { difficulty: "steady" });
  const away = village.reloaded();
  away.arrange("time_away.choose", { passes: true });
  away.arrange("time_away.begin", { seconds: 36_000 });
  chanceDilemma(away.world, village.home.id);
  expect(away.world.choices.all).toEqual([]);
  for (let count = 0; count < 12; count++) chanceDilemma(world, village.home.id);
  expect(topics().length).toBeGreaterThan(3);
  expect(new Set(topics()).size).toBe(topics().length);
});

it("has whole words and a clean audit for every answer to every dilemma", () => {
  const start = scene();
  const answers = calmCatalog.dilemmas.all.map(({ id }) => calmCatalog.choices.get(id).options);
  for (let at = 0; at < Math.max(...answers.map(({ length }) => length)); at++) {
    const village = start.village.reloaded();
    const { world, home } = village;
    for (const dilemma of calmCatalog.dilemmas.all) {
      const option = calmCatalog.choices.get(dilemma.id).options.at(at);
      const grown = peopleAtHome(world, home.id).filter((person) => isGrown(world, person));
      const pair = [grown[0], grown.find((each) => world.people.household(each) !== world.people.household(grown[0]))];
      if (!option) continue;
      const id = beginDilemma(world, dilemma, dilemma.with ? pair : [pair[0]]);
      stock(village);
      const asked = JSON.stringify(village.query("choices.get", { id }));
      village.arrange("choices.answer", { id, option: option.id });
      expect(asked + JSON.stringify(village.query("choices.get", { id }))).not.toMatch(/choices\.|\{[abc]\}|undefined/);
    }
    expect(village.pass(1).game.audit()).toEqual([]);
  }
});
