// Finds the way. Routes between doors are shared by everyone, and are a pure function of their ends and the terrain.
import { overlaps, type Box, type Point } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Path } from "../../core/path.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { World } from "../../world/world.ts";
import { Cost, costOf, LocalMap } from "./local-map.ts";
import { Search, type Route } from "./search.ts";

/** For each settlement. When it is passed they are all dropped, which costs time and changes nothing. */
const MOST_ROUTES_KEPT = 40_000;

/** One end of a walk: the tile itself, and the door nearby whose routes are shared. */
export interface End {
  readonly tile: Point;
  readonly door: Point;
}

interface Ground {
  readonly map: LocalMap;
  readonly routes: Map<number, Route>;
}

export interface NavigableWorld extends World {
  readonly navigator: Navigator;
}

export class Navigator {
  private readonly grounds = new Map<SettlementId, Ground>();
  private readonly search = new Search();

  constructor(private readonly world: Pick<World, "terrain" | "settlements" | "catalog" | "effort">) {
    world.terrain.onCoverChanged((box) => this.forget(box));
  }

  connects(settlement: SettlementId, from: Point, to: Point): boolean {
    return this.groundOf(settlement).map.connects(from, to);
  }

  /** Undefined if there is no way, which is known without a search. */
  path(settlement: SettlementId, from: End, to: End): Path | undefined {
    const ground = this.groundOf(settlement);
    if (!ground.map.connects(from.tile, to.tile)) return undefined;
    const corners = ground.map.connects(from.door, to.door) ? this.corners(ground, from.door, to.door) : [];
    const adapted = corners.length > 0 && this.timed(ground.map, [from.tile, ...corners.slice(1, -1), to.tile]);
    return adapted || this.timed(ground.map, this.corners(ground, from.tile, to.tile));
  }

  /** Undefined if a leg is blocked. */
  private timed(map: LocalMap, corners: readonly Point[]): Path | undefined {
    const ticksPerCost = TICKS_PER_MINUTE / this.world.catalog.tuning.tiles_per_minute / Cost.meadow;
    const path = [corners[0].x, corners[0].y, 0];
    let ticks = 0;
    for (let corner = 1; corner < corners.length; corner++) {
      ticks += Math.max(1, Math.round(map.lineCost(corners[corner - 1], corners[corner]) * ticksPerCost));
      if (ticks === Infinity) return undefined;
      path.push(corners[corner].x, corners[corner].y, ticks);
    }
    return path;
  }

  /** The way back is the way there, so each pair of ends is searched once. */
  private corners({ map, routes }: Ground, from: Point, to: Point): readonly Point[] {
    const isBackward = map.tileOf(from) > map.tileOf(to);
    const [start, goal] = isBackward ? [to, from] : [from, to];
    const key = map.tileOf(start) * map.costs.length + map.tileOf(goal);
    let route = routes.get(key);
    if (!route) {
      if (routes.size >= MOST_ROUTES_KEPT) routes.clear();
      route = this.search.find(map, start, goal);
      routes.set(key, route);
      this.world.effort.searches++;
      this.world.effort.pathNodes += route.nodes;
    }
    return isBackward ? route.corners.toReversed() : route.corners;
  }

  private groundOf(settlement: SettlementId): Ground {
    let ground = this.grounds.get(settlement);
    if (!ground) {
      const { terrain, settlements } = this.world;
      ground = {
        map: new LocalMap(settlements.bounds(settlement), (x, y) => costOf(terrain, x, y)),
        routes: new Map(),
      };
      this.grounds.set(settlement, ground);
    }
    return ground;
  }

  private forget(changed: Box): void {
    for (const { map, routes } of this.grounds.values()) {
      if (!overlaps(map.bounds, changed)) continue;
      map.refresh(changed);
      for (const [key, route] of routes) {
        if (overlaps(route.read, changed)) routes.delete(key);
      }
    }
  }
}
