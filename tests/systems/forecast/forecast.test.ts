import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { modify } from "../../../engine/kernel/modifiers/modifying.ts";
import { lookAhead } from "../../../engine/systems/forecast/heeding.ts";
import { survey } from "../../../engine/systems/planning/survey.ts";
import { Village } from "../../support/village.ts";

function line(village: Village, of: string, id: string): number {
  return village.query("forecast.working", { of }).lines.find(({ line_id }) => line_id === id)?.amount ?? 0;
}

function inAutumn(days = 17) {
  return Village.with({ begins_after_days: days }).stopBuilding();
}

describe("the forecast", () => {
  it("looks as far as spring, and its working adds up", () => {
    const village = inAutumn();
    const forecast = village.query("forecast.get");
    expect(forecast.days_until_spring).toBe(11);
    for (const of of ["food", "fuel", "water"]) {
      const { balance, days } = village.query("forecast.working", { of });
      expect(line(village, of, "stock")).toBe(forecast[of].stock);
      expect(Math.abs(balance - (days.at(-1).stock - forecast[of].shortfall))).toBeLessThan(5);
    }
  });

  it("names the day on which the firewood runs out, to within two, and the shortage goes back to its warning", () => {
    const village = inAutumn(20);
    village.arrange("work.forbid_good", { good: "wood" });
    village.pass(25);
    const { runs_out_on_day, shortfall } = village.query("forecast.get").fuel;
    expect(shortfall).toBeGreaterThan(0);
    expect(village.events("warning.shortfall").filter(({ good }) => good === "fuel")).toHaveLength(1);
    village.until(() => village.query("forecast.get").fuel.stock < 8, 8 * 24, TICKS_PER_DAY / 4);
    expect(Math.abs(village.query("clock.now").day - runs_out_on_day)).toBeLessThanOrEqual(2);
    const shortage = village.events("goods.ran_out").find(({ good }) => good === "fuel");
    expect(village.ancestry(shortage.id)).toContain("warning.shortfall");
  });

  it("blames a trouble only for a shortfall that it makes larger", () => {
    const village = inAutumn(19);
    const { world, home } = village;
    village.arrange("work.forbid_good", { good: "wood" });
    village.arrange("dev.begin_trouble", { trouble: "drought" });
    village.arrange("dev.modify", { id: "dry", on: home.id, figure: "water_flow", factor: 0.02 });
    for (const source of world.sources.in(home.id)) world.sources.wither(source, world.agenda.tick);
    lookAhead(world, home.id);
    const causesOf = (ware: string) => village.events("warning.shortfall").find(({ good }) => good === ware).causes;
    expect([causesOf("fuel"), causesOf("water")]).toEqual([[], [village.events("trouble.omen")[0].id]]);
  });

  it("expects hearths to burn more in winter than in summer", () => {
    const [summer, winter] = [8, 22].map((day) => inAutumn(day).query("forecast.get").fuel.use_per_day);
    expect(winter).toBeGreaterThan(2 * summer);
  });

  it("counts a crop once it is in the ground, and none that the frost would take", () => {
    const village = inAutumn(7);
    expect(line(village, "food", "standing_crops")).toBe(0);
    village.until(() => village.world.workshops.batchAt(village.building("garden")), 72, 600);
    expect(line(village, "food", "standing_crops")).toBeGreaterThan(30);
    expect(line(inAutumn(19), "food", "unsown_crops")).toBe(0);
  });

  it("allows for a modifier only until it ends", () => {
    const village = inAutumn();
    const usual = line(village, "food", "meals");
    const endsAt = village.world.agenda.tick + 2 * TICKS_PER_DAY;
    const fast = { package: "test", id: "fast", figure: "need.hunger", factor: 500, because: "forecast.meals", endsAt };
    modify(village.world, village.home.id, fast);
    expect(line(village, "food", "meals") / usual).toBeCloseTo(10 / 11, 2);
  });

  it("makes the settlement's plans lean toward food when that will run out", () => {
    const weightOfFood = (isExpected: boolean) => {
      const village = inAutumn(14);
      const runsOutAt = village.world.agenda.tick + 9 * TICKS_PER_DAY;
      village.world.shortfalls.set(village.home.id, isExpected ? [{ ware: "food", runsOutAt, warning: 0 }] : []);
      return survey(village.world, village.home.id).find(({ domain }) => domain.id === "food").weight;
    };
    expect(weightOfFood(true) / weightOfFood(false)).toBeCloseTo(1.3);
  });
});

describe("a village whose food will not last the winter", () => {
  it.each([
    ["chronicler", true],
    ["none", false],
  ])("under the storyteller %s, rations before its stores are low: %s", (storyteller, isRationing) => {
    const village = inAutumn(21);
    village.arrange("storytelling.set", { storyteller });
    village.arrange("work.forbid_good", { good: "food" });
    lookAhead(village.world, village.home.id);
    expect(village.pass(1.5).query("goods.get", { id: "food" }).stored).toBeGreaterThan(village.residents.length * 2);
    expect(village.query("settlements.get", { id: village.home.id }).rationing).toBe(isRationing);
  });
});
