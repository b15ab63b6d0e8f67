// Which building can spare a good, and how much of it.
import type { Point } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { available, type Ending, useUp, useUpAny } from "../../kernel/goods/transfers.ts";
import { suppliesOthers } from "../../kernel/perception/directory.ts";
import { isInBannedArea } from "./permission.ts";
import { isLeanTime } from "./scarcity.ts";
import type { World } from "./world.ts";

/** What a good is wanted for decides what is kept back from it. A store is filled from makers alone. */
export type Use = "store" | "seed" | "essential" | "optional";

export interface Request {
  readonly ware: Ware;
  readonly use: Use;
  /** A smaller lot is not worth the walk. */
  readonly fewest: number;
}

export interface Supply {
  readonly building: BuildingId;
  readonly good: Good;
  readonly spare: number;
}

export function spareAt(world: World, building: BuildingId, good: Good, use: Use, asker: PersonId): number {
  const free = available(world, building, good, asker);
  const bin = free > 0 ? world.buildings.bins(building).ofGood[good.index] : undefined;
  if (!suppliesOthers(bin) || (use === "store" && bin.role === "store")) return 0;
  let kept = bin.kept;
  if (world.buildings.kind(building).ground === "loose" || use === "store" || use === "seed")
    return Math.max(0, free - kept);
  const { essential_reserve } = world.catalog.tuning.work;
  if (good.saved_for_winter && !isLeanTime(world, world.places.settlement(building)))
    kept += bin.capacity * world.catalog.tuning.winter_share;
  else if (use === "optional" && bin.role === "store" && bin.ware.isEssential) kept += bin.capacity * essential_reserve;
  return Math.max(
    0,
    Math.min(
      free,
      Math.floor(world.goods.heldOf(building, bin.ware) - world.claims.reserved(building, good, asker) - kept),
    ),
  );
}

/** The nearest to `near` that can be reached from there, other than `except`. */
export function nearestSupply(
  world: World,
  settlement: SettlementId,
  near: Point,
  { ware, use, fewest }: Request,
  asker: PersonId,
  except: BuildingId = NONE,
): Supply | undefined {
  let best: Supply | undefined;
  let shortest = Infinity;
  for (const { building, good } of world.directories
    .of(settlement)
    .shelvesOf(ware, use === "store" ? "makers" : "all")) {
    const held = world.goods.held(building, good);
    if (held === 0) continue;
    // A heap is cleared to the last crumb.
    const least = use === "store" && world.buildings.kind(building).ground === "loose" ? 1 : Math.max(1, fewest);
    if (held < least) continue;
    const away = world.places.distanceFrom(building, near);
    if (away >= shortest || building === except) continue;
    const spare = spareAt(world, building, good, use, asker);
    if (
      spare < least ||
      world.fires.at(building) ||
      isInBannedArea(world, building) ||
      !world.navigator.connects(settlement, near, world.places.door(building))
    )
      continue;
    best = { building, good, spare };
    shortest = away;
  }
  return best;
}

/** For what costs one of a good when it is finished, such as a patrol. Undefined if no store has one. */
export function storeToPay(world: World, building: BuildingId, costs: string): BuildingId | undefined {
  const request = { ware: world.catalog.wares.get(costs), use: "essential", fewest: 1 } as const;
  return nearestSupply(world, world.places.settlement(building), world.places.door(building), request, NONE)?.building;
}

/** Returns whether it could be paid. */
export function payCost(world: World, building: BuildingId, costs: string): boolean {
  const store = storeToPay(world, building, costs);
  return store !== undefined && useUpAny(world, store, world.catalog.wares.get(costs), 1, "used") === 1;
}

/** From whichever buildings hold it for anyone's use. Returns how much there was. */
export function takeFromStores(
  world: World,
  settlement: SettlementId,
  ware: Ware,
  wanted: number,
  reason: Ending,
): number {
  let taken = 0;
  for (const good of ware.goods)
    for (const store of world.directories.of(settlement).suppliersOf(world.catalog.wares.of(good)))
      taken += useUp(world, store, good, wanted - taken, reason);
  return taken;
}
