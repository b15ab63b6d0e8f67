// Looking over a map for a spot with room for a settlement.
import {
  type Box,
  boxAround,
  byNearness,
  everyTile,
  forEachTile,
  length,
  overlaps,
  type Point,
} from "../../core/geometry.ts";
import type { Landscape } from "../../kernel/land/landscape.ts";
import { STANDARD_WORLD } from "../../kernel/land/settlements.ts";
import { LocalMap } from "../../kernel/navigation/local-map.ts";

/** In tiles from the middle: all of this must be dry and passable. */
const GREEN_REACH = 5;
/** Between the lands of two settlements, and from one to the edge of the world. */
const GAP = 12;
/** A first look at a spot takes about this many tiles along each side of it. */
const GLANCES = 12;

export interface Need {
  /** The ground that is built on, and the ground that people range over, in tiles from the middle. */
  readonly clearing: number;
  readonly range: number;
  /** The least share of the clearing that can be built on. */
  readonly share: number;
  /** By the id of a ground: some must lie within so many tiles. */
  readonly near?: Readonly<Record<string, number>>;
  /** The lands of others. */
  readonly taken: readonly Box[];
}

/** In square rings, whose spots lie further apart the further out they are. */
function* spotsAround(from: Point, reach: number): Generator<Point> {
  yield from;
  for (let radius = 3; radius <= reach; radius += Math.max(3, radius >> 4)) {
    const steps = Math.min(radius / 3, 16) | 0;
    const ring: Point[] = [];
    forEachTile(boxAround({ x: 0, y: 0 }, steps), (across, down) => {
      if (Math.max(Math.abs(across), Math.abs(down)) < steps) return;
      ring.push({ x: from.x + Math.round((across * radius) / steps), y: from.y + Math.round((down * radius) / steps) });
    });
    yield* byNearness(ring, from);
  }
}

/** Of every `stride`th tile within `radius` of a spot. */
function shareAround(spot: Point, radius: number, stride: number, holds: (x: number, y: number) => boolean): number {
  let [held, all] = [0, 0];
  forEachTile(boxAround({ x: 0, y: 0 }, Math.floor(radius / stride)), (across, down) => {
    if (length(across, down) * stride > radius) return;
    all++;
    held += Number(holds(spot.x + across * stride, spot.y + down * stride));
  });
  return held / all;
}

/** The cheap tests come first, and survey nothing. */
function hasRoom(landscape: Landscape, spot: Point, { clearing, range, share, near = {}, taken }: Need): boolean {
  const isFirm = (x: number, y: number) => {
    const { isWater, isPassable } = landscape.sample(x, y);
    return isPassable && !isWater;
  };
  const land = boxAround(spot, range + GAP);
  if (Math.min(land.left, land.top) < 0 || Math.max(land.right, land.bottom) >= STANDARD_WORLD) return false;
  if (!isFirm(spot.x, spot.y) || taken.some((other) => overlaps(other, land))) return false;
  if (!everyTile(boxAround(spot, GREEN_REACH), isFirm)) return false;
  const stride = Math.ceil((2 * clearing) / GLANCES);
  if (shareAround(spot, clearing, stride, (x, y) => landscape.sample(x, y).isBuildable) < share) return false;
  for (const [id, within] of Object.entries(near))
    if (shareAround(spot, within, 2, (x, y) => landscape.sample(x, y).kind.id === id) === 0) return false;
  const map = new LocalMap(boxAround(spot, clearing), (x, y) => landscape.ground(x, y).cost);
  const isOwn = (x: number, y: number) => landscape.ground(x, y).isBuildable && map.connects(spot, { x, y });
  return shareAround(spot, clearing, 1, isOwn) >= share;
}

/** Those within `reach` tiles along each axis, the nearest first. */
export function* spotsWithRoom(
  landscape: Landscape,
  from: Point,
  reach: number,
  need: Need,
): Generator<Point, undefined> {
  for (const spot of spotsAround(from, reach)) if (hasRoom(landscape, spot, need)) yield spot;
}
