// Roads and bridges: cutting a way into stretches, and turning a finished one into ground.
import { BEARINGS, boxAround, contains, distance, everyTile, type Point, shifted } from "../../core/geometry.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import { cornersOf } from "../../core/path.ts";
import { lanesOf, stakedTiles, tilesAlong } from "../../kernel/buildings/lanes.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { isDeep } from "../../kernel/land/grounds.ts";
import { RiverCountry } from "../../kernel/land/river-country.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { boxOf, takesRoom } from "./siting.ts";
import type { World } from "./world.ts";

const LONGEST_STRETCH = 10;
const SHORTEST_BRIDGE = 3;

export interface Stretch {
  readonly kind: BuildingKind;
  readonly from: Point;
  readonly to: Point;
}

export type RoadRefusal = "far" | "long" | "taken" | "span" | "water" | "ground" | "paved" | "unknown";

/** In either lane of a road that runs east and west, or else north and south. */
function isTooWet({ terrain }: World, tile: Point, isAcross: boolean): boolean {
  return [tile, shifted(tile, isAcross ? BEARINGS.south : BEARINGS.east)].some(
    ({ x, y }) => terrain.landscape.depth(x, y) > -1 && terrain.cover(x, y) !== Cover.road,
  );
}

/** Ground that cannot be crossed, and that clearing leaves so. */
function isSheer({ terrain }: World, { x, y }: Point): boolean {
  const { isWater, isPassable } = terrain.landscape.cleared(terrain.landscape.ground(x, y));
  return !isWater && !isPassable && terrain.cover(x, y) !== Cover.road;
}

function isTaken(world: World, settlement: SettlementId, tiles: readonly Point[]): boolean {
  const boxes = world.buildings.allIn(settlement).flatMap((id) => (takesRoom(world, id) ? boxOf(world, id) : []));
  return tiles.some(({ x, y }) => boxes.some((box) => contains(box, x, y)));
}

function kindFor({ catalog }: World, ground: "road" | "bridge"): BuildingKind | undefined {
  return catalog.buildings.all.find((kind) => kind.ground === ground);
}

/** What is paved already, or is being paved, is left out. */
function stretchesOnLand(
  world: World,
  settlement: SettlementId,
  kind: BuildingKind,
  from: Point,
  to: Point,
): Stretch[] {
  const tiles = tilesAlong(from, to);
  const count = Math.ceil((tiles.length - 1) / LONGEST_STRETCH);
  const tileAt = (number: number) => tiles[Math.round(((tiles.length - 1) * number) / count)];
  const staked = stakedTiles(world, settlement);
  const isPaved = ({ x, y }: Point) =>
    world.terrain.cover(x, y) === Cover.road || staked.some((tile) => tile.x === x && tile.y === y);
  return Array.from({ length: count }, (_, number) => ({ kind, from: tileAt(number), to: tileAt(number + 1) })).filter(
    (each) => !tilesAlong(each.from, each.to).every(isPaved),
  );
}

