// Whether a building can stand on a spot, and finding one where it can.
import type { BuildingKind } from "../../catalog/catalog.ts";
import {
  contains,
  distance,
  everyTile,
  forEachTile,
  overlaps,
  widened,
  type Box,
  type Point,
} from "../../core/geometry.ts";
import { NONE, type BuildingId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { footprint } from "../../world/buildings/buildings.ts";
import type { Settlement } from "../../world/settlements/settlements.ts";
import { Ground, GROVE_RADIUS } from "../../world/terrain/landscape.ts";
import { Cover } from "../../world/terrain/terrain.ts";
import type { World } from "../../world/world.ts";
import type { NavigableWorld } from "../navigation/navigator.ts";

export const REFUSALS = ["far", "water", "taken", "close", "road", "source", "dry", "unreachable"] as const;
export type SiteRefusal = (typeof REFUSALS)[number];

/** Open ground all round means that no building ever seals a door or walls anyone in. */
const MARGIN = 2;
/** Roofs rise up the picture, so rows of buildings keep further apart than neighbours in a row. */
const HEADROOM = 2;
/** The middle of a settlement is kept for its fire. */
const GREEN = 7;
/** How far from a bank something that needs water may stand. */
const BY_WATER = 7;
const EDGE = 6;
const WIDEST_BUILDING = 12;
const TREES_WORTH_AVOIDING = 2;

export function takesRoom(world: World, building: BuildingId): boolean {
  const { ground } = world.buildings.kind(building);
  return world.buildings.exists(building) && (ground === "solid" || ground === "tilled");
}

export function boxOf(world: World, building: BuildingId): Box {
  return footprint(world.buildings.kind(building), world.places.position(building));
}

export function treesIn({ terrain }: World, box: Box): number {
  let trees = 0;
  forEachTile(box, (x, y) => (trees += Number(terrain.ground(x, y) === Ground.tree)));
  return trees;
}

function neighbourAgainst(world: World, box: Box, at: Point, replaced: BuildingId): SiteRefusal | undefined {
  const yard = widened(box, MARGIN);
  const room = { ...yard, top: yard.top - HEADROOM, bottom: yard.bottom + HEADROOM };
  let refusal: SiteRefusal | undefined;
  for (const place of world.places.near(at, 2 * WIDEST_BUILDING)) {
    const { x, y } = world.places.position(place);
    if (world.sources.has(place)) {
      if (contains(widened(box, world.sources.kind(place).form === "grove" ? GROVE_RADIUS + 1 : MARGIN), x, y))
        refusal ??= "source";
    } else if (place !== replaced && takesRoom(world, place)) {
      if (overlaps(boxOf(world, place), box)) return "taken";
      if (overlaps(boxOf(world, place), room)) refusal = "close";
    }
  }
  return refusal;
}

/** `replaced` is a building that would make way for it. */
export function refusalAt(
  world: NavigableWorld,
  settlement: Settlement,
  kind: BuildingKind,
  at: Point,
  replaced: BuildingId = NONE,
): SiteRefusal | undefined {
  const { terrain } = world;
  const box = footprint(kind, at);
  const bounds = widened(world.settlements.bounds(settlement.id), -EDGE);
  if (!contains(bounds, box.left, box.top) || !contains(bounds, box.right, box.bottom)) return "far";
  const neighbour = neighbourAgainst(world, box, at, replaced);
  if (neighbour) return neighbour;
  if (!everyTile(widened(box, MARGIN), (x, y) => terrain.ground(x, y) !== Ground.water)) return "water";
  if (!everyTile(box, (x, y) => terrain.cover(x, y) !== Cover.road)) return "road";
  if (kind.by_water && terrain.landscape.depth(at.x, at.y) < -BY_WATER) return "dry";
  const green = { x: settlement.x, y: settlement.y + 1 };
  return world.navigator.connects(settlement.id, green, { x: at.x, y: box.bottom + 1 }) ? undefined : "unreachable";
}

/** The first good spot, searching outward from `nearest` tiles off the middle. Land that the player has reserved is left. */
export function findSite(
  world: NavigableWorld,
  settlement: Settlement,
  kind: BuildingKind,
  random: RandomStream,
  nearest = GREEN,
): Point | undefined {
  const { terrain } = world;
  const reserved = world.orders.of(settlement.id).zones;
  const isFree = (x: number, y: number) => terrain.cover(x, y) <= Cover.cleared;
  // Fields and whatever smokes keep to the outskirts, which leaves the middle to homes.
  const outskirts = kind.ground === "tilled" || kind.sparks > 0.1 ? Math.round(settlement.range / 4) : 0;
  for (let radius = Math.max(GREEN, nearest, outskirts); radius < settlement.range - EDGE; radius++) {
    for (let tries = 0; tries < radius * 2; tries++) {
      const offset = random.offset(radius);
      const at = { x: settlement.x + offset.x, y: settlement.y + offset.y };
      const box = footprint(kind, at);
      const isLikely =
        isFree(at.x, at.y) &&
        everyTile(widened(box, 1), isFree) &&
        distance(settlement, { x: at.x, y: box.top }) >= GREEN - 1;
      if (
        !isLikely ||
        reserved.some((zone) => overlaps(zone, box)) ||
        treesIn(world, widened(box, 1)) > TREES_WORTH_AVOIDING + radius / 10
      )
        continue;
      if (!refusalAt(world, settlement, kind, at)) return at;
    }
  }
  return undefined;
}
