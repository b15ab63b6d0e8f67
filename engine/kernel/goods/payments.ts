// Coin changing hands, and what happens when someone has none.
import { NONE, type PersonId, type PurseId, type SettlementId } from "../../core/ids.ts";
import type { Good } from "../content/kinds.ts";
import { booksOf } from "./books.ts";
import type { PaymentReason } from "./money.ts";
import type { World } from "./world.ts";

/** Purses and books hold 32 bits. */
const MOST_COIN_BROUGHT = 100_000_000;

/** How much more content and rules may bring into a settlement from nowhere. */
export function roomForCoin({ money }: World, settlement: SettlementId): number {
  return Math.max(0, MOST_COIN_BROUGHT - money.imported(settlement));
}

/** As much as the payer has, and returns how much that was. It is written where it was paid, and in both sides' books. */
export function pay(
  world: World,
  settlement: SettlementId,
  reason: PaymentReason,
  from: PurseId,
  to: PurseId,
  wanted: number,
): number {
  const amount = Math.max(0, Math.min(wanted, world.money.held(from)));
  if (amount === 0) return 0;
  const payment = { tick: world.agenda.tick, reason, amount, from, to };
  world.money.pay(settlement, payment);
  const [payers, payees] = [booksOf(world, from), booksOf(world, to)];
  if (payers !== NONE && payers !== settlement) world.money.write(payers, payment);
  if (payees !== NONE && payees !== settlement && payees !== payers) world.money.write(payees, payment);
  return amount;
}

/** From beyond the frontier. */
export function bringCoin(world: World, settlement: SettlementId, to: PurseId, amount: number): void {
  world.money.pay(settlement, { tick: world.agenda.tick, reason: "brought", amount, from: NONE, to });
}

/** With coin if they have enough, else with work that they have not been paid for, and else it is a gift. */
export function settleUp(world: World, person: PersonId, seller: PurseId, { price }: Good): void {
  const settlement = world.people.settlement(person);
  const purse = [person, world.people.household(person)].find((holder) => world.money.held(holder) >= price);
  if (purse !== undefined) return void pay(world, settlement, "purchase", purse, seller, price);
  const minutes = price * world.catalog.tuning.minutes_per_coin;
  const hasWorkToOffer = world.workers.unpaidMinutes(person) >= minutes;
  if (hasWorkToOffer) world.workers.addUnpaid(person, -minutes);
  world.money.pay(settlement, {
    tick: world.agenda.tick,
    reason: hasWorkToOffer ? "bartered" : "shared",
    amount: 0,
    from: person,
    to: seller,
  });
}
