// Taking goods out of a settlement's stores, wherever they lie, and putting them in.
import { type BuildingId, type HolderId, NONE, type SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { goodsIn } from "../../kernel/goods/contents.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { priceByQuality, qualityAmong } from "../../kernel/goods/quality.ts";
import { convey } from "../../kernel/goods/transfers.ts";
import { standingRoom } from "../../kernel/travel/footing.ts";
import { spareAt } from "../work/suppliers.ts";
import { shopIn } from "./shops.ts";
import type { World } from "./world.ts";

/** A shop keeps back half of its usual stock for its own customers. */
export function lotsAt(world: World, settlement: SettlementId, good: Good): [BuildingId, number][] {
  const shop = shopIn(world, settlement);
  const lots = world.directories
    .of(settlement)
    .suppliersOf(world.catalog.wares.of(good))
    .map((building): [BuildingId, number] => [building, spareAt(world, building, good, "seed", NONE)]);
  if (shop) lots.push([shop.building, world.goods.held(shop.building, good) - ((shop.wares[good.id] ?? 0) >> 1)]);
  return lots.filter(([, spare]) => spare > 0);
}

export function spareIn(world: World, settlement: SettlementId, good: Good): number {
  return lotsAt(world, settlement, good).reduce((sum, [, spare]) => sum + spare, 0);
}

/** The average, of the lots from which it could spare any. */
export function qualityToSpare(world: World, settlement: SettlementId, good: Good): number {
  return qualityAmong(
    world,
    lotsAt(world, settlement, good).map(([building]) => building),
    good,
  );
}

/** A factor, for the quality of what it could spare. */
export function priceByStock(world: World, settlement: SettlementId, good: Good): number {
  return good.has_quality ? priceByQuality(world.catalog, qualityToSpare(world, settlement, good)) : 1;
}

export function takeFromStores(
  world: World,
  settlement: SettlementId,
  good: Good,
  wanted: number,
  to: HolderId,
): number {
  let taken = 0;
  for (const [building, spare] of wanted > 0 ? lotsAt(world, settlement, good) : [])
    taken += convey(world, building, to, good, Math.min(spare, wanted - taken));
  return taken;
}

/** What keeps longest goes first, and what is cheaper before what is dear. */
export function forTheRoad({ goods }: Ware): Good[] {
  return goods.toSorted((first, second) => first.price - second.price || first.spoils - second.spoils);
}

export function takeAnyFromStores(
  world: World,
  settlement: SettlementId,
  ware: Ware,
  wanted: number,
  to: HolderId,
): number {
  return forTheRoad(ware).reduce(
    (taken, good) => taken + takeFromStores(world, settlement, good, wanted - taken, to),
    0,
  );
}

/** What no store has room for is left in a heap by the square. */
export function putInStores(world: World, settlement: SettlementId, good: Good, amount: number, from: HolderId): void {
  let left = Math.min(amount, world.goods.held(from, good));
  for (const building of world.directories.of(settlement).suppliersOf(world.catalog.wares.of(good)))
    if (world.buildings.bins(building).ofGood[good.index]?.role === "store")
      left -= convey(world, from, building, good, left);
  if (left > 0) convey(world, from, heapNear(world, settlement, standingRoom(world, settlement)), good, left);
}

export function unloadInto(world: World, settlement: SettlementId, from: HolderId): void {
  for (const good of goodsIn(world, from)) putInStores(world, settlement, good, Infinity, from);
}
