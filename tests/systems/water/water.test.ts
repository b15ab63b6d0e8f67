import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { modify } from "../../../engine/kernel/modifiers/modifying.ts";
import { alertsOfWater } from "../../../engine/systems/water/alerts.ts";
import { boilWater } from "../../../engine/systems/water/boiling.ts";
import { shareOutWater } from "../../../engine/systems/water/drinking.ts";
import { whyWaterFails } from "../../../engine/systems/water/places.ts";
import { calmWith } from "../../support/scenes.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, Village } from "../../support/village.ts";

const thirst = catalog.needs.get("thirst");

function thirstOf({ world }: Village, person: number): number {
  return world.bodies.level(person, thirst, world.agenda.tick);
}

function scale(village: Village, figure: string, factor: number) {
  village.arrange("dev.modify", { id: figure, on: village.home.id, figure, factor });
}

function dryUp(village: Village) {
  const { world, home } = village;
  scale(village, "water_flow", 0);
  for (const holder of [...world.buildings.standingIn(home.id), ...village.residents]) {
    if (village.held(holder, "water") > 0) village.setStock(holder, "water", 0);
  }
  for (const source of world.sources.in(home.id))
    if (world.sources.kind(source).good === "water") world.sources.wither(source, world.agenda.tick);
}

describe("thirst", () => {
  it("is met with meals where homes have water, so that nobody gives it a thought", () => {
    const village = Village.on(SEED);
    expect(village.motivesOver(village.residents[0], 30).filter((motive) => motive.startsWith("drink"))).toEqual([]);
    expect(Math.max(...village.residents.map((person) => thirstOf(village, person)))).toBeLessThan(0.6);
  });

  it("sends someone with no home to the river, where they draw a real bucket", () => {
    const village = Village.landing(SEED);
    const [person] = village.residents;
    village.setNeed(person, "thirst", 0.95);
    expect(village.pass(0.01).motiveOf(person)).toBe("drink.fetch");
    village.until(() => thirstOf(village, person) < 0.1, 3);
    expect(village.total("used", "water")).toBe(1);
    expect(village.world.sources.kind(village.query("water.drunk_by", { id: person }).place).id).toBe("watering_place");
  });

  it("is met from springs on land that has no well or watering place", () => {
    const { sources, buildings } = catalog.scenarios.get("hamlet");
    const without = (table: object, id: string) =>
      Object.fromEntries(Object.entries(table).filter(([key]) => key !== id));
    const village = Village.with({
      sources: without(sources, "watering_place"),
      buildings: without(buildings, "well"),
    });
    expect(village.query("forecast.get").water.runs_out_in_days).toBeUndefined();
    village.setNeed(village.residents[0], "thirst", 0.95);
    expect(thirstOf(village.pass(0.5), village.residents[0])).toBeLessThan(0.1);
  });

  it("names whatever has slowed the water as a cause", () => {
    const village = Village.on(SEED);
    const event = village.events("settlement.founded")[0].id;
    modify(village.world, village.home.id, {
      id: "dry",
      figure: "water_flow",
      factor: 10,
      because: "water.foul",
      event,
    });
    expect(whyWaterFails(village.world, village.home.id)).toContain(event);
  });

  it("is forecast for those who draw their own water", () => {
    const village = Village.landing(SEED);
    const drawers = village.residents.filter((person) => village.world.people.stage(person).standing !== "infant");
    expect(village.query("forecast.get").water.use_per_day).toBe(drawers.length);
  });

  it("kills when the water has really failed, and the forecast had said that it would", () => {
    const village = Village.on(SEED, calmWith({ patches: { tuning: { hardship_to_leave: 100 } } }), 4).stopBuilding();
    dryUp(village);
    expect(village.query("forecast.get").water.runs_out_in_days).toBe(0);
    const death = village.until(() => village.events("person.died")[0], 6 * 24, 1200);
    expect(death.text).toMatch(/died of thirst/);
    expect(village.ancestry(death.id)).toContain("warning.shortfall");
    expect(village.game.audit()).toEqual([]);
  });
});

describe("the quality of water", () => {
  it("is worse where many have no latrine, and says so", () => {
    const { places } = Village.on(SEED, catalog, 60).query("water.get");
    expect(places.at(-1)).toMatchObject({ foulness: 1.6, reasons: [{ because: "Too many people have no latrine" }] });
  });

  function illFromWater(isBoiling: boolean) {
    const content = calmWith({
      patches: { ailments: [{ id: "gripes", from_water: 0.3 }], tuning: { water: { boiling: { foulness_left: 0 } } } },
    });
    const village = Village.on(SEED, content);
    scale(village, "water_foulness", 10);
    village.arrange("water.set_boiling", { boiling: isBoiling });
    return { village: village.pass(24), ill: village.events("person.ill") };
  }

  it("makes people ill when it is foul, and the illness names the well", () => {
    const { village, ill } = illFromWater(false);
    expect(ill.filter(({ place }) => place === village.building("well")).length).toBeGreaterThan(5);
    expect(village.query("alerts.list").items.map(({ key }) => key)).toContain("foul_water");
  });

  it("is made safe by boiling, which the forecast of fuel counts", () => {
    const { village, ill } = illFromWater(true);
    expect(ill).toEqual([]);
    const { lines, days } = village.query("forecast.working", { of: "fuel" });
    expect(lines.find(({ line_id }) => line_id === "boiling").amount).toBe(-5 * days.length);
  });

  it("is safe for one day for each day's boiling", () => {
    const village = Village.on(SEED);
    const { world, home, residents } = village;
    village.arrange("water.set_boiling", { boiling: true });
    boilWater(world, home.id);
    const isSafeAfter = (ticks: number) => world.drinkers.drinksBoiled(residents[0], world.agenda.tick + ticks);
    expect([isSafeAfter(TICKS_PER_DAY - 1), isSafeAfter(TICKS_PER_DAY)]).toEqual([true, false]);
  });

  it("raises an alert in spite of an order to boil, once there is no fuel", () => {
    const village = Village.on(SEED, catalog, 60);
    const { world, home } = village;
    const alerts = () => alertsOfWater(world, home.id).map(({ key }) => key);
    scale(village, "water_foulness", 10);
    shareOutWater(world, home.id);
    village.arrange("water.set_boiling", { boiling: true });
    expect(alerts()).toEqual([]);
    for (const building of world.buildings.standingIn(home.id))
      if (village.held(building, "wood") > 0) village.setStock(building, "wood", 0);
    expect(alerts()).toEqual(["foul_water"]);
  });

  it("cannot be boiled with no fuel", () => {
    const village = Village.on(SEED).stopBuilding();
    village.arrange("work.forbid_good", { good: "wood" });
    for (const building of village.world.buildings.standingIn(village.home.id))
      if (village.held(building, "wood") > 0) village.setStock(building, "wood", 0);
    village.arrange("water.set_boiling", { boiling: true });
    expect(village.pass(24).query("water.drunk_by", { id: village.residents[0] }).is_boiled).toBe(false);
  });
});