/** Straight, except that water is bridged squarely. In the river country that is east or west, across every river. */
export function planRoad(world: World, settlement: SettlementId, from: Point, to: Point): Stretch[] | RoadRefusal {
  const [road, bridge] = [kindFor(world, "road"), kindFor(world, "bridge")];
  const bounds = world.settlements.bounds(settlement);
  if (!road) return "unknown";
  if (![from, to].every(({ x, y }) => contains(bounds, x - 1, y - 1) && contains(bounds, x + 1, y + 1))) return "far";
  const { roads } = world.catalog.tuning.construction;
  if (distance(from, to) > roads.longest_road) return "long";
  const isAcross =
    world.terrain.landscape instanceof RiverCountry || Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  if (isTooWet(world, from, isAcross) || isTooWet(world, to, isAcross)) return "water";

  const stretches: Stretch[] = [];
  for (let start = from; ;) {
    const tiles = tilesAlong(start, to);
    const firstWet = tiles.findIndex((tile) => isTooWet(world, tile, isAcross));
    const bank = firstWet < 0 ? to : tiles[firstWet - 1];
    if (isTaken(world, settlement, tilesAlong(start, bank))) return "taken";
    if (tilesAlong(start, bank).some((tile) => isSheer(world, tile))) return "ground";
    stretches.push(...stretchesOnLand(world, settlement, road, start, bank));
    if (firstWet < 0) return stretches.length > 0 ? stretches : "paved";

    const left = isAcross ? to.x - bank.x : to.y - bank.y;
    const beyond = (span: number) =>
      shifted(bank, isAcross ? { x: Math.sign(left) * span, y: 0 } : { x: 0, y: Math.sign(left) * span });
    let span = SHORTEST_BRIDGE;
    while (span <= roads.longest_bridge && isTooWet(world, beyond(span), isAcross)) span++;
    if (!bridge || span > Math.min(roads.longest_bridge, Math.abs(left))) return "span";
    start = beyond(span);
    const middle = { x: (bank.x + start.x) >> 1, y: (bank.y + start.y) >> 1 };
    const isStaked = stakedTiles(world, settlement).some((tile) => tile.x === middle.x && tile.y === middle.y);
    if (!isStaked) stretches.push({ kind: bridge, from: bank, to: start });
  }
}

/** From the door furthest from the green that has no road, along the way that people walk, as far as the first road. */
export function mostWantedRoad(world: World, settlement: SettlementId, kind: BuildingKind): Stretch[] {
  const { terrain, places } = world;
  const green = world.settlements.green(settlement);
  const isRoad = (tile: Point) => terrain.cover(tile.x, tile.y) === Cover.road;
  const { roads } = world.catalog.tuning.construction;
  const unserved = world.buildings
    .standingIn(settlement)
    .filter((id) => takesRoom(world, id) && places.distanceFrom(id, green) >= roads.shortest_worth_paving)
    .map((id) => places.door(id))
    .filter((door) =>
      everyTile(boxAround(door, roads.shortest_worth_paving - 2), (column, row) => !isRoad({ x: column, y: row })),
    );
  const [door] = unserved.sort((first, second) => distance(second, green) - distance(first, green));
  const corners = door
    ? cornersOf(world.navigator.path(settlement, { tile: door, door }, { tile: green, door: green }) ?? [])
    : [];
  const stretches: Stretch[] = [];
  for (let corner = 1; corner < corners.length; corner++) {
    const met = tilesAlong(corners[corner - 1], corners[corner]).find(isRoad);
    stretches.push(...stretchesOnLand(world, settlement, kind, corners[corner - 1], met ?? corners[corner]));
    if (met) break;
  }
  return stretches;
}

/** Over the river by the green, if some of what the settlement could live from lies beyond it. On a map, none does. */
export function mostWantedBridge(world: World, settlement: SettlementId): Stretch[] {
  const { x, y } = world.settlements.get(settlement);
  const green = world.settlements.green(settlement);
  const { landscape } = world.terrain;
  if (
    !(landscape instanceof RiverCountry) ||
    world.sources
      .in(settlement)
      .every((source) => world.navigator.connects(settlement, green, world.places.door(source)))
  )
    return [];
  for (const row of [y, y + 4, y - 4, y + 8, y - 8]) {
    const middle = Math.round(landscape.riverMiddle(x, row));
    const heading = Math.sign(middle - x);
    const plan = planRoad(world, settlement, { x: middle - 8 * heading, y: row }, { x: middle + 8 * heading, y: row });
    if (typeof plan !== "string") return plan.filter(({ kind }) => kind.ground === "bridge");
  }
  return [];
}

export function pave(world: World, stretch: BuildingId): void {
  const { terrain, buildings } = world;
  const isBridge = buildings.kind(stretch).ground === "bridge";
  const settlement = world.places.settlement(stretch);
  for (const tile of lanesOf(world.places.door(stretch), buildings.end(stretch))) {
    const isFree = terrain.cover(tile.x, tile.y) <= Cover.cleared && !isTaken(world, settlement, [tile]);
    if (isFree && (isBridge || !isDeep(terrain.ground(tile.x, tile.y))))
      terrain.setCover(boxAround(tile, 0), Cover.road);
  }
}
