// Booking out the goods that the content no longer has, and closing the sources that it no longer has.
import { type BuildingId, type HolderId, NONE } from "../../core/ids.ts";
import type { Clearing } from "../base/clearing.ts";
import type { Good } from "../content/kinds.ts";
import { booksOf } from "./books.ts";
import { heapNear } from "./heaps.ts";
import { createGoods, useUp } from "./transfers.ts";
import type { World } from "./world.ts";

function heapFor(world: World, holder: HolderId): BuildingId {
  const settlement = booksOf(world, holder);
  if (!world.buildings.has(holder)) return heapNear(world, settlement, world.settlements.green(settlement));
  const { x, y } = world.places.door(holder);
  return heapNear(world, settlement, { x, y: y + 1 });
}

/** What its holder has no room for is left on the ground. */
function grant(world: World, holder: HolderId, good: Good, amount: number): void {
  const left = amount - createGoods(world, holder, good, amount, "granted");
  if (left > 0) createGoods(world, heapFor(world, holder), good, left, "granted");
}

export function clearGoods(world: World, clearing: Clearing): void {
  for (const good of world.catalog.goods.former) {
    const successor = clearing.successorOf(world.catalog.goods, good.id);
    for (const holder of [...world.goods.holders]) {
      const amount = useUp(world, holder, good, Infinity, "cleared");
      if (successor) grant(world, holder, successor, amount);
      else clearing.lose("goods", good.id, amount);
    }
  }
  for (const person of world.claims.claimants())
    if (world.catalog.goods.isFormer(world.claims.of(person)?.good?.id)) world.claims.release(person);
}

export function clearSources(world: World, clearing: Clearing): void {
  const { sources, catalog, claims, goods } = world;
  if (!sources.takeUpGoods() && catalog.sources.former.length + catalog.goods.former.length === 0) return;
  for (const source of sources.ids) {
    const { id } = sources.kind(source);
    if (!catalog.sources.isFormer(id) || sources.capacity(source) === 0) continue;
    // One that is in no settlement is a site in the wild, which stays as a landmark.
    if (sources.settlement(source) !== NONE) world.places.retire(source);
    sources.close(source);
    for (const person of claims.claimants()) if (claims.of(person)?.from === source) claims.release(person);
    clearing.lose("sources", id);
  }
  // A source did not give the good that it names now, if it has been patched, either has been replaced, or only its id is known.
  for (const good of catalog.goods.all)
    sources.carryForward(
      good.id,
      world.settlements.all().reduce((sum, { id }) => sum + goods.ledger.total(id, "harvested", good), 0),
    );
}
