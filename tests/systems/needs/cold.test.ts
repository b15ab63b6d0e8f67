// A roof before winter, and the road for those who have none.
import { describe, expect, it } from "vitest";
import { hours } from "../../../engine/core/time.ts";
import { SEED } from "../../support/seed.ts";
import { calmCatalog, catalogWithPack, Village } from "../../support/village.ts";

/** Every season is as cold as a hard winter's night. */
const bitter = catalogWithPack({
  patches: {
    seasons: calmCatalog.seasons.all.map(({ id }) => ({ id, coldest: -25, warmest: -20 })),
    tuning: { wilds: { quiet_days: 10_000 } },
  },
});

describe("with all but essentials suspended", () => {
  it("settlers still build themselves homes, and nothing that they could do without", () => {
    const village = Village.landing(SEED, calmCatalog);
    village.arrange("work.essentials_only", { enabled: true });
    village.until(() => village.query("settlements.get", { id: village.home.id }).unhoused === 0, 8 * 24, hours(6));
    const { buildings } = village.world;
    const built = village.events("project.finished").map(({ place }) => buildings.kind(place));
    expect(built.filter(({ beds }) => !beds)).toEqual([]);
  });

  it("a home that is lived in is still mended", () => {
    const village = Village.on(SEED, calmCatalog);
    const { home } = village.query("households.list").items[0];
    village.world.buildings.changeCondition(home, -0.5);
    village.arrange("work.essentials_only", { enabled: true });
    expect(village.jobAt(home, "repair")).toMatchObject({ essential: true, blocker: undefined });
  });
});

describe("people who are freezing", () => {
  it("leave while they can walk, if there is no warm roof, and each is warned of once", () => {
    const village = Village.landing(SEED, bitter).stopBuilding();
    village.until(() => village.residents.length === 0, 48, hours(1));
    const left = village.events("household.left");
    const warned = village.events("person.failing").filter(({ text }) => /cold|frozen/.test(text));
    expect([village.events("person.died"), left.flatMap(({ people }) => people).length]).toEqual([[], 12]);
    expect(village.ancestry(left[0].id)).toContain("person.failing");
    expect(new Set(warned.map(({ people }) => people[0])).size).toBe(warned.length);
    expect(village.game.audit()).toEqual([]);
  });

  it("leave though they are starving too", () => {
    const village = Village.landing(SEED, bitter).stopBuilding().pass(1);
    const [person] = village.residents;
    village.world.bodies.changeHealth(person, village.game.tick, -0.55);
    for (const need of ["hunger", "warmth"]) village.setNeed(person, need, 1);
    expect(village.pass(0.01).events("household.left")[0].people).toContain(person);
  });

  it("leave a cold home before it kills them, though a neighbour's is warm", () => {
    const village = Village.on(SEED, bitter).stopBuilding();
    const [{ id: hosts, home: warm }] = village.query("households.list").items;
    for (let turn = 0; turn < 80; turn++) {
      for (const holder of [...village.world.buildings.allIn(village.home.id), ...village.residents])
        for (const { id } of bitter.wares.get("fuel").goods) village.setStock(holder, id, 0);
      village.setStock(warm, "wood", 8);
      village.pass(0.5);
    }
    expect(village.events("person.died")).toEqual([]);
    expect(village.events("household.left")).not.toEqual([]);
    expect(village.world.people.membersOf(hosts)).not.toEqual([]);
  });

  it("stay where there is a warm home to go to", () => {
    const village = Village.on(SEED, bitter).pass(4);
    const [person] = village.residents;
    village.world.bodies.changeHealth(person, village.game.tick, -0.55);
    village.setNeed(person, "warmth", 1);
    expect([village.pass(3).events("household.left"), village.residents]).toEqual([
      [],
      expect.arrayContaining([person]),
    ]);
  });
});

describe("people who are starving", () => {
  it("leave one household at a time once the famine is two days old", () => {
    const village = Village.on(SEED, calmCatalog).stopBuilding();
    const empty = () => {
      for (const holder of [...village.world.buildings.allIn(village.home.id), ...village.residents])
        for (const { id } of calmCatalog.wares.food.goods) village.setStock(holder, id, 0);
    };
    const holdHunger = (level: number, turns: number) => {
      for (let turn = 0; turn < turns; turn++) {
        empty();
        for (const person of village.residents) village.setNeed(person, "hunger", level);
        village.pass(0.25);
      }
    };
    holdHunger(0, 52 * 4);
    for (const person of village.residents) village.world.bodies.changeHealth(person, village.game.tick, -0.35);
    const households = village.query("households.list").total;
    holdHunger(1, 5 * 4);
    const [first, second] = village.events("household.left");
    expect(first.text).toContain("to look for food");
    expect(Math.abs(second.tick - first.tick)).toBeGreaterThanOrEqual(hours(12 / households));
    expect(village.residents.length).toBeGreaterThan(0);
  });
});
