// Finding ground that can be stood on.
import { boxAround, byNearness, forEachTile, type Point, shifted } from "../../core/geometry.ts";
import { NONE, type PlaceId, type SettlementId } from "../../core/ids.ts";
import { Cost } from "../land/grounds.ts";
import type { World } from "../perception/world.ts";

export function isOpenGround(world: World, { x, y }: Point): boolean {
  return world.navigator.costAt(x, y) !== Cost.blocked;
}

/** The nearest tile that is not blocked, and the tile itself if none is near. */
export function footingNear(world: World, tile: Point): Point {
  if (isOpenGround(world, tile)) return tile;
  const around: Point[] = [];
  forEachTile(boxAround(tile, 3), (x, y) => around.push({ x, y }));
  return byNearness(around, tile).find((each) => isOpenGround(world, each)) ?? tile;
}

/** Where each of several stands around a spot, so that they do not crowd onto one tile. */
export function placeInFile(world: World, spot: Point, number: number): Point {
  const tile = footingNear(world, shifted(spot, { x: [0, -1, 1][number % 3], y: Math.floor(number / 3) }));
  return world.navigator.isClear(spot, tile) ? tile : spot;
}

export interface Destination extends Point {
  /** A building, or NONE. */
  readonly place: PlaceId;
}

/** Just off a settlement's green. */
export function standingRoom(world: World, settlement: SettlementId): Destination {
  return { ...footingNear(world, shifted(world.settlements.green(settlement), { x: 1, y: 3 })), place: NONE };
}
