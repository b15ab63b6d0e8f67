// Taking down the buildings whose kind the content no longer has, and putting up whatever replaces them.
import { boxAround, contains, forEachTile, type Point } from "../../core/geometry.ts";
import { type BuildingId, NONE } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { raze } from "./razing.ts";
import { hurryProject, startProject } from "./sites.ts";
import { boxOf, findSite, refusalAt, takesRoom, WIDEST_BUILDING } from "./siting.ts";
import type { World } from "./world.ts";

const REPLACING = purpose("replacing a building");

/** The size of a building is not known if its save is older than the keeping of definitions. */
function clearStrayWalls(world: World, at: Point): void {
  const kept = world.places
    .near(at, 3 * WIDEST_BUILDING)
    .flatMap((place) => (takesRoom(world, place) ? [boxOf(world, place)] : []));
  const covers: readonly number[] = [Cover.built, Cover.tilled, Cover.floor];
  forEachTile({ ...boxAround(at, WIDEST_BUILDING / 2), top: at.y - WIDEST_BUILDING, bottom: at.y }, (x, y) => {
    if (covers.includes(world.terrain.cover(x, y)) && !kept.some((box) => contains(box, x, y)))
      world.terrain.setCover(boxAround({ x, y }, 0), Cover.cleared);
  });
}

/** On the same spot if it fits there, and otherwise where the villagers would put it. */
function spotFor(world: World, old: BuildingId, kind: BuildingKind): Point | undefined {
  const settlement = world.settlements.get(world.places.settlement(old));
  const at = world.places.position(old);
  const was = world.buildings.kind(old);
  const isNoLarger = kind.width <= was.width && kind.depth <= was.depth && (was.by_water || !kind.by_water);
  if (isNoLarger || !refusalAt(world, settlement, kind, at)) return at;
  return findSite(world, settlement, kind, streamFor(world.seed, REPLACING, old));
}

function clearBuilding(world: World, building: BuildingId, clearing: Clearing): void {
  const { buildings, places } = world;
  const [{ id }, settlement] = [buildings.kind(building), places.settlement(building)];
  const [wasStanding, wasSite] = [buildings.isFinished(building), buildings.isSite(building)];
  const successor =
    takesRoom(world, building) && (wasStanding || wasSite)
      ? clearing.successorOf(world.catalog.buildings, id)
      : undefined;
  const sponsor = buildings.sponsor(building);
  const cause = recordIn(world, settlement, "building.demolished", { text: "building.cleared", place: building });
  raze(world, building, cause, 0);
  clearStrayWalls(world, places.position(building));
  const at = successor && spotFor(world, building, successor);
  if (!successor || !at) return clearing.lose("buildings", id);
  const site = startProject(world, successor, at, {
    settlement,
    sponsor: wasSite ? sponsor : NONE,
    text: "project.started.replacing",
    cause,
  });
  if (wasStanding) hurryProject(world, site);
}

/** A heap of any kind goes by itself once it is empty. */
export function clearBuildings(world: World, clearing: Clearing): void {
  const { buildings, catalog } = world;
  const isGoing = (id: BuildingId) =>
    buildings.exists(id) && catalog.buildings.isFormer(buildings.kind(id).id) && buildings.kind(id).ground !== "loose";
  for (const building of buildings.ids.filter(isGoing)) clearBuilding(world, building, clearing);
}
