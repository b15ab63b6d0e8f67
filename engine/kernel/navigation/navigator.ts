// The one way into navigation: a wayfinder for each settlement, and one for the country between. All are caches of the terrain.
import { ById } from "../../core/by-id.ts";
import { type Circle, distance, overlaps, type Point } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { type Path, pathOf, setCorner } from "../../core/path.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { Cost } from "../land/grounds.ts";
import { MappedLandscape } from "../land/mapped-landscape.ts";
import type { World as Below } from "../modifiers/world.ts";
import { lineCost } from "./legs.ts";
import { costOf, LocalMap } from "./local-map.ts";
import { Overland } from "./overland.ts";
import { Search } from "./search.ts";
import { type End, Wayfinder } from "./wayfinder.ts";

/** Past this many tiles a search assumes the worst going, since a wide one would survey half the world. */
const LONG_WAY = 300;

export class Navigator {
  private readonly wayfinders = new ById<Wayfinder>();
  private readonly surveyed: Wayfinder[] = [];
  private readonly search = new Search();
  private readonly overland: Overland;

  constructor(private readonly world: Pick<Below, "terrain" | "settlements" | "catalog" | "effort">) {
    this.overland = new Overland((x, y) => this.costAt(x, y));
    world.terrain.onCoverChanged((changed) => {
      this.overland.forget(changed);
      for (const wayfinder of this.surveyed) {
        if (overlaps(wayfinder.map.bounds, changed)) wayfinder.forget(changed);
      }
    });
  }

  /** The world ends at its edges. */
  costAt(x: number, y: number): number {
    const { terrain, settlements } = this.world;
    return Math.min(x, y) < 0 || Math.max(x, y) >= settlements.worldSize ? Cost.blocked : costOf(terrain, x, y);
  }

  /** Without leaving a settlement's land. Answers without a search. */
  connects(settlement: SettlementId, from: Point, to: Point): boolean {
    return this.wayfinderOf(settlement).map.connects(from, to);
  }

  /** In the river country all open land is joined. A map may have islands of any size, which only a search tells apart. */
  connectsOverland(from: Point, to: Point): boolean {
    if (this.world.terrain.landscape instanceof MappedLandscape) return this.pathOverland(from, to) !== undefined;
    return this.overland.connects(from, to);
  }

  path(settlement: SettlementId, from: End, to: End): Path | undefined {
    return this.wayfinderOf(settlement).path(from, to, this.ticksPerCost);
  }

  /** By roads where they help, and around what is shunned where that is not too far. */
  pathOverland(from: Point, to: Point, shunned: readonly Circle[] = []): Path | undefined {
    const { overland, world } = this;
    if (!overland.connects(from, to)) return undefined;
    const corners = overland.find(from, to, {
      usualCost: distance(from, to) > LONG_WAY ? Cost.marsh : Cost.meadow,
      shunned,
      isAmongIslands: world.terrain.landscape instanceof MappedLandscape,
    });
    world.effort.searches++;
    world.effort.pathNodes += overland.nodes;
    return corners && this.pathAlong(corners);
  }

  /** Straight from each corner to the next. The going is surveyed unless its cost for a tile is given. */
  pathAlong(corners: readonly Point[], going?: number): Path {
    const path = pathOf(corners.length);
    let ticks = 0;
    corners.forEach((corner, number) => {
      const before = corners[Math.max(0, number - 1)];
      const surveyed =
        going === undefined ? lineCost(this.overland.clusters, before.x, before.y, corner.x, corner.y) : Infinity;
      const cost = Math.min(surveyed, distance(before, corner) * (going ?? Cost.thicket));
      setCorner(path, number, corner, (ticks += number === 0 ? 0 : Math.max(1, Math.round(cost * this.ticksPerCost))));
    });
    return path;
  }

  /** Whether a straight line crosses nothing that blocks. */
  isClear(from: Point, to: Point): boolean {
    return lineCost(this, from.x, from.y, to.x, to.y) < Infinity;
  }

  private get ticksPerCost(): number {
    return TICKS_PER_MINUTE / this.world.catalog.tuning.tiles_per_minute / Cost.meadow;
  }

  private wayfinderOf(settlement: SettlementId): Wayfinder {
    return this.wayfinders.get(settlement) ?? this.survey(settlement);
  }

  private survey(settlement: SettlementId): Wayfinder {
    const { terrain, settlements, effort } = this.world;
    const map = new LocalMap(settlements.bounds(settlement), (x, y) => costOf(terrain, x, y));
    const wayfinder = new Wayfinder(map, (x, y) => terrain.landscape.ground(x, y).isWater, this.search, effort);
    this.wayfinders.set(settlement, wayfinder);
    this.surveyed.push(wayfinder);
    return wayfinder;
  }
}
