// Finds the way on one local map. Routes between doors are shared, and are a pure function of their ends and the map.
import { type Box, distance, everyTile, type Point } from "../../core/geometry.ts";
import { type Path, pathOf, setCorner, straightPath } from "../../core/path.ts";
import type { Effort } from "../base/world.ts";
import { Cost } from "../land/grounds.ts";
import { Crossings } from "./crossings.ts";
import { FoundRoutes } from "./found-routes.ts";
import type { LocalMap } from "./local-map.ts";
import type { Search } from "./search.ts";

/** Where a straight line is no harder going than this, tile for tile, nobody looks for a better way. */
const EASY_GOING = Cost.woods;

/** One end of a walk: the tile itself, and the door nearby whose routes are shared. */
export interface End {
  readonly tile: Point;
  readonly door: Point;
}

export class Wayfinder {
  private readonly routes = new FoundRoutes();
  private crossings: Crossings;

  constructor(
    readonly map: LocalMap,
    private readonly isWater: (x: number, y: number) => boolean,
    private readonly search: Search,
    private readonly effort: Effort,
  ) {
    this.crossings = new Crossings(map, isWater);
  }

  /** Undefined if there is no way, which is known without a search. */
  path(from: End, to: End, ticksPerCost: number): Path | undefined {
    const { map } = this;
    if (!map.connects(from.tile, to.tile)) return undefined;
    const straight = map.lineCost(from.tile, to.tile);
    if (straight <= distance(from.tile, to.tile) * EASY_GOING) {
      return straightPath(from.tile, to.tile, Math.max(1, Math.round(straight * ticksPerCost)));
    }
    if (from.door !== from.tile || to.door !== to.tile) {
      const shared =
        map.connects(from.door, to.door) &&
        this.timed(from.tile, this.turns(from.door, to.door), to.tile, ticksPerCost);
      if (shared) return shared;
    }
    return this.timed(from.tile, this.turns(from.tile, to.tile), to.tile, ticksPerCost);
  }

  forget(changed: Box): void {
    this.map.refresh(changed);
    if (!everyTile(changed, (x, y) => !this.isWater(x, y))) this.crossings = new Crossings(this.map, this.isWater);
    this.routes.forget(changed);
  }

  /** Undefined if a leg is blocked, as it may be when the ends are not the doors that the turns were found for. */
  private timed(from: Point, turns: readonly number[], to: Point, ticksPerCost: number): Path | undefined {
    const path = pathOf(turns.length + 2);
    setCorner(path, 0, from, 0);
    let corner = from;
    let ticks = 0;
    for (let turn = 0; turn <= turns.length; turn++) {
      const next = turn < turns.length ? this.map.pointOf(turns[turn]) : to;
      const cost = this.map.lineCost(corner, next);
      if (cost === Infinity) return undefined;
      // Heat is a reason to go round. It hardly slows someone who must go through.
      ticks += Math.max(1, Math.round(Math.min(cost, distance(corner, next) * Cost.thicket) * ticksPerCost));
      setCorner(path, turn + 1, next, ticks);
      corner = next;
    }
    return path;
  }

  /** The tiles at which the way turns, without its ends. */
  private turns(from: Point, to: Point): readonly number[] {
    const bridge = this.crossings.between(from, to);
    if (!bridge || !this.map.connects(from, bridge)) return this.searched(from, to);
    return [...this.searched(from, bridge), this.map.tileOf(bridge), ...this.searched(bridge, to)];
  }

  /** The way back is the way there, so each pair of ends is searched once. */
  private searched(from: Point, to: Point): readonly number[] {
    const lower = Math.min(this.map.tileOf(from), this.map.tileOf(to));
    const higher = Math.max(this.map.tileOf(from), this.map.tileOf(to));
    const turns = this.routes.turnsBetween(lower, higher) ?? this.searchAnew(lower, higher);
    return this.map.tileOf(from) === lower ? turns : turns.reverse();
  }

  private searchAnew(lower: number, higher: number): number[] {
    const route = this.search.find(this.map, lower, higher);
    this.routes.add(lower, higher, route);
    this.effort.searches++;
    this.effort.pathNodes += route.nodes;
    return [...route.turns];
  }
}
