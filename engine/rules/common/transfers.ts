// Moving goods. Each function moves as much as really can move, and returns how much that was.
import type { Good } from "../../catalog/catalog.ts";
import { amountOf } from "../../catalog/holdings.ts";
import { NONE, type BuildingId, type HolderId, type PersonId, type SourceId } from "../../core/ids.ts";
import type { Reason } from "../../world/goods/ledger.ts";
import type { World } from "../../world/world.ts";

function transfer(world: World, reason: Reason, good: Good, amount: number, from: number, to: number): number {
  if (amount <= 0) return 0;
  const party = from === NONE ? to : from;
  const settlement = world.people.has(party) ? world.people.settlement(party) : world.places.settlement(party);
  world.goods.transfer(settlement, { tick: world.agenda.tick, reason, good, amount, from, to });
  if (world.buildings.has(from)) world.signals.emit({ type: "stock_changed", building: from, reason });
  if (world.buildings.has(to)) world.signals.emit({ type: "stock_changed", building: to, reason });
  return amount;
}

/** How much of a good a building is meant to hold: as a site, as a hearth or as a store. */
export function capacityFor(world: World, building: BuildingId, good: Good): number {
  const { materials, capacities } = world.catalog.holdings[world.buildings.kind(building).index];
  return amountOf(world.buildings.isFinished(building) ? capacities : materials, good);
}

export function roomFor(world: World, holder: HolderId, good: Good): number {
  const capacity = world.buildings.has(holder) ? capacityFor(world, holder, good) : good.load;
  return Math.max(0, capacity - world.goods.held(holder, good));
}

/** What a store holds that nobody but `asker` has reserved. */
export function available(world: World, store: BuildingId, good: Good, asker: PersonId): number {
  return Math.max(0, world.goods.held(store, good) - world.claims.reserved(store, good, asker));
}

/** What they cannot carry stays at the source. */
export function harvest(world: World, person: PersonId, source: SourceId, wanted: number): number {
  const good = world.catalog.goods.get(world.sources.kind(source).good);
  const taken = world.sources.take(source, world.agenda.tick, Math.min(wanted, roomFor(world, person, good)));
  if (taken === 0) transfer(world, "shortfall", good, wanted, source, person);
  return transfer(world, "harvested", good, taken, source, person);
}

export function withdraw(world: World, person: PersonId, store: BuildingId, good: Good, wanted: number): number {
  const amount = Math.min(wanted, available(world, store, good, person), roomFor(world, person, good));
  if (amount === 0) transfer(world, "shortfall", good, wanted, store, person);
  return transfer(world, "withdrawn", good, amount, store, person);
}

/** What does not fit stays in their hands. */
export function deposit(world: World, person: PersonId, building: BuildingId, good: Good): number {
  const amount = Math.min(world.goods.held(person, good), roomFor(world, building, good));
  return transfer(world, "deposited", good, amount, person, building);
}

export function give(world: World, giver: PersonId, taker: PersonId, good: Good, wanted: number): number {
  const amount = Math.min(wanted, world.goods.held(giver, good), roomFor(world, taker, good));
  return transfer(world, "given", good, amount, giver, taker);
}

export function useUp(
  world: World,
  holder: HolderId,
  good: Good,
  wanted: number,
  reason: "eaten" | "burnt" | "built" | "lost",
): number {
  return transfer(world, reason, good, Math.min(wanted, world.goods.held(holder, good)), holder, NONE);
}

/** Goods from outside the world: what settlers start with, and development commands. */
export function grant(world: World, holder: HolderId, good: Good, wanted: number): number {
  return transfer(world, "granted", good, Math.min(wanted, roomFor(world, holder, good)), NONE, holder);
}

export function carriedFood(world: World, person: PersonId): Good | undefined {
  for (const good of world.catalog.goods.all) {
    if (good.nourishes && world.goods.held(person, good) > 0) return good;
  }
  return undefined;
}
