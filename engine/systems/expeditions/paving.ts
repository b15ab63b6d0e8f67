// Making a road of a route, a stretch at a time.
import { boxAround, contains, type Point, shifted, widened } from "../../core/geometry.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import type { Route } from "../wilds/routes.ts";
import { samplesAlong } from "../wilds/trails.ts";
import type { World } from "./world.ts";

function isBare(world: World, { x, y }: Point): boolean {
  const { isWater, isPassable } = world.terrain.ground(x, y);
  return world.terrain.cover(x, y) <= Cover.cleared && isPassable && !isWater;
}

/** The next that is unpaved, from the far end homeward. A settlement's own land is left to its planners. */
export function nextStretch(world: World, route: Route): Point[] {
  const land = widened(world.settlements.bounds(route.settlement), 2);
  const { paved_tiles } = world.catalog.tuning.expeditions.tasks;
  return samplesAlong(route.path, 1)
    .filter((tile) => !contains(land, tile.x, tile.y) && isBare(world, tile))
    .slice(-paved_tiles);
}

export function paveStretch(world: World, route: Route): void {
  for (const tile of nextStretch(world, route)) {
    for (const lane of [tile, shifted(tile, { x: 1, y: 0 }), shifted(tile, { x: 0, y: 1 })])
      if (isBare(world, lane)) world.terrain.setCover(boxAround(lane, 0), Cover.road);
  }
}
