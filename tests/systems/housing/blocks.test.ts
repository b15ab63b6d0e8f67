import { describe, expect, it } from "vitest";
import { Game } from "../../../engine/game/game.ts";
import { catalog, catalogWithPack, changed, Village } from "../../support/village.ts";

function tenement(changes: object = {}) {
  const hut = catalog.buildings.get("hut");
  const own = { id: "tenement", name: "Tenement", beds: 40, benefits: { shelter: 40 }, upgrades_to: undefined };
  return changed(hut, { ...own, sparks: 0, ...changes });
}

function livingInTenements(changes?: object) {
  return Village.with({ homes: ["tenement"], population: 20 }, { buildings: [tenement(changes)] });
}

function tenementsOf(village: Village) {
  return village.query("buildings.list", { limit: 200 }).items.filter(({ kind }) => kind === "tenement");
}

describe("a block", () => {
  it("houses every household that fits, under its own name", () => {
    const village = livingInTenements();
    const households = village.query("households.list").items;
    const [block, ...others] = tenementsOf(village);
    expect(others).toEqual([]);
    expect(block).toMatchObject({ name: "Tenement", household: undefined, beds: 40, beds_taken: 20 });
    expect(block.households).toEqual(households.map(({ id }) => id));
    for (const { members, beds, lodging } of households) expect([beds, lodging]).toEqual([members.length, false]);
    expect(village.game.audit()).toEqual([]);
  });

  it("takes no more than its beds, or than the households that it names", () => {
    for (const { beds_taken } of tenementsOf(livingInTenements({ beds: 9 }))) expect(beds_taken).toBeLessThanOrEqual(9);
    const pairs = tenementsOf(livingInTenements({ households: 2 }));
    expect(pairs.map(({ households }) => households.length)).toEqual([2, 2, 2, 1]);
  });

  it("is supplied by paid work, for all who live there", () => {
    const village = livingInTenements();
    const block = village.building("tenement");
    village.empty(block);
    village.until(() => village.held(block, "water") > 0 && village.held(block, "fuel") > 0, 24, 100);
    const jobs = village.query("work.list", { limit: 200 }).items.filter(({ building }) => building === block);
    expect(new Set(jobs.map(({ market }) => market))).toEqual(new Set(["settlement"]));

    village.setStock(block, "water", 100);
    const used = village.total("used", "water");
    village.pass(24);
    expect(village.total("used", "water") - used).toBeGreaterThanOrEqual(20);
    expect(village.query("households.list").items.filter(({ wanting }) => wanting)).toEqual([]);
  });

  it("takes in all the lodgers at once, where a hut takes one household", () => {
    const village = Village.landing(1, catalogWithPack({ buildings: [tenement()] })).stopBuilding();
    const lodgers = () => village.query("households.list").items.filter(({ lodging }) => lodging).length;
    const before = lodgers();
    village.raise("hut");
    expect(lodgers()).toBe(before - 1);
    village.raise("tenement");
    expect(lodgers()).toBe(0);
    expect(village.query("settlements.get", { id: village.home.id }).unhoused).toBe(0);
    expect(village.game.audit()).toEqual([]);
  });

  it("leaves its newest households lodging when new content makes it one family's", () => {
    const village = livingInTenements();
    const scenario = changed(catalog.scenarios.get("hamlet"), { homes: ["tenement"] });
    const smaller = catalogWithPack({ scenarios: [scenario], buildings: [tenement({ households: 1 })] });
    const reopened = new Village(Game.restore(smaller, village.game.snapshot()));
    expect(tenementsOf(reopened)[0].households).toHaveLength(1);
    expect(reopened.game.audit()).toEqual([]);
  });
});
