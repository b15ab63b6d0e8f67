// A town's order for what it lacks: offered with its price put by, agreed, and then kept or broken.
import { leastBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { closeDepot, openDepot } from "../../kernel/goods/depot-opening.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { doDeed } from "../towns/news.ts";
import { noteDealing } from "./accounts.ts";
import type { Caravan } from "./caravans.ts";
import type { Contract } from "./contracts.ts";
import { upsetIn } from "./market-days.ts";
import { haggle, worthIn } from "./prices.ts";
import { shopIn } from "./shops.ts";
import { forTheRoad, putInStores } from "./stores.ts";
import type { World } from "./world.ts";

const ENDED_KEPT = 4;

export function isOpenContract({ state }: Contract): boolean {
  return state === "offered" || state === "agreed";
}

function recordContractEvent(
  world: World,
  contract: Contract,
  state: Contract["state"],
  causes: EventId[] = [],
): EventId {
  const { id, buyer, seller, ware, amount, event: earlier } = contract;
  const event = recordIn(world, seller || buyer, `contract.${state}`, {
    good: ware,
    amount,
    subject: buyer,
    causes: [...causes, earlier],
  });
  world.contracts.amend(id, { state, event });
  return event;
}

export function offerContract(world: World, buyer: SettlementId): void {
  const { lots, dear } = world.markets.of(buyer);
  const contracts = world.contracts.madeBy(buyer);
  const coverOf = (id: string) => lots[id][0] / lots[id][1];
  const tuning = world.catalog.tuning.trade.contracts;
  const lacking = Object.keys(lots).filter(
    (id) => lots[id][1] - lots[id][0] >= tuning.smallest_order && coverOf(id) < tuning.ordered_below,
  );
  // What was last asked for waits its turn, so that an order which nobody can fill does not stand for ever.
  const turnOf = (id: string) => contracts.findLastIndex(({ ware }) => ware === id) + coverOf(id);
  const ware = world.catalog.wares.find(leastBy(lacking, turnOf) ?? "");
  if (!ware || contracts.some(isOpenContract)) return;
  const [good] = forTheRoad(ware);
  const most = Math.min(
    lots[ware.id][1] - lots[ware.id][0],
    (tuning.most_of_cart * world.catalog.tuning.region.cart_mass) / good.mass,
  );
  // The premium is less than a market's margin, so nothing is made by delivering and buying back.
  const { amount, coins } = haggle(
    world,
    "sell",
    worthIn(world, buyer, good),
    lots[ware.id],
    Math.floor(most),
    -tuning.premium,
    tuning.most_of_treasury * world.money.held(buyer),
  );
  if (amount < tuning.smallest_order) return;
  for (const { id } of contracts.slice(0, -ENDED_KEPT)) world.contracts.remove(id);
  const id = openDepot(world, "escrow", buyer, buyer);
  const { tick } = world.agenda;
  const contract = world.contracts.add({
    id,
    buyer,
    seller: NONE,
    ware: ware.id,
    amount,
    delivered: 0,
    coins: pay(world, buyer, "put_by", buyer, id, coins),
    state: "offered",
    offeredAt: tick,
    dueAt: tick + tuning.days_to_deliver * TICKS_PER_DAY,
    event: dear[ware.id] ?? NONE,
  });
  recordContractEvent(world, contract, "offered");
}

export function agreeTo(world: World, { id }: Contract, seller: SettlementId): void {
  recordContractEvent(world, world.contracts.amend(id, { seller }), "agreed");
}

/** `doer` is whom towns will hear it of, if the seller is the player's. */
function conclude(
  world: World,
  contract: Contract,
  state: "kept" | "broken",
  doer: PersonId | undefined,
  cause: EventId,
): void {
  const { buyer, seller } = contract;
  const event = recordContractEvent(world, contract, state, [cause]);
  world.contracts.changeTrust(buyer, seller, world.catalog.tuning.trade.contracts.trust[state]);
  closeDepot(world, contract.id, "refund", buyer);
  if (doer !== undefined && world.settlements.get(seller).isPlayers && shopIn(world, buyer))
    doDeed(
      world,
      world.catalog.deeds.get(world.catalog.tuning.region.deeds[state]),
      doer,
      NONE,
      event,
      shopIn(world, buyer)?.keeper,
    );
}

export function contractBetween(world: World, buyer: SettlementId, seller: SettlementId): Contract | undefined {
  return world.contracts.madeBy(buyer).find((each) => each.state === "agreed" && each.seller === seller);
}

/** Each part is paid for as it comes. Returns the coins. */
export function deliverOnContract(world: World, caravan: Caravan): number {
  const contract = contractBetween(world, caravan.to, caravan.from);
  if (!contract) return 0;
  const { id, buyer, amount, coins } = contract;
  const shareOf = (units: number) => Math.floor((coins * units) / amount);
  let { delivered } = contract;
  let paid = 0;
  for (const good of forTheRoad(world.catalog.wares.get(contract.ware))) {
    const part = Math.min(amount - delivered, world.goods.held(caravan.id, good));
    putInStores(world, buyer, good, part, caravan.id);
    const share = pay(world, caravan.from, "agreed", id, caravan.id, shareOf(delivered + part) - shareOf(delivered));
    noteDealing(world, caravan.id, "delivered", buyer, { good, amount: -part, coins: share });
    delivered += part;
    paid += share;
  }
  const now = world.contracts.amend(id, { delivered });
  if (delivered === amount) conclude(world, now, "kept", caravan.master, caravan.log[0]);
  return paid;
}

/** Nobody is to blame, and its price goes back. */
export function lapseContract(world: World, contract: Contract): void {
  recordContractEvent(world, contract, "lapsed");
  closeDepot(world, contract.id, "refund", contract.buyer);
}

export function expireContracts(world: World, buyer: SettlementId): void {
  for (const contract of world.contracts.madeBy(buyer)) {
    if (!isOpenContract(contract) || world.agenda.tick < contract.dueAt) continue;
    if (contract.state === "agreed") {
      const answerable = world.people.residentsOf(contract.seller).find((person) => isGrown(world, person));
      conclude(world, contract, "broken", answerable, upsetIn(world, contract.seller));
      continue;
    }
    lapseContract(world, contract);
  }
}
