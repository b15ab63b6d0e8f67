// Whether a building can stand on a spot, and finding one where it can.
import { leastBy } from "../../core/extremes.ts";
import {
  type Box,
  contains,
  distance,
  everyTile,
  forEachTile,
  overlaps,
  type Point,
  widened,
} from "../../core/geometry.ts";
import { type BuildingId, NONE, type PlaceId, type SourceId, type Vouched } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { footprint } from "../../kernel/buildings/buildings.ts";
import { stakedTiles } from "../../kernel/buildings/lanes.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { GROVE_RADIUS } from "../../kernel/land/landscape.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import type { World } from "./world.ts";

export const REFUSALS = ["far", "water", "ground", "taken", "close", "road", "source", "dry", "unreachable"] as const;
export type SiteRefusal = (typeof REFUSALS)[number];

/** Open ground all round means that no building ever seals a door or walls anyone in. */
const MARGIN = 2;
/** Roofs rise up the picture, so rows of buildings keep further apart than neighbours in a row. */
const HEADROOM = 2;
/** The middle of a settlement is kept for its fire. */
const GREEN = 7;
const EDGE = 6;
export const WIDEST_BUILDING = 12;
/** In tiles. A building that is larger may have more trees felled for it. */
const LARGEST_USUAL_PLOT = 40;
/** At each distance from the middle. */
const MOST_TRIES = 30;

export function takesRoom(world: World, building: PlaceId): building is Vouched<BuildingId> {
  const ground = world.buildings.exists(building) && world.buildings.kind(building).ground;
  return ground === "solid" || ground === "tilled";
}

export function boxOf(world: World, building: BuildingId): Box {
  return footprint(world.buildings.kind(building), world.places.position(building));
}

export function treesIn({ terrain }: World, box: Box): number {
  let trees = 0;
  forEachTile(box, (x, y) => (trees += Number(terrain.ground(x, y).hasTree)));
  return trees;
}

/** The ground that no other building may touch. */
function roomAround({ left, top, right, bottom }: Box): Box {
  return {
    left: left - MARGIN,
    top: top - MARGIN - HEADROOM,
    right: right + MARGIN,
    bottom: bottom + MARGIN + HEADROOM,
  };
}

function isTooDry(world: World, kind: BuildingKind, at: Point): boolean {
  const { by_water_tiles } = world.catalog.tuning.construction.siting;
  // The door of a wide building is far from the end that is nearest to the water.
  const reach = by_water_tiles + Math.max(0, (kind.width >> 1) - MARGIN);
  return kind.by_water && world.terrain.landscape.depth(at.x, at.y) < -reach;
}

function neighbourAgainst(world: World, box: Box, at: Point, replaced: BuildingId): SiteRefusal | undefined {
  const room = roomAround(box);
  const clearOf = { grove: widened(box, GROVE_RADIUS + 1), other: widened(box, MARGIN) };
  let refusal: SiteRefusal | undefined;
  for (const place of world.places.near(at, 2 * WIDEST_BUILDING)) {
    const { x, y } = world.places.position(place);
    if (world.sources.has(place)) {
      if (contains(world.sources.kind(place).form === "grove" ? clearOf.grove : clearOf.other, x, y))
        refusal ??= "source";
    } else if (!world.buildings.has(place)) {
      // An outpost's land may take in a den or a ruin.
      if (contains(clearOf.other, x, y)) return "taken";
    } else if (place !== replaced && takesRoom(world, place)) {
      if (overlaps(boxOf(world, place), box)) return "taken";
      if (overlaps(boxOf(world, place), room)) refusal = "close";
    }
  }
  return refusal;
}

