import { describe, expect, it } from "vitest";
import { deposit, harvest, useUp, withdraw } from "../../engine/rules/common/transfers.ts";
import { food, Village, wood } from "../support/village.ts";

function arranged() {
  const village = Village.on(1);
  const { world } = village;
  const bush = world.sources.ids.find((id) => world.sources.kind(id).good === "food");
  return { village, world, bush, person: village.residents[0], pantry: village.building("pantry") };
}

describe("a transfer moves only what can move", () => {
  it("takes no more from a bush than it bears or hands can hold, and leaves the rest on it", () => {
    const { village, world, bush } = arranged();
    const [first, second, third] = village.residents;
    expect([harvest(world, first, bush, 99), world.sources.stock(bush, 0)]).toEqual([6, 6]);
    expect([harvest(world, second, bush, 4), harvest(world, third, bush, 4), harvest(world, third, bush, 1)]).toEqual([
      4, 2, 0,
    ]);
    expect(village.game.audit()).toEqual([]);
  });

  it("puts no more in a store than fits, and leaves the rest with the carrier", () => {
    const { village, world, person, pantry } = arranged();
    village.setStock(pantry, "food", 70);
    village.setStock(person, "food", 5);
    expect([deposit(world, person, pantry, food), world.goods.held(person, food)]).toEqual([2, 3]);
  });

  it("takes no more from a store than it holds", () => {
    const { village, world, person, pantry } = arranged();
    village.setStock(pantry, "food", 2);
    expect([withdraw(world, person, pantry, food, 5), withdraw(world, person, pantry, food, 1)]).toEqual([2, 0]);
  });

  it("feeds nobody who carries nothing", () => {
    const { world, person } = arranged();
    expect(useUp(world, person, food, 1, "eaten")).toBe(0);
  });

  it("moves nothing if it fails", () => {
    const { village, world, pantry, bush } = arranged();
    const hash = village.game.hash();
    expect(() =>
      world.goods.transfer(1, { tick: 0, reason: "deposited", good: food, amount: 1, from: pantry, to: bush }),
    ).toThrow();
    expect(village.game.hash()).toBe(hash);
  });
});

describe("the ledger", () => {
  it("records food from bush to mouth, and wood from tree to fire and wall", () => {
    const { world } = Village.on(1).pass(6 * 24);
    const total = (reason, good) => world.goods.ledger.total(world.settlements.players().id, reason, good);
    for (const reason of ["harvested", "deposited", "withdrawn"])
      expect(Math.min(total(reason, food), total(reason, wood))).toBeGreaterThan(20);
    expect(Math.min(total("burnt", wood), total("built", wood))).toBeGreaterThan(20);
    expect(total("eaten", food) / 14 / 6).toBeCloseTo(4, 0);
  });

  it("fails the audit when a unit leaves a bush unrecorded", () => {
    const { village, world, bush } = arranged();
    world.sources.take(bush, 0, 1);
    expect(village.game.audit()).toEqual(["sources gave 1 food, but 0 were harvested"]);
  });
});

describe("a campfire", () => {
  it("goes out without wood, and catches again when it has some", () => {
    const village = Village.on(1).pass(18);
    const campfire = village.building("campfire");
    village.setStock(campfire, "wood", 0);
    expect(village.pass(2).query("buildings.get", { id: campfire }).lit).toBe(false);
    village.setStock(campfire, "wood", 2);
    expect(village.pass(0.01).query("buildings.get", { id: campfire }).lit).toBe(true);
  });
});
