import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { Game } from "../../../engine/game/game.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, catalogWithPack, Village } from "../../support/village.ts";

const HOURS = 1 / 24;
const phase = (name: string, more = {}) => ({ days: 2 * HOURS, says: [`The ${name}.`], advice: "Wait.", ...more });
const trouble = (id: string, more = {}) => ({
  id,
  name: id,
  because: `the ${id}`,
  rests_days: 0,
  causes: [{ id: "always", says: "It is always so." }],
  ...Object.fromEntries(["omen", "rise", "worst", "aftermath"].map((name) => [name, phase(name)])),
  ...more,
});

const gloom = trouble("gloom", {
  rests_days: 1,
  never_with: ["glare"],
  causes: [
    { id: "few", says: "They are few.", weight: 2, when: { gauges: { residents: { below: 5 } } } },
    { id: "many", says: "They are many.", when: { gauges: { residents: { at_least: 50 } } } },
  ],
  omen: phase("omen", { choice: "gloom" }),
  worst: phase("worst", {
    weather: { storm: 1 },
    modifiers: [{ id: "slow", figures: { work_pace: 0.5 } }],
    happenings: [
      {
        id: "doom",
        whom: "frailest",
        unless: { answered: ["gloom/sing"] },
        says: ["{a} fell."],
        effects: [{ hurt: 1 }],
      },
    ],
  }),
});
const sing = {
  id: "sing",
  label: "Sing",
  stakes: "Hoarse.",
  leaning: 0,
  effects: [
    { ease: { trouble: "gloom", severity: 0.5 } },
    { modify: { figures: { talk: 0.5 }, days: 1, because: "modifier.arranged" } },
  ],
};
const choices = [
  {
    id: "gloom",
    kind: "trouble",
    title: "Gloom",
    says: ["Well?"],
    options: [sing, { id: "mope", label: "Mope", stakes: "None." }],
  },
];
const unlikely = { patches: { troubles: catalog.troubles.ids.map((id) => ({ id, when: { day: 9999 } })) } };
const content = catalogWithPack({ ...unlikely, troubles: [gloom, trouble("glare")], choices });

function troubled(severity = 1) {
  const village = new Village(
    Game.start(content, {
      scenario: "hamlet",
      seed: SEED,
      towns: 0,
      population: 4,
      storyteller: "none",
      difficulty: "steady",
    }),
  );
  const likely = village.query("troubles.likely").items;
  const { id } = village.command("dev.begin_trouble", { trouble: "gloom", severity }).result;
  const paceNow = () =>
    village
      .query("modifiers.list", { on: village.home.id, limit: 200 })
      .items.find(({ because }) => because === "The gloom");
  return { village, likely, id, now: () => village.query("troubles.get", { id }), paceNow };
}

it("a trouble is likely by the causes that hold, and not beside itself or its rival, nor too soon again", () => {
  const { village, likely } = troubled();
  expect(likely).toMatchObject([
    { kind_id: "gloom", weight: 2, causes: [{ text: "They are few." }] },
    { kind_id: "glare" },
  ]);
  expect(village.query("troubles.likely").items).toEqual([]);
  expect(village.command("dev.begin_trouble", { trouble: "gloom" }).code).toBe("impossible");
  expect(village.pass(9).query("troubles.likely").items).toMatchObject([{ kind_id: "glare" }]);
});

it("left to the village, it runs its course, and the death that it brings leads back to its omen", () => {
  const { village, now, paceNow } = troubled(2);
  village.pass(4);
  expect(now()).toMatchObject({ phase_id: "worst", answers: [{ option_id: "mope", chosen_by_id: "village" }] });
  expect([paceNow().factor, paceNow().event, village.query("clock.now").weather_id]).toEqual([
    0.333,
    now().events[2],
    "storm",
  ]);
  const [death] = village.events("person.died");
  expect(village.ancestry(death.id)).toEqual(
    expect.arrayContaining(["trouble.struck", "trouble.worst", "trouble.rise", "trouble.omen"]),
  );

  const reloaded = village.reloaded().pass(4);
  village.pass(4);
  expect(now()).toMatchObject({ phase_id: "ended", dead: [{ id: death.people[0] }] });
  expect([paceNow(), village.game.audit(), reloaded.game.hash()]).toEqual([undefined, [], village.game.hash()]);
});

it("an answer eases it, lays its own modifier, and wards off what would have happened", () => {
  const { village, now, paceNow } = troubled();
  village.arrange("choices.answer", { id: now().open_choices[0], option: "sing" });
  village.pass(4);
  expect([now().severity, paceNow().factor, village.events("person.died")]).toEqual([0.5, 0.667, []]);
  expect(village.query("modifiers.list", { on: village.home.id, limit: 200 }).items).toContainEqual(
    expect.objectContaining({ figure: "talk", event: now().answers[0].event }),
  );
});

it("a world that is opened without a trouble in hand is rid of all that it laid", () => {
  const { village } = troubled();
  const without = new Village(Game.restore(catalog, village.pass(4).game.snapshot()));
  expect(without.game.losses).toContainEqual(expect.objectContaining({ kind: "troubles", id: "gloom" }));
  expect([without.world.modifiers.on(without.home.id), without.pass(2).game.audit()]).toEqual([[], []]);
});

it.each([
  [{ rise: phase("rise", { modifiers: [{ id: "slow", figures: { work_pase: 0.5 } }] }) }, /Did you mean "work_pace"/],
  [{ when: { answered: ["wolf_year.omen/wach"] } }, /Did you mean "wolf_year.omen\/watch"/],
  [{ rise: phase("rise", { happenings: [{ id: "raid", effects: [{ raid: "wulf" }] }] }) }, /Did you mean "wolf"/],
])("a slip in a trouble is named: %#", (slip, problem) => {
  expect(() => catalogWithPack({ troubles: [trouble("slip", slip)] })).toThrow(problem);
});

describe("where a harmless trouble is always likely", () => {
  const harmless = catalogWithPack({ ...unlikely, troubles: [trouble("glare")] });

  /** Oldest first. */
  function toldBy(storyteller: string, days: number) {
    const village = new Village(
      Game.start(harmless, { scenario: "hamlet", seed: 1, towns: 0, population: 2, storyteller, difficulty: "steady" }),
    );
    const told = village
      .pass(24 * days)
      .query("troubles.list", { state: "all" })
      .items.reverse();
    expect(village.world.rulebook.faults).toEqual([]);
    return told.map(({ began_at, severity }) => ({ day: began_at / TICKS_PER_DAY, severity }));
  }

  it("the Chronicler builds pressure, and then gives rest", () => {
    const [first, second, third, fourth] = toldBy("chronicler", 24);
    expect(first.day).toBeGreaterThan(6);
    expect([
      second.severity > first.severity,
      third.severity > second.severity,
      fourth.severity < third.severity,
    ]).toEqual([true, true, true]);
    expect(fourth.day - third.day).toBeGreaterThan(5);
  });

  it("the Hearthkeeper waits longer, and is milder", () => {
    const told = toldBy("hearthkeeper", 21);
    expect(told).toHaveLength(1);
    expect([told[0].day > 12, told[0].severity <= 0.7]).toEqual([true, true]);
  });
});