/** `replaced` is a building that would make way for it. */
export function refusalAt(
  world: World,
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
  if (!everyTile(widened(box, MARGIN), (x, y) => !terrain.ground(x, y).isWater)) return "water";
  const suits = (x: number, y: number) => terrain.ground(x, y)[contains(box, x, y) ? "isBuildable" : "isPassable"];
  if (!everyTile(widened(box, MARGIN), suits)) return "ground";
  const isStaked = stakedTiles(world, settlement.id).some(({ x, y }) => contains(box, x, y));
  if (isStaked || !everyTile(box, (x, y) => terrain.cover(x, y) !== Cover.road)) return "road";
  const tethers = world.animals.in(settlement.id).map(({ shelter }) => world.places.door(shelter));
  if (tethers.some(({ x, y }) => contains(box, x, y))) return "taken";
  if (isTooDry(world, kind, at)) return "dry";
  const green = world.settlements.green(settlement.id);
  return world.navigator.connects(settlement.id, green, { x: at.x, y: box.bottom + 1 }) ? undefined : "unreachable";
}

/** The settlement leaves each building room for what it may one day be upgraded to. */
function grown({ catalog }: World, kind: BuildingKind): BuildingKind {
  return catalog.buildings.find(kind.upgrades_to ?? "") ?? kind;
}

function crampsAnother(world: World, box: Box, at: Point): boolean {
  const plotOf = (id: BuildingId) => footprint(grown(world, world.buildings.kind(id)), world.places.position(id));
  const room = roomAround(box);
  return world.places.near(at, WIDEST_BUILDING).some((id) => takesRoom(world, id) && overlaps(plotOf(id), room));
}

/** A seam that this kind would open, such as a mine's. What grows back is worked from the village. */
function seamFor({ sources, places }: World, settlement: Settlement, kind: BuildingKind): Point | undefined {
  const isSeam = (id: SourceId) =>
    sources.kind(id).regrows_per_day === 0 && kind.provides.includes(sources.kind(id).requires ?? "");
  const seams = kind.provides.length > 0 ? sources.in(settlement.id).filter(isSeam) : [];
  const nearest = leastBy(seams, (each) => places.distanceFrom(each, settlement));
  return nearest === undefined ? undefined : places.position(nearest);
}

/** The first good spot, searching outward from `nearest` tiles off the middle. Land that the player has reserved is left. */
export function findSite(
  world: World,
  settlement: Settlement,
  kind: BuildingKind,
  random: RandomStream,
  nearest = GREEN,
): Point | undefined {
  const { terrain } = world;
  const reserved = world.orders.of(settlement.id).zones;
  const isFree = (x: number, y: number) => terrain.cover(x, y) <= Cover.cleared;
  const isUnbuilt = (x: number, y: number) =>
    terrain.cover(x, y) !== Cover.built && terrain.cover(x, y) !== Cover.tilled;
  // Fields and whatever smokes keep to the outskirts, which leaves the middle to homes.
  const outskirts = kind.ground === "tilled" || kind.sparks > 0.1 ? Math.round(settlement.range / 4) : 0;
  const seam = seamFor(world, settlement, kind);
  const middle = seam ?? settlement;
  const { most_trees_felled } = world.catalog.tuning.construction.siting;
  const plots = Math.max(1, (kind.width * kind.depth) / LARGEST_USUAL_PLOT);
  for (let radius = seam ? MARGIN : Math.max(GREEN, nearest, outskirts); radius < settlement.range - EDGE; radius++) {
    for (let tries = 0; tries < Math.min(2 * radius, MOST_TRIES); tries++) {
      const offset = random.offset(radius);
      const at = { x: middle.x + offset.x, y: middle.y + offset.y };
      // The cheap tests turn away most spots, and spare the full one.
      if (!isFree(at.x, at.y) || isTooDry(world, kind, at)) continue;
      const box = footprint(grown(world, kind), at);
      if (!everyTile(widened(box, 1), isFree) || !everyTile(roomAround(box), isUnbuilt)) continue;
      if (distance(settlement, { x: at.x, y: box.top }) < GREEN - 1 || reserved.some((zone) => overlaps(zone, box)))
        continue;
      if (treesIn(world, widened(box, 1)) > (most_trees_felled + radius / 10) * plots) continue;
      const fits = (each: BuildingKind) => !refusalAt(world, settlement, each, at);
      if (!crampsAnother(world, box, at) && fits(grown(world, kind)) && fits(kind)) return at;
    }
  }
  return undefined;
}
