// A town's shop: what it keeps, when it is open, and what it asks and gives.
import type { Good, Role, TownKind } from "../../catalog/catalog.ts";
import { distance, shifted } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";
import { heapNear } from "../building/heaps.ts";
import { pay } from "../common/payments.ts";
import { positionOf } from "../common/presence.ts";
import { bringForth, carryOver, useUp } from "../common/transfers.ts";
import { nearestSupply } from "../labour/suppliers.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { roleHeldBy, townKindOf } from "./allegiance.ts";
import { dispositionOf } from "./disposition.ts";
import { issueGear, isWithin, officerFor } from "./offices.ts";
import { type Esteem, esteemFor } from "./standing.ts";

/** Factors on a good's price. Those who are thought worse of than these are not served. */
export const TERMS: Readonly<Partial<Record<Esteem, { readonly buy: number; readonly sell: number }>>> = {
  set_against: { buy: 1.25, sell: 0.35 },
  cool: { buy: 1.25, sell: 0.4 },
  neutral: { buy: 1, sell: 0.5 },
  warm: { buy: 0.9, sell: 0.55 },
  friendly: { buy: 0.8, sell: 0.6 },
  staunch: { buy: 0.7, sell: 0.65 },
  devoted: { buy: 0.6, sell: 0.7 },
};
/** An empty shelf fills in this many days. */
const DAYS_TO_RESTOCK = 4;
/** In tiles from the keeper. */
const ACROSS_THE_COUNTER = 6;

export interface Shop {
  readonly town: SettlementId;
  readonly building: BuildingId;
  readonly keeper: PersonId;
  readonly hours: Role["hours"];
  readonly wares: TownKind["wares"];
}

export function shopIn(world: World, town: SettlementId): Shop | undefined {
  const keeper = officerFor(world, town, "sells");
  const [kind, role, building = NONE] = [
    townKindOf(world, town),
    roleHeldBy(world, keeper),
    world.offices.of(keeper)?.building,
  ];
  return kind && role && world.buildings.isFinished(building)
    ? { town, building, keeper, hours: role.hours, wares: kind.wares }
    : undefined;
}

export function termsFor(world: World, { keeper }: Shop, customer: PersonId) {
  return TERMS[esteemFor(dispositionOf(world, keeper, customer))];
}

/** Why it will not serve them now, as the last piece of the text `shop.refusal.<piece>`. */
export function shopRefusal(world: World, shop: Shop, customer: PersonId): string | undefined {
  const { keeper, building, hours } = shop;
  if (!termsFor(world, shop, customer)) return "unwelcome";
  if (!isWithin(hours, world.agenda.tick)) return "shut";
  if (world.whereabouts.place(keeper) !== building || world.whereabouts.isWalking(keeper)) return "unattended";
  return distance(positionOf(world, customer), positionOf(world, keeper)) > ACROSS_THE_COUNTER ? "far" : undefined;
}

/** The shop keeps the odd part of a coin either way. */
export function bill(way: "buy" | "sell", good: Good, amount: number, factor: number): number {
  return Math[way === "buy" ? "ceil" : "floor"]((good.price * amount * Math.round(factor * 100)) / 100);
}

/** The treasury pays. Gear is put on, if they have none of its sort. */
export function buy(
  world: World,
  { town, building }: Shop,
  customer: PersonId,
  good: Good,
  amount: number,
  coins: number,
): void {
  const home = world.people.settlement(customer);
  pay(world, home, "purchase", home, town, coins);
  carryOver(world, "bought", building, customer, good, amount);
  if (!good.equips || world.workers.wearing(customer, good.equips.slot, world.agenda.tick)) return;
  useUp(world, customer, good, 1, "equipped");
  issueGear(world, customer, [good.id]);
}

/** It is left for the town's own carriers to put away. */
export function sell(
  world: World,
  { town, building }: Shop,
  customer: PersonId,
  good: Good,
  amount: number,
  coins: number,
): void {
  const home = world.people.settlement(customer);
  pay(world, home, "purchase", town, home, coins);
  carryOver(
    world,
    "sold",
    customer,
    heapNear(world, town, shifted(world.places.door(building), { x: 2, y: 0 })),
    good,
    amount,
  );
}

/** From the town's own stores where they can spare it, and otherwise from beyond the frontier. */
export function restock(world: KnownWorld, town: SettlementId, days = 1): void {
  const shop = shopIn(world, town);
  if (!shop) return;
  for (const [id, stock] of Object.entries(shop.wares)) {
    const good = world.catalog.goods.get(id);
    const wanted = Math.min(stock - world.goods.held(shop.building, good), Math.ceil((stock * days) / DAYS_TO_RESTOCK));
    const request = { ware: world.catalog.wares.of(good), use: "optional", fewest: 1 } as const;
    const supply = nearestSupply(world, town, world.places.door(shop.building), request, NONE);
    const shelved = supply
      ? carryOver(world, "shelved", supply.building, shop.building, good, Math.min(wanted, supply.spare))
      : 0;
    bringForth(world, shop.building, good, wanted - shelved, "granted");
  }
}

export function stockShop(world: KnownWorld, town: SettlementId): void {
  restock(world, town, DAYS_TO_RESTOCK);
}
