// Where a town stands on a scenario's map, and the road to it. The land decides both.
import {
  BEARINGS,
  type Box,
  contains,
  distance,
  everyTile,
  boxAround,
  type Point,
  shifted,
} from "../../core/geometry.ts";
import { tilesAlong } from "../../kernel/buildings/lanes.ts";
import { Cost } from "../../kernel/land/grounds.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Overland } from "../../kernel/navigation/overland.ts";
import { spotsWithRoom } from "../founding/room.ts";
import { extentFor } from "../founding/ground-plan.ts";
import { CROSSING, pave, STRIDE } from "./highways.ts";
import type { TownKind } from "./kinds.ts";
import type { World } from "./world.ts";

/** Streets are straight and end at anything that cannot be built on, so a town needs more room than a village. */
const ROOM = { reach: 1.25, share: 0.93 };
/** A spot that no road can reach rules out those around it, and after a few the town is given up. */
const TRIES = { most: 4, apart: 60 };
/** A road may bridge water that is nowhere further than this many tiles from a bank. */
const BRIDGED = { depth: 5, cost: 120 };

export interface Siting {
  readonly at: Point;
  readonly road: Point[];
}

/** What a tile costs to one who lays roads, and so fells trees and builds bridges. */
function surveyorOf({ terrain, navigator, settlements }: World): Overland {
  const home = settlements.bounds(settlements.players().id);
  return new Overland((x, y) => {
    const cost = navigator.costAt(x, y);
    if (cost === Cost.road || contains(home, x, y)) return cost;
    const isInWorld = Math.min(x, y) >= 0 && Math.max(x, y) < settlements.worldSize;
    const { isWater, hasTree } = terrain.ground(x, y);
    if (isWater) return isInWorld && terrain.landscape.depth(x, y) <= BRIDGED.depth ? BRIDGED.cost : Cost.blocked;
    if (cost === Cost.blocked) return cost;
    // A road is wider than its line, and would otherwise run along the very edge of the water.
    const isInland = everyTile(boxAround({ x, y }, 2), (column, row) => !terrain.ground(column, row).isWater);
    return isInland ? (hasTree ? Cost.woods : cost) : Cost.thicket;
  });
}

/** With a corner every few tiles, at which travellers can join it. The player's own lanes are left to the player. */
function milestonesOf(corners: readonly Point[], home: Box | undefined): Point[] {
  const legs = corners.slice(1).map((to, leg) => tilesAlong(corners[leg], to).slice(1));
  const tiles = [corners[0], ...legs.flat()];
  const turns = new Set(legs.map((leg) => leg.at(-1)));
  const first = home ? tiles.findLastIndex(({ x, y }) => contains(home, x, y)) : 0;
  return tiles.slice(first).filter((tile, step) => step % STRIDE === 0 || turns.has(tile));
}

/** Undefined if there is no room that way, or none that a road can reach. `from` is the player's settlement or a town. */
export function siteOnMap(
  world: World,
  kind: TownKind,
  from: Settlement | Point,
  apart: number,
  taken: readonly Box[],
): Siting | undefined {
  const { clearing, range } = extentFor(world.catalog.town_sizes.get(kind.size).population);
  const need = { clearing: Math.round(clearing * ROOM.reach), range, share: ROOM.share, taken };
  const wanted = shifted(from, { x: BEARINGS[kind.lies].x * apart, y: BEARINGS[kind.lies].y * apart });
  const home = "isPlayers" in from ? from.id : undefined;
  const start = home === undefined ? shifted(from, CROSSING) : world.settlements.green(home);
  const surveyor = surveyorOf(world);
  const tried: Point[] = [];
  for (const at of spotsWithRoom(world.terrain.landscape, wanted, apart >> 1, need)) {
    if (tried.some((other) => distance(other, at) < TRIES.apart)) continue;
    const end = shifted(at, CROSSING);
    const way =
      surveyor.connects(start, end) &&
      surveyor.find(start, end, { usualCost: Cost.woods, shunned: [], isAmongIslands: true });
    if (way) {
      const road = milestonesOf(way, home === undefined ? undefined : world.settlements.bounds(home));
      pave(world.terrain, road);
      return { at, road };
    }
    if (tried.push(at) === TRIES.most) break;
  }
  return undefined;
}
