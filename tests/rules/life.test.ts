// Courtship, birth, illness, death and what is left behind.
import { describe, expect, it } from "vitest";
import { ageOf, isGrown } from "../../engine/rules/common/ages.ts";
import { pay } from "../../engine/rules/common/payments.ts";
import { die } from "../../engine/rules/life/death.ts";
import { changeHousehold, foundHousehold } from "../../engine/rules/life/households.ts";
import { foulnessOf } from "../../engine/rules/life/illness.ts";
import { remember } from "../../engine/rules/memory/remembering.ts";
import { couldCourt } from "../../engine/rules/society/courtship.ts";
import { regardAfterTalk, watchFeud } from "../../engine/rules/society/regard.ts";
import { catalog, catalogWithPack, Village } from "../support/village.ts";

const withLife = (changes: object, content = {}) =>
  Village.on(1, catalogWithPack({ patches: { tuning: { life: changes }, ...content } }));
const coupleIn = ({ world, residents }: Village) => {
  const first = residents.find((id) => world.kin.children(id).length > 0);
  return [first, world.kin.partner(first)];
};

const eldestChildOf = ({ world }: Village, parent: number) =>
  world.kin.children(parent).sort((first, second) => world.people.bornAt(first) - world.people.bornAt(second))[0];

function kill(village: Village, person: number) {
  die(village.world, person, "old_age", 0);
  village.game.settle();
  return village.events("person.died")[0];
}

describe("two single neighbours", () => {
  it("court, are promised, marry before guests and get a home of their own, each step leading back to the last", () => {
    const village = Village.on(1);
    const { world } = village;
    const wedding = village.until(() => village.events("gathering.wedding").at(-1), 56 * 24, 1200);
    const [first, second] = wedding.people;
    const betrothal = village.query("history.get", { id: wedding.causes[0] });
    expect([betrothal.kind, village.query("history.get", { id: betrothal.causes[0] }).kind]).toEqual([
      "bond.betrothed",
      "bond.courting",
    ]);
    expect([world.kin.partner(first), world.people.household(first), world.kin.shareBlood(first, second)]).toEqual([
      second,
      world.people.household(second),
      false,
    ]);
    expect(village.query("beliefs.get", { event: wedding.id }).versions[0].believers).toBeGreaterThan(7);
    village.until(() => !world.households.get(world.people.household(first)).isLodging, 21 * 24, 1200);
    expect(village.game.audit()).toEqual([]);
  });

  it("who are betrothed have no wedding if one of them dies, and the other grieves", () => {
    const village = Village.on(1);
    const [dead, bereaved] = village.until(() => village.events("bond.betrothed").at(-1), 56 * 24, 600).people;
    kill(village, dead);
    village.until(() => village.events("gathering.funeral")[0], 30, 600);
    expect(village.events("gathering.wedding")).toEqual([]);
    expect(village.query("people.memories", { id: bereaved }).items[0].kind).toBe("bereaved");
  });

  it("never do if they are brother and sister, or if one is a child", () => {
    const village = Village.on(1);
    const { world } = village;
    const [sister, brother] = world.kin.children(coupleIn(village)[0]);
    changeHousehold(world, [sister], foundHousehold(world, sister), 0);
    expect(couldCourt(world, sister, brother)).toBe(false);
    const [first, second] = village.residents
      .flatMap((one) => village.residents.map((other) => [one, other]))
      .find((pair) => couldCourt(world, pair[0], pair[1]));
    world.people.setStage(first, catalog.life_stages.get("youth"));
    expect(couldCourt(world, first, second)).toBe(false);
  });
});

describe("quarrels", () => {
  it("grow into a feud, which kindness ends", () => {
    const village = Village.on(1);
    const { world } = village;
    const pair = [village.residents[0], village.residents.at(-1)];
    const meet = (tone: "support" | "disagreement", until: string) => {
      for (let turn = 0; turn < 60 && village.events(until).length === 0; turn++) {
        const [speaker, listener] = turn % 2 === 0 ? pair : pair.toReversed();
        regardAfterTalk(world, speaker, listener, tone);
        watchFeud(world, speaker, listener, tone, []);
      }
      return village.query("bonds.get", { person: pair[0], other: pair[1] }).tie;
    };
    expect([meet("disagreement", "bond.feud"), meet("support", "bond.reconciled")]).toEqual(["feud", "none"]);
  });
});

