import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../../engine/core/refusal.ts";
import { Game } from "../../../engine/game/game.ts";
import { asFounders, previewOf } from "../../../engine/game/preview.ts";
import { replay } from "../../../engine/game/saves/replay.ts";
import { captureGame } from "../../../engine/game/saves/saved-game.ts";
import { ageOf } from "../../../engine/kernel/people/ages.ts";
import { looksOf } from "../../../engine/scene/figures.ts";
import { overviewOf } from "../../../engine/scene/overview.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, Village } from "../../support/village.ts";

const FAMILY = [
  { given: "Wren", age: 3, parents: ["Ada", 3] },
  { given: "Ada", family: "Marsh", age: 31, is_woman: true, profession: "hunter", traits: ["brave"], partner: "Tom" },
  { given: "Tom", family: "Reed", stats: { strength: 10 }, features: { hair: 7 } },
];

const begin = (founders: object[], more = {}) =>
  new Village(Game.start(catalog, { scenario: "hamlet", seed: SEED, towns: 0, founders, ...more }));

const called = ({ world, residents }: Village, given: string) =>
  residents.find((id) => world.people.name(id).given === given);

describe("founders", () => {
  it("are as they were asked for, and the rest of the population is left to chance", () => {
    const village = begin(FAMILY);
    const { people, kin } = village.world;
    const [wren, ada, tom] = ["Wren", "Ada", "Tom"].map((given) => called(village, given));
    expect([people.name(ada).family, ageOf(village.world, ada), people.profession(ada).id]).toEqual([
      "Marsh",
      31,
      "hunter",
    ]);
    expect(people.traits(ada).map(({ id }) => id)).toEqual(["brave"]);
    expect([people.stat(tom, "strength"), people.features(tom).hair, people.name(tom).family]).toEqual([10, 7, "Reed"]);
    expect([kin.partner(tom), kin.parents(wren), people.stage(wren).id]).toEqual([ada, [ada, tom], "child"]);
    expect(people.membersOf(people.household(wren)).toSorted()).toEqual([wren, ada, tom].toSorted());
    expect(village.residents).toHaveLength(14);
    expect(village.pass(24).game.audit()).toEqual([]);
  });

  it("live together if they have one household, and otherwise alone, each in a home", () => {
    const { world, residents } = begin([{ household: "mill" }, {}, { household: "mill" }], { population: 3 });
    const [first, second, third] = residents.map((id) => world.households.get(world.people.household(id)));
    expect([first === third, first === second, first.isLodging, second.isLodging]).toEqual([true, false, false, false]);
  });

  it("come from the scenario, unless others are given", () => {
    const village = Village.with({ founders: FAMILY, population: 2 });
    expect(village.residents).toHaveLength(3);
    const other = Game.start(village.world.catalog, {
      scenario: "hamlet",
      seed: 1,
      towns: 0,
      founders: [{ given: "Zed" }],
    });
    expect([called(village, "Ada") > 0, called(new Village(other), "Ada")]).toEqual([true, undefined]);
  });

  it("are in the journal's base, so that a replay is the same", () => {
    const { game } = begin(FAMILY).pass(3);
    expect(replay(catalog, captureGame(game), "It").differingOwners).toEqual([]);
  });

  it.each([
    [
      [{ profession: "huntr" }],
      'Founder 1: profession names "huntr", which is not among the professions. Did you mean "hunter"?',
    ],
    [[{}, { traits: ["brave", "cautious"] }], 'Founder 2: traits[2] is "cautious", which nobody has with "brave".'],
    [[{ given: " " }], "given must have from 1 to 40 characters."],
    [[{ family: "A\nB" }], "family has a character that cannot be printed."],
    [[{ partner: 2 }], "partner is 2. Give a place in the list, from 1 to 1."],
    [[{ given: "Ada" }, { partner: "Adda" }], 'who is not among the founders. Did you mean "Ada"?'],
    [[{ partner: 1 }], "partner must be neither the founder"],
    [[{ partner: 3 }, { partner: 3 }, {}], "Founder 2: partner is founder 3, whose partner is founder 1."],
    [[{ partner: 2, household: 1 }, { household: 2 }], "who has another household."],
    [[{ age: 12, partner: 2 }, {}], "age must be at least 16 to have a partner."],
    [[{ age: 5 }], "age must be at least 16, unless someone in their household is."],
    [[{ age: 30 }, { age: 20, parents: [1] }], "Founder 1: age must be at least 36 to be a parent of founder 2."],
    [[{ parents: [2] }, { parents: [1] }], "would make them their own ancestor."],
  ])("are refused in plain words: %j", (founders, message) => {
    expect(() => begin(founders)).toThrow(message);
  });

  it("are checked against the population, and in a scenario by file and line", () => {
    expect(() => begin(FAMILY, { population: 2 })).toThrow("since there are 3 founders. Use at least 3.");
    expect(() => Village.with({ founders: [{ age: 5 }] })).toThrow(
      /more.json:\d+: scenarios\[0\].founders\[0\].age must be/,
    );
  });
});

describe("a preview", () => {
  const seen = (world: Village["world"], people: readonly number[]) => {
    const { x, y } = world.settlements.players();
    const { land } = overviewOf(world, { left: x - 50, top: y - 50, right: x + 50, bottom: y + 50 }, false);
    return { land, founders: asFounders({ world, people }), looks: people.map((id) => looksOf(world, id)) };
  };

  it("shows the land and the people of the world that begins, with its towns and other settlements", () => {
    const content = Village.with({ settlement_size: 7 }).world.catalog;
    for (const [from, genesis] of [
      [catalog, { scenario: "landfall", seed: 5 }],
      [content, { scenario: "hamlet", seed: 6 }],
    ]) {
      const preview = previewOf(from, genesis);
      const { world } = Game.start(from, { ...genesis, towns: from === catalog ? 1 : 0 });
      expect(seen(world, preview.people)).toEqual(seen(preview.world, preview.people));
    }
  });

  it("of any list of founders is a refusal, or a sound world whose own list makes the same people on another seed", () => {
    const someone = (ties = {}) =>
      fc.record(
        {
          ...ties,
          is_woman: fc.boolean(),
          seed: fc.nat(99),
          age: fc.oneof(fc.constant(undefined), fc.constant(undefined), fc.nat(90)),
        },
        { requiredKeys: [] },
      );
    // A child who is listed before its parents, a couple, a grandparent and a lodger.
    const family = fc.tuple(
      someone({ parents: fc.subarray([2, 3]) }),
      someone({ partner: fc.constant(3), household: fc.nat(1) }),
      someone({ parents: fc.subarray([4]) }),
      someone({ household: fc.nat(1) }),
      someone({ household: fc.nat(1), partner: fc.constant(4) }),
    );
    let sound = 0;
    fc.assert(
      fc.property(family, (founders) => {
        const genesis = { scenario: "landfall", seed: 1, population: founders.length, founders };
        const first = previewOf(catalog, genesis);
        if (first instanceof Refusal) return void expect(first.message).toMatch(/^Founder \d: /);
        sound++;
        const again = Game.start(catalog, { ...genesis, seed: 2, towns: 0, founders: asFounders(first) });
        again.step(600);
        expect(again.audit()).toEqual([]);
        expect(asFounders(previewOf(catalog, { ...genesis, seed: 2, founders: asFounders(first) }))).toEqual(
          asFounders(first),
        );
      }),
      { seed: SEED, numRuns: 16 },
    );
    expect(sound).toBeGreaterThan(3);
  });
});
