import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boxAround, widened } from "../../engine/core/geometry.ts";
import { cornersOf, durationOf, pointOnPath } from "../../engine/core/path.ts";
import { Cost } from "../../engine/kernel/land/grounds.ts";
import { Cover } from "../../engine/kernel/land/terrain.ts";
import { costOf } from "../../engine/kernel/navigation/local-map.ts";
import { Navigator } from "../../engine/kernel/navigation/navigator.ts";
import { SEED } from "../support/seed.ts";
import { Village } from "../support/village.ts";

const endAt = (tile) => ({ tile, door: tile });

describe("a path", () => {
  it("never touches a wall or water, and is the same from a warm cache as from a cold one", () => {
    const { world } = Village.on(SEED).pass(8 * 24);
    const { id, x, y } = world.settlements.players();
    const near = fc.record({
      x: fc.integer({ min: x - 40, max: x + 45 }),
      y: fc.integer({ min: y - 30, max: y + 30 }),
    });
    const anywhere = fc.oneof(near, fc.constantFrom(...world.buildings.ids.map((place) => world.places.door(place))));
    const cold = new Navigator(world);
    const property = fc.property(anywhere, anywhere, (from, to) => {
      const path = world.navigator.path(id, endAt(from), endAt(to));
      expect(path).toEqual(cold.path(id, endAt(from), endAt(to)));
      fc.pre(path !== undefined);
      expect([cornersOf(path)[0], cornersOf(path).at(-1)]).toEqual([{ ...from }, { ...to }]);
      const points = Array.from({ length: durationOf(path) }, (_, tick) => pointOnPath(path, tick));
      expect(points.filter((at) => costOf(world.terrain, Math.round(at.x), Math.round(at.y)) === Cost.blocked)).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("to a place that cannot be reached is refused with no search", () => {
    const { world } = Village.on(SEED);
    const { id, x, y } = world.settlements.players();
    const yard = boxAround({ x: x - 30, y }, 0);
    world.terrain.setCover(widened(yard, 1), Cover.built);
    world.terrain.setCover(yard, Cover.cleared);
    const { searches } = world.effort;
    expect(world.navigator.path(id, endAt({ x, y: y + 1 }), endAt({ x: x - 30, y }))).toBeUndefined();
    expect(world.effort.searches).toBe(searches);
  });

  it("is found again, once, when something is put up across it", () => {
    const village = Village.on(SEED);
    const { world } = village;
    const isSettingOut = (id) =>
      world.whereabouts.isWalking(id) && world.agenda.dueAt("step", id) - world.agenda.tick > 120;
    const walker = village.someone(isSettingOut);
    const [old, goal] = [world.whereabouts.path(walker), world.whereabouts.place(walker)];
    const ahead = pointOnPath(old, durationOf(old) - 50);
    const box = boxAround({ x: Math.round(ahead.x), y: Math.round(ahead.y) }, 0);
    world.terrain.setCover(box, Cover.built);
    world.signals.emit({ type: "ground_blocked", building: village.site, box });
    village.game.settle();
    const detour = world.whereabouts.path(walker);
    expect(detour).not.toEqual(old);
    village.until(() => world.whereabouts.path(walker) !== detour, 1, 1);
    expect([world.whereabouts.isWalking(walker), world.whereabouts.place(walker)]).toEqual([false, goal]);
  });
});