describe("a child", () => {
  it("takes after their parents, plays, is apprenticed and comes of age", () => {
    const village = Village.on(
      1,
      catalogWithPack({
        patches: { tuning: { years_aged_per_year: 28, life: { conception_per_day: 1, pregnancy_days: 1 } } },
      }),
    );
    const { world } = village;
    const [child, ...parents] = village.until(() => village.events("person.born").at(-1), 5 * 24, 600).people;
    const skins = parents.map((id) => world.people.features(id).skin);
    expect(Math.abs(world.people.features(child).skin - (skins[0] + skins[1]) / 2)).toBeLessThan(15);
    expect(village.query("people.family", { id: child }).parents.map(({ relation }) => relation)).toEqual([
      "Mother",
      "Father",
    ]);
    expect(village.query("people.why_not", { id: child, action: "work" }).text).toBe("They are too young to work.");

    village.until(() => village.motiveOf(child) === "wander.play", 5 * 24, 100);
    village.until(() => isGrown(world, child), 18 * 24, 1200);
    const { milestones } = village.query("people.biography", { id: child });
    expect(milestones.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["person.born", "person.apprenticed", "person.came_of_age"]),
    );
    expect(world.people.profession(child)).toBe(world.people.profession(world.kin.teacher(child)));
    expect(village.game.audit()).toEqual([]);
  });

  it("who is orphaned is taken in by whoever is known to be kind", () => {
    const village = withLife({ conception_per_day: 1, pregnancy_days: 1 });
    const { world } = village;
    const [child, ...parents] = village.until(() => village.events("person.born").at(-1), 5 * 24, 600).people;
    const kindly = village.residents.findLast((id) => isGrown(world, id) && !parents.includes(id));
    const nursing = { event: 90_001, about: kindly, other: 0, place: 0, happenedAt: 0 };
    for (const id of village.residents) remember(world, id, catalog.memories.get("nursing"), nursing);
    const savings = [...parents, world.people.household(child)].reduce(
      (sum, purse) => sum + world.money.held(purse),
      0,
    );
    for (const parent of parents) kill(village, parent);
    expect(world.money.held(child)).toBe(savings);
    expect(village.events("person.adopted")).toMatchObject([
      { people: [child, kindly], causes: expect.arrayContaining([90_001]) },
    ]);
    expect([world.people.household(child), village.game.audit()]).toEqual([world.people.household(kindly), []]);
  });
});

describe("an illness", () => {
  it("keeps the patient in bed, costs someone their working day, and earns that someone trust", () => {
    const village = Village.on(1).pass(1);
    const { world } = village;
    const [patient] = village.residents;
    village.command("dev.afflict", { person: patient, ailment: "wound" });
    const { nurse } = world.ailments.of(patient);
    const trust = world.bonds.regard(patient, nurse, "trust");
    const motives = village.pass(1).motivesOver(nurse, 7);
    expect([
      motives.includes("ill.nurse"),
      motives.filter((motive) => /^(gather|build|craft)/.test(motive)).length < 2,
    ]).toEqual([true, true]);
    expect(village.query("people.why_not", { id: patient, job: village.jobAt(village.site).id }).text).toBe(
      "They are ill in bed.",
    );
    expect(village.until(() => village.events("person.recovered")[0], 5 * 24, 600).people).toEqual([patient, nurse]);
    expect(world.bonds.regard(patient, nurse, "trust")).toBeGreaterThan(trust + 0.1);
  });

  it("passes to those who have been near, and each case leads back to the one before", () => {
    const village = withLife({}, { ailments: [{ id: "fever", contagion: 0.9, drain: 0.01 }] });
    village.command("dev.afflict", { person: village.residents[0], ailment: "fever" });
    const [first, second] = village.pass(30).events("person.ill").toReversed();
    expect(second.causes).toEqual([first.id]);
  });

  it("comes less often from the water where there is a well, and less again with a latrine", () => {
    const village = Village.landing(1).stopBuilding();
    const foulness = () => foulnessOf(village.world, village.world.settlements.players().id);
    expect([foulness(), village.raise("well") && foulness(), village.raise("latrine") && foulness()]).toEqual([
      1,
      expect.closeTo(0.35),
      expect.closeTo(0.105),
    ]);
  });

  it("can kill, and the death names it", () => {
    const village = withLife({}, { ailments: [{ id: "fever", drain: 1, contagion: 0, days: { least: 9, most: 9 } }] });
    village.command("dev.afflict", { person: village.residents[0], ailment: "fever" });
    const death = village.until(() => village.events("person.died")[0], 6 * 24, 600);
    expect([death.text, death.reason]).toEqual([
      expect.stringContaining("fever"),
      village.events("person.ill").at(-1).text,
    ]);
  });
});

