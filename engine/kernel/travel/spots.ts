// Where people stand at a place, so that they neither crowd onto one tile nor work at a distance.
import { FLOOR, tilesMarked } from "../content/interiors.ts";
import { type Point, Tile } from "../../core/geometry.ts";
import type { BuildingId, PersonId, PlaceId, SourceId } from "../../core/ids.ts";
import { footprint } from "../buildings/buildings.ts";
import type { World } from "../perception/world.ts";
import { postAt } from "./hooks.ts";

type Offsets = readonly (readonly [across: number, down: number])[];

// prettier-ignore
const RING: Offsets = [
  [-2, 0], [2, 0], [0, -2], [0, 2], [-2, -1], [2, 1], [1, -2], [-1, 2], [2, -1], [-2, 1], [-1, -2], [1, 2],
  [-3, 0], [3, 0], [0, -3], [0, 3], [-3, -1], [3, 1], [2, -2], [-2, 2], [3, -1], [-3, 1], [-2, -2], [2, 2],
];
// prettier-ignore
const DOORSTEP: Offsets = [[0, 1], [-1, 1], [1, 1], [-2, 1], [2, 1], [0, 2], [-1, 2], [1, 2], [-2, 2], [2, 2]];
// prettier-ignore
const BESIDE: Offsets = [[-1, 0], [1, 0], [-1, 1], [1, 1], [0, 1]];

/** Those past it are the posts of whoever holds an office there. */
const MOST_SPOTS = 30;

/** The lowest spot that nobody else has. When all are taken, people share. */
export function freeSpot(world: World, person: PersonId, place: PlaceId): number {
  const { whereabouts } = world;
  if (whereabouts.place(person) === place) return whereabouts.spot(person);
  const post = postAt.first(world, person, place);
  if (post !== undefined) return MOST_SPOTS + post;
  let taken = 0;
  for (const other of whereabouts.boundFor(place)) taken |= 1 << whereabouts.spot(other);
  const lowestFree = 31 - Math.clz32(~taken & (taken + 1));
  return lowestFree >= 0 && lowestFree < MOST_SPOTS ? lowestFree : person % MOST_SPOTS;
}

export function tileOfSpot(world: World, place: PlaceId, spot: number): Point {
  if (world.sources.has(place)) return spotAtSource(world, place, spot);
  if (!world.buildings.has(place)) return shifted(world.places.door(place), DOORSTEP, spot);
  const { width, depth, ground, interior } = world.buildings.kind(place);
  const at = world.places.position(place);
  if (!world.buildings.isFinished(place)) return spotAtSite(world, place, spot);
  if (interior) return spotWithin(interior, at, spot);
  if (ground === "tilled") return new Tile(at.x - ((width - 1) >> 1) + ((1 + spot * 2) % width), at.y - (spot % depth));
  return shifted(at, width * depth === 1 && ground === "solid" ? RING : DOORSTEP, spot);
}

/** How many of a grove's trees are down. They fall in the order of `groveAround`. */
export function felledIn(world: World, grove: SourceId): number {
  const { sources } = world;
  const missing = sources.capacity(grove) - sources.stock(grove, world.agenda.tick);
  return Math.floor(missing / sources.kind(grove).per_plant);
}

function shifted({ x, y }: Point, offsets: Offsets, spot: number): Point {
  const offset = offsets[spot % offsets.length];
  return new Tile(x + offset[0], y + offset[1]);
}

/** Everyone who comes in asks. Catalogs may share a plan, so nothing else may go into this. */
const spotsByPlan = new WeakMap<readonly string[], { posts: Point[]; others: Point[] }>();

function spotWithin(plan: readonly string[], door: Point, spot: number): Point {
  const spots = spotsByPlan.get(plan) ?? {
    posts: tilesMarked(plan, FLOOR.post),
    others: [...tilesMarked(plan, FLOOR.guest), ...tilesMarked(plan, FLOOR.bare).reverse()],
  };
  spotsByPlan.set(plan, spots);
  const tiles = spot >= MOST_SPOTS && spots.posts.length > 0 ? spots.posts : spots.others;
  const { x, y } = tiles[(spot % MOST_SPOTS) % tiles.length];
  return new Tile(door.x + x, door.y + y);
}

function spotAtSource(world: World, source: SourceId, spot: number): Point {
  const middle = world.places.position(source);
  const trees = world.sources.kind(source).form === "grove" ? world.terrain.landscape.groveAround(middle) : [];
  // A grove that has replaced another source may stand where no trees grow.
  if (trees.length === 0) return shifted(middle, BESIDE, spot);
  const tree = trees[Math.min(felledIn(world, source) + spot, trees.length - 1)];
  return new Tile(tree.x - 1, tree.y);
}

/** Builders take the front and the two ends in turn. */
function spotAtSite(world: World, site: BuildingId, spot: number): Point {
  const kind = world.buildings.kind(site);
  const box = footprint(kind, world.places.position(site));
  const along = Math.floor(spot / 3);
  if (spot % 3 === 0) return new Tile(box.left + ((1 + along * 2) % kind.width), box.bottom + 1);
  return new Tile(spot % 3 === 1 ? box.right + 1 : box.left - 1, box.bottom - (along % kind.depth));
}
