import { expect, it } from "vitest";
import { Game } from "../../../engine/game/game.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

const BRIEF = { days: 0.1 };

/** A hamlet in which a trouble has just begun, with some of its fields patched so that the story is short. */
function troubled(id: string, patch: object, { day = 0, severity = 1, population = 6 } = {}) {
  const content = catalogWithPack({
    scenarios: [changed(catalog.scenarios.get("hamlet"), { begins_after_days: day })],
    patches: { troubles: [{ id, omen: BRIEF, ...patch }], tuning: { wilds: { quiet_days: 10_000 } } },
  });
  const village = new Village(
    Game.start(content, {
      scenario: "hamlet",
      seed: 1,
      towns: 0,
      population,
      storyteller: "none",
      difficulty: "steady",
    }),
  );
  village.arrange("dev.begin_trouble", { trouble: id, severity });
  return village;
}

const troubleIn = (village: Village) => village.query("troubles.list", { state: "all" }).items[0];

function answer(village: Village, option: string) {
  village.arrange("choices.answer", { id: troubleIn(village).open_choices[0], option });
  return village;
}

function until(village: Village, phase: string) {
  village.until(() => troubleIn(village).phase_id === phase, 120, 1200);
  return village;
}

it("a long winter runs on into spring, as the forecast said, and nothing grows until the thaw", () => {
  const village = troubled("long_winter", { worst: { days: 0.5 } }, { day: 27, severity: 0.3, population: 3 });
  const { sources, sky } = village.world;
  const bush = sources.in(village.home.id).find((id) => sources.kind(id).id === "berry_bush");
  expect(village.query("forecast.get").days_until_spring).toBe(2);

  until(village, "worst").pass(6);
  expect([village.query("clock.now").season_id, sky.at(village.game.tick).season.id, sources.rate(bush)]).toEqual([
    "spring",
    "winter",
    0,
  ]);
  expect(village.reloaded().pass(1).game.hash()).toBe(village.pass(1).game.hash());
  until(village, "aftermath");
  expect([sources.rate(bush) > 0, village.game.audit()]).toEqual([true, []]);
});

it("real wolves come for the animals, unless those are fenced in", () => {
  const open = troubled("wolf_year", {}, { severity: 2 });
  open.setStock(open.building("woodpile"), "wood", 20);
  const fenced = answer(open.reloaded(), "hurdles").pass(22);
  answer(open, "ignore").pass(22);
  const wolves = open.world.beasts.ids.filter((id) => open.world.beasts.get(id).species === "wolf");
  expect(wolves.length).toBeGreaterThanOrEqual(5);
  expect([troubleIn(open).animals_lost > 0, troubleIn(fenced).animals_lost, open.game.audit()]).toEqual([true, 0, []]);
});

it("an animal that is slaughtered for the winter is not said to be carried off", () => {
  const village = answer(troubled("long_winter", {}), "slaughter");
  expect(village.events("animal.died")[0].text).toContain("was slaughtered");
});

it("nobody is asked to meet a danger that is past", () => {
  const endingAt = (below: number) =>
    troubled("wolf_year", {
      rise: BRIEF,
      worst: { until: { beasts_at_home: { wolf: { below: 99 } }, gauges: { residents: { below } } } },
    });
  expect(troubleIn(until(endingAt(7), "worst")).open_choices).toEqual([]);

  const village = until(endingAt(6), "worst");
  const [id] = troubleIn(village).open_choices;
  village.arrange("dev.end_life", { person: village.residents.at(-1) });
  expect(until(village, "aftermath").query("choices.get", { id }).state_id).toBe("closed");
});

it("embers set roofs alight, and far fewer behind a firebreak", () => {
  const bare = troubled(
    "wildfire",
    { rise: BRIEF, worst: { happenings: { embers: { effects: [{ embers: 0.1 }] } } } },
    { day: 9, severity: 3 },
  );
  const guarded = answer(until(answer(bare.reloaded(), "firebreak"), "worst"), "man_roofs").pass(6);
  answer(until(answer(bare, "hope"), "worst"), "each").pass(6);
  const fires = bare.events("fire.started");
  expect(fires.length).toBeGreaterThan(guarded.events("fire.started").length);
  expect(bare.ancestry(fires[0].id)).toContain("trouble.omen");
});

it("an empty home draws refugees for its beds, and no more", () => {
  const village = troubled("refugees", {});
  const beds = () => village.query("troubles.outlook").gauges.spare_beds;
  const before = beds();
  village.arrange("dev.add_building", { kind: "cabin" });
  expect(beds()).toBe(before + 4);
  expect(troubleIn(until(village, "rise")).strangers).toHaveLength(before + 4 + 2);
});

it("more refugees come than there are beds, and stay or go as they are answered", () => {
  const kind = troubled("refugees", { rise: BRIEF });
  const before = kind.residents.length;
  const { spare_beds } = kind.query("troubles.outlook").gauges;
  const { strangers } = troubleIn(until(answer(kind, "wait"), "worst"));
  expect(strangers.length).toBeGreaterThan(spare_beds);
  expect(kind.command("visitors.send_away", { person: strangers[0] }).message).toContain("waiting for an answer");

  const hard = answer(kind.reloaded(), "turn_away").pass(4);
  answer(kind, "take_all").pass(1);
  expect([kind.residents.length, hard.residents.length]).toEqual([before + strangers.length, before]);
  expect(strangers.filter((person) => hard.world.people.isAlive(person))).toEqual([]);
  expect([...kind.game.audit(), ...hard.game.audit()]).toEqual([]);
});