describe("a death", () => {
  it("is followed by a burial and by mourning, and the household is grieving", () => {
    const village = Village.on(1).stopBuilding().pass(1);
    const graves = village.raise("burial_ground");
    const [dead, widow] = coupleIn(village);
    const death = kill(village, dead);
    village.until(() => village.world.memories.hasHeardOf(widow, death.id), 16);
    expect(village.query("households.get", { id: village.world.people.household(widow) })).toMatchObject({
      state: "grieving",
      state_reason: { event: death.id },
    });
    expect(village.query("people.mood", { id: widow }).parts[0]).toMatchObject({
      id: "grief",
      causes: [{ event: death.id }],
    });
    expect(village.until(() => village.events("gathering.funeral")[0], 36, 600)).toMatchObject({
      place: graves,
      causes: [death.id],
    });
    village.until(() => village.motiveOf(widow) === "unwind.mourn", 72, 20);
    expect(village.query("people.why", { id: widow }).influences[0]).toMatchObject({ kind: "memory", event: death.id });
  });

  it("leaves every coin to the heir, and the heirloom to the eldest child", () => {
    const village = Village.on(1).pass(72);
    const { world } = village;
    const [dead, widow] = coupleIn(village);
    pay(world, 1, "wages", 1, dead, 5);
    const owed = world.money.held(dead) + world.money.held(widow);
    const [heirloom] = village.query("people.biography", { id: dead }).heirlooms;
    kill(village, dead);
    expect(world.money.held(widow)).toBe(owed);
    expect(village.query("people.biography", { id: eldestChildOf(village, dead) }).heirlooms).toEqual([
      { ...heirloom, former: [dead] },
    ]);
  });

  it("of the last of a household leaves its home and savings to a child who has none", () => {
    const village = Village.on(1).stopBuilding();
    const { world } = village;
    const parents = coupleIn(village);
    const children = world.kin.children(parents[0]);
    const { id: old, home } = world.households.get(world.people.household(parents[0]));
    const savings = world.money.held(old);
    changeHousehold(world, children, foundHousehold(world, children[0]), 0);
    for (const parent of parents) kill(village, parent);
    expect(world.households.get(world.people.household(children[0]))).toMatchObject({ home, isLodging: false });
    expect([world.money.held(eldestChildOf(village, parents[0])), village.game.audit()]).toEqual([savings, []]);
  });

  it("leaves a life that every query can still open", () => {
    const village = Village.on(1).pass(30);
    const [id] = coupleIn(village);
    kill(village, id);
    expect(village.query("people.biography", { id }).descriptor.text).toMatch(/who died aged \d+/);
    expect(village.query("people.family", { id }).children.length).toBeGreaterThan(0);
    expect([village.query("people.mood", { id }), village.query("people.memories", { id }).total]).toEqual([
      undefined,
      0,
    ]);
  });
});

describe("the road", () => {
  it("brings a stranger, who walks in and is given a home", () => {
    const village = withLife({ arrivals_per_day: 1 });
    const [stranger] = village.until(() => village.events("person.arrived").at(-1), 72, 20).people;
    expect(
      village.world.places.distanceFrom(
        village.building("campfire"),
        village.world.whereabouts.position(stranger, village.game.tick),
      ),
    ).toBeGreaterThan(50);
    village.until(
      () => village.events("household.moved").some(({ people }) => people.includes(stranger)),
      14 * 24,
      1200,
    );
  });

  it("brings a young couple to a home that death has emptied, and none while every home is lived in", () => {
    const village = withLife({ settlers_per_day: 1, arrivals_per_day: 0 }).pass(48);
    const { world } = village;
    expect(village.events("person.arrived")).toEqual([]);
    const household = world.people.household(eldestChildOf(village, coupleIn(village)[0]));
    const isLost = (person: number) => world.people.household(person) === household || ageOf(world, person) < 28;
    for (const person of village.residents.filter(isLost)) kill(village, person);
    const { people, causes } = village.until(() => village.events("person.arrived").at(0), 10 * 24, 1200);
    expect(world.kin.partner(people[0])).toBe(people[1]);
    expect(world.households.get(world.people.household(people[0])).isLodging).toBe(false);
    expect([world.history.get(causes[0]).kind, village.game.audit()]).toEqual(["person.died", []]);
  });

  it("takes the restless young, who are missed", () => {
    const village = withLife({ leavers_per_day: 1 }, { traits: catalog.traits.ids.map((id) => ({ id, romance: 0 })) });
    const hasParent = ({ people }) =>
      village.world.kin.parents(people[0]).some((id) => village.world.people.isAlive(id));
    const { id: event, people } = village.until(() => village.events("person.left").findLast(hasParent), 35 * 24, 1200);
    village.until(() => !village.world.people.isAlive(people[0]), 6);
    const parent = village.world.kin.parents(people[0]).find((id) => village.world.people.isAlive(id));
    expect(village.pass(48).query("people.memories", { id: parent }).items).toContainEqual(
      expect.objectContaining({ kind: "missed", event }),
    );
    expect(village.game.audit()).toEqual([]);
  });
});

describe("the quieter needs", () => {
  it("send the hot to water", () => {
    const village = Village.on(1).pass(3);
    const person = village.residents.find(
      (id) => village.world.bodies.sensitivity(id, catalog.needs.get("cooling")) > 1,
    );
    village.setNeed(person, "cooling", 1);
    expect(village.pass(0.01).motiveOf(person)).toBe("cool.water");
  });

  it("make someone chafe who is kept at an assigned job, and nobody else", () => {
    const village = Village.on(1);
    const [driven, free] = village.residents;
    village.command("work.assign", { person: driven, job: village.jobAt(village.place("hall")).id });
    const autonomy = (id: number) => village.query("people.get", { id }).needs.autonomy;
    village.pass(9);
    expect([autonomy(driven) > 0.1, autonomy(free)]).toEqual([true, 0]);
  });
});
