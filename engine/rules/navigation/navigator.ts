// The one way into navigation: a wayfinder for each settlement, made when first needed and kept true to the terrain.
import { ById } from "../../core/by-id.ts";
import { overlaps, type Point } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Path } from "../../core/path.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { Ground } from "../../world/terrain/landscape.ts";
import type { World } from "../../world/world.ts";
import { Cost, costOf, LocalMap } from "./local-map.ts";
import { Search } from "./search.ts";
import { Wayfinder, type End } from "./wayfinder.ts";

export interface NavigableWorld extends World {
  readonly navigator: Navigator;
}

export class Navigator {
  private readonly wayfinders = new ById<Wayfinder>();
  private readonly surveyed: Wayfinder[] = [];
  private readonly search = new Search();

  constructor(private readonly world: Pick<World, "terrain" | "settlements" | "catalog" | "effort">) {
    world.terrain.onCoverChanged((changed) => {
      for (const wayfinder of this.surveyed) {
        if (overlaps(wayfinder.map.bounds, changed)) wayfinder.forget(changed);
      }
    });
  }

  /** Answers without a search. */
  connects(settlement: SettlementId, from: Point, to: Point): boolean {
    return this.wayfinderOf(settlement).map.connects(from, to);
  }

  path(settlement: SettlementId, from: End, to: End): Path | undefined {
    const ticksPerCost = TICKS_PER_MINUTE / this.world.catalog.tuning.tiles_per_minute / Cost.meadow;
    return this.wayfinderOf(settlement).path(from, to, ticksPerCost);
  }

  private wayfinderOf(settlement: SettlementId): Wayfinder {
    return this.wayfinders.get(settlement) ?? this.survey(settlement);
  }

  private survey(settlement: SettlementId): Wayfinder {
    const { terrain, settlements, effort } = this.world;
    const map = new LocalMap(settlements.bounds(settlement), (x, y) => costOf(terrain, x, y));
    const wayfinder = new Wayfinder(
      map,
      (x, y) => terrain.landscape.ground(x, y) === Ground.water,
      this.search,
      effort,
    );
    this.wayfinders.set(settlement, wayfinder);
    this.surveyed.push(wayfinder);
    return wayfinder;
  }
}
