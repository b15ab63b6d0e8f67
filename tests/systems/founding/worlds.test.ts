import { describe, expect, it } from "vitest";
import { TICKS_PER_DAY } from "../../../engine/core/time.ts";
import { Game } from "../../../engine/game/game.ts";
import { SEED } from "../../support/seed.ts";
import { catalog, Village } from "../../support/village.ts";

describe("hamlet", () => {
  it.each([0, 1, 2, 3, 77, 2147483647])(
    "on seed %i has fourteen people and all that they need, within reach",
    (seed) => {
      const village = Village.on(seed);
      const { world } = village;
      const { id, x, y } = world.settlements.players();
      expect(new Set(village.query("people.list").items.map((person) => person.name)).size).toBe(14);
      for (const kind of ["well", "campfire", "pantry", "woodpile"]) expect(village.building(kind)).toBeDefined();
      expect(village.query("projects.list").total).toBeGreaterThan(0);
      expect(world.sources.ids.map((source) => world.sources.kind(source).id)).toEqual(
        expect.arrayContaining(["berry_bush", "grove", "fishing_spot", "outcrop"]),
      );
      for (const place of [...world.buildings.ids, ...world.sources.in(id)]) {
        expect(world.navigator.connects(id, { x, y: y + 1 }, world.places.door(place))).toBe(true);
      }
    },
  );

  it("gives everyone their own sensitivity to each need", () => {
    const village = Village.on(SEED);
    const sensitivities = village.residents.map((id) => village.query("people.needs", { id }).needs[0].sensitivity);
    expect(new Set(sensitivities).size).toBeGreaterThan(10);
  });

  it.each([SEED, SEED + 1, SEED + 2])("on seed %i lives a year by itself, with a clean audit, and builds", (seed) => {
    const village = Village.on(seed);
    for (let hour = 0; hour < 28 * 24; hour += 7) expect(village.pass(7).game.audit()).toEqual([]);
    expect(village.events("person.died").filter(({ text }) => /hunger|food|cold|warm/.test(text))).toEqual([]);
    expect(village.query("history.list", { kind: "project.finished" }).total).toBeGreaterThan(2);
  });
});

describe("crowd", () => {
  it.each([1, 2, 299, 301, 777])("starts with exactly %i people", (population) => {
    const village = new Village(Game.start(catalog, { scenario: "crowd", seed: SEED, population }));
    expect(village.query("people.list", { settlement: "all" }).total).toBe(population);
    expect(village.pass(2).game.audit()).toEqual([]);
  });

  function effortOnThirdDay(scenario: string, population: number) {
    const game = Game.start(catalog, { scenario, seed: SEED, population, towns: 0 });
    game.step(2 * TICKS_PER_DAY);
    const before = { ...game.world.effort };
    let busiestTick = 0;
    for (let tick = 0; tick < TICKS_PER_DAY; tick++) {
      const { wakeUps } = game.world.effort;
      game.step(1);
      busiestTick = Math.max(busiestTick, game.world.effort.wakeUps - wakeUps);
    }
    expect(game.audit()).toEqual([]);
    const spent = Object.entries(game.world.effort).map(([name, count]) => [name, count - before[name]]);
    return Object.fromEntries(
      [...spent, ["busiestTick", busiestTick]].map(([name, count]) => [name, count / population]),
    );
  }

  it("decides as often as a hamlet does, within its budget of wake-ups and path nodes for a person-day, spread over its ticks", () => {
    const [hamlet, crowd] = [effortOnThirdDay("hamlet", 14), effortOnThirdDay("crowd", 600)];
    expect(crowd.decisions).toBeGreaterThanOrEqual(30);
    expect(Math.abs(crowd.decisions / hamlet.decisions - 1)).toBeLessThan(0.25);
    expect(crowd.wakeUps).toBeLessThan(70);
    expect(crowd.pathNodes).toBeLessThan(330);
    expect(crowd.busiestTick).toBeLessThan(0.15);
  });
});
