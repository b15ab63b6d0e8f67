// Moving goods. Each function moves as much as really can move, and returns how much that was.
import {
  type BuildingId,
  type HolderId,
  NONE,
  type PersonId,
  type SettlementId,
  type SourceId,
} from "../../core/ids.ts";
import type { Good } from "../content/kinds.ts";
import type { Ware } from "../content/wares.ts";
import { booksOf } from "./books.ts";
import { depositing } from "./hooks.ts";
import { type Reason, REASONS, type Transfer } from "./ledger.ts";
import { ORDINARY } from "../content/goods-schema.ts";
import type { World } from "./world.ts";

export type Ending =
  "eaten" | "burnt" | "built" | "lost" | "worked" | "used" | "fed" | "equipped" | "spoiled" | "shipped" | "cleared";

/** What is bought, sold or given across a border is in both ledgers, and leaves the one's stock for the other's. */
function crossBorder(world: World, written: SettlementId, line: Transfer): void {
  const [givers, takers] = [booksOf(world, line.from), booksOf(world, line.to)];
  if (givers === takers || givers === NONE || takers === NONE) return;
  world.goods.recordAcrossBorder(written === givers ? takers : givers, line);
  world.goods.crossBorder(givers, takers, line.good, line.amount);
}

function transfer(
  world: World,
  reason: Reason,
  good: Good,
  amount: number,
  from: HolderId | SourceId,
  to: HolderId,
  merit = 0,
): number {
  if (amount <= 0) return 0;
  const books = booksOf(world, from === NONE || world.people.has(to) ? to : from);
  const line = { tick: world.agenda.tick, reason, good, amount, from, to };
  world.goods.transfer(books, line, merit);
  if (REASONS[reason] === "moves") crossBorder(world, books, line);
  if (world.buildings.has(from)) world.signals.emit({ type: "stock_changed", building: from, good, hasRisen: false });
  if (world.buildings.has(to)) world.signals.emit({ type: "stock_changed", building: to, good, hasRisen: true });
  return amount;
}

/** How many a person carries at once. */
export function loadOf(world: World, good: Good): number {
  return Math.max(1, Math.floor(world.catalog.tuning.carried_mass / good.mass));
}

/** Goods that share a building's bin share its room. Whoever fills a depot sees to its limit. */
export function roomFor(world: World, holder: HolderId, good: Good): number {
  const { buildings, goods } = world;
  if (world.people.has(holder)) return Math.max(0, loadOf(world, good) - goods.held(holder, good));
  if (!buildings.has(holder)) return world.depots.find(holder) ? Infinity : 0;
  const bin =
    buildings.isSite(holder) || buildings.isFinished(holder) ? buildings.bins(holder).ofGood[good.index] : undefined;
  return bin ? Math.max(0, bin.capacity - goods.heldOf(holder, bin.ware)) : 0;
}

/** What a building holds that nobody but `asker` has reserved. */
export function available(world: World, store: BuildingId, good: Good, asker: PersonId): number {
  const held = world.goods.held(store, good);
  return held === 0 ? 0 : Math.max(0, held - world.claims.reserved(store, good, asker));
}

/** What they cannot carry stays at the source. */
export function harvest(world: World, person: PersonId, source: SourceId, wanted: number): number {
  const good = world.catalog.goods.get(world.sources.kind(source).good);
  const taken = world.sources.take(source, world.agenda.tick, Math.min(wanted, roomFor(world, person, good)));
  if (taken === 0) transfer(world, "shortfall", good, wanted, source, person);
  return transfer(world, "harvested", good, taken, source, person);
}

/** With fewer than `fewest` to be had, nothing moves. */
export function withdraw(
  world: World,
  person: PersonId,
  store: BuildingId,
  good: Good,
  wanted: number,
  fewest = 1,
): number {
  const amount = Math.min(wanted, available(world, store, good, person), roomFor(world, person, good));
  if (amount >= fewest) return transfer(world, "withdrawn", good, amount, store, person);
  transfer(world, "shortfall", good, wanted, store, person);
  return 0;
}

/** What does not fit stays in their hands. */
export function deposit(world: World, person: PersonId, building: BuildingId, good: Good): number {
  const amount = Math.min(world.goods.held(person, good), roomFor(world, building, good));
  depositing.run(world, person, building, good, amount);
  return transfer(world, "deposited", good, amount, person, building);
}

export function give(world: World, giver: PersonId, taker: PersonId, good: Good, wanted: number): number {
  const amount = Math.min(wanted, world.goods.held(giver, good), roomFor(world, taker, good));
  return transfer(world, "given", good, amount, giver, taker);
}

/** Across a counter, or onto a shop's shelves. */
export function carryOver(
  world: World,
  reason: "bought" | "sold" | "shelved",
  from: HolderId,
  to: HolderId,
  good: Good,
  wanted: number,
): number {
  return transfer(
    world,
    reason,
    good,
    Math.min(wanted, world.goods.held(from, good), roomFor(world, to, good)),
    from,
    to,
  );
}

/** Onto a cart or off it, and the like. What passes between settlements leaves one ledger and enters the other. */
export function convey(world: World, from: HolderId, to: HolderId, good: Good, wanted: number): number {
  const amount = Math.min(wanted, world.goods.held(from, good), roomFor(world, to, good));
  if (booksOf(world, from) === booksOf(world, to)) return transfer(world, "loaded", good, amount, from, to);
  const merit = world.goods.meritOfSome(from, good, amount);
  transfer(world, "exported", good, amount, from, NONE);
  return transfer(world, "imported", good, amount, NONE, to, merit);
}

/** All that a holder has, onto a heap. */
export function spill(world: World, holder: HolderId, heap: BuildingId): void {
  for (const good of world.catalog.goods.all)
    transfer(world, "spilled", good, world.goods.held(holder, good), holder, heap);
}

/** Call before someone eats, drinks or puts on one of a holder's lot. */
export function savour(world: World, person: PersonId, holder: HolderId, good: Good): void {
  const quality = world.goods.quality(holder, good);
  if (quality !== ORDINARY) world.signals.emit({ type: "quality_used", person, good, quality });
}

export function useUp(world: World, holder: HolderId, good: Good, wanted: number, reason: Ending): number {
  if ((reason === "eaten" || reason === "equipped") && wanted > 0 && world.people.has(holder))
    savour(world, holder, holder, good);
  return transfer(world, reason, good, Math.min(wanted, world.goods.held(holder, good)), holder, NONE);
}

/** Whatever would spoil soonest goes first. */
export function useUpAny(world: World, holder: HolderId, ware: Ware, wanted: number, reason: Ending): number {
  let used = 0;
  for (const good of ware.goods) used += useUp(world, holder, good, wanted - used, reason);
  return used;
}

/** Goods that nobody held before. What is granted comes from outside the world. */
export function createGoods(
  world: World,
  holder: HolderId,
  good: Good,
  wanted: number,
  reason: "granted" | "made" | "welled" | "salvaged" | "hunted" | "peddled",
  quality = ORDINARY,
): number {
  const amount = Math.min(wanted, roomFor(world, holder, good));
  return transfer(world, reason, good, amount, NONE, holder, amount * (quality - ORDINARY));
}
