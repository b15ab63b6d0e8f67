// Where people come into a settlement's land, and go out of it.
import { contains, forEachTile, nearestOf, type Point, widened } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { World } from "../perception/world.ts";

/** Of the tiles that can be reached: the nearest on the edge of the land, or else the nearest shore, where boats put in. */
function wayRound(world: World, settlement: SettlementId, from: Point): Point | undefined {
  const bounds = world.settlements.bounds(settlement);
  const edges: Point[] = [];
  const shores: Point[] = [];
  forEachTile(bounds, (x, y) => {
    if (!world.navigator.connects(settlement, from, { x, y })) return;
    if (!contains(widened(bounds, -1), x, y)) edges.push({ x, y });
    else if (!world.terrain.ground(x, y).isWater && world.terrain.landscape.depth(x, y) > -2) shores.push({ x, y });
  });
  return nearestOf(edges.length > 0 ? edges : shores, from);
}

/** A side that can be reached from `from`, or a shore, or else `from` itself. */
export function roadOut(world: World, settlement: SettlementId, from: Point): Point {
  const { left, right, top, bottom } = world.settlements.bounds(settlement);
  const edges = [
    { x: left, y: from.y },
    { x: from.x, y: bottom },
    { x: from.x, y: top },
    { x: right, y: from.y },
  ];
  return (
    edges.find((tile) => world.navigator.connects(settlement, from, tile)) ?? wayRound(world, settlement, from) ?? from
  );
}
