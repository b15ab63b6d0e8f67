// Checking what a caravan is asked to do, for the command that sends it and the query that forecasts it.
import { z } from "zod";
import type { Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import type { Values } from "../../api/phrases.ts";
import type { Point } from "../../core/geometry.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { standingRoom } from "../../kernel/travel/footing.ts";
import { amountOf, mention } from "../../kernel/vocabulary/names.ts";
import { impossible, notFound, rejection, unknown } from "../../kernel/vocabulary/rejections.ts";
import { checkCompany, type Company, companyArguments } from "../expeditions/requests.ts";
import { areKin } from "../highways/neighbours.ts";
import { contractBetween } from "./contract-course.ts";
import type { Contract } from "./contracts.ts";
import { bidOn, partsWith } from "./dealing.ts";
import type { Lot } from "./markets.ts";
import { stopsBetween } from "./network.ts";
import { whyNotSettle } from "./outposts.ts";
import { haggle, lotOf, marginFor, pricedAs, worthIn } from "./prices.ts";
import { priceByStock, spareIn } from "./stores.ts";
import { tollsAlong } from "./tolls.ts";
import type { World } from "./world.ts";

const amounts = z.record(z.string(), z.int().min(1).max(100_000)).default({});

export const caravanArguments = z.strictObject({
  ...companyArguments,
  to: id.describe("A town, or one of the player's outposts."),
  sell: amounts.describe(
    "By good: what is taken from the stores. What is owed on a contract there is handed over first.",
  ),
  buy: amounts.describe("By good."),
});

export function tradeRefusal(world: World, code: Rejection["code"], text: string, values: Values = {}): Rejection {
  return rejection(world, code, `trade.refusal.${text}`, values);
}

export type Load = (readonly [Good, number])[];

/** In the content's order, so that nothing depends on the order of a Lua table. */
export function checkLoad(world: World, byId: Readonly<Record<string, number>>): Load | Rejection {
  const { goods, tuning } = world.catalog;
  const stray = Object.keys(byId).find((each) => !goods.find(each));
  if (stray !== undefined) return unknown(world, "rejection.good.unknown", stray, goods);
  const load = goods.all.filter((good) => Object.hasOwn(byId, good.id)).map((good) => [good, byId[good.id]] as const);
  const mass = massOf(load);
  return mass > tuning.region.cart_mass
    ? tradeRefusal(world, "out_of_range", "heavy", { mass, most: tuning.region.cart_mass })
    : load;
}

export function massOf(load: Load): number {
  return Math.ceil(load.reduce((sum, [good, amount]) => sum + good.mass * amount, 0));
}

export function idsOf(load: Load): Record<string, number> {
  return Object.fromEntries(load.map(([{ id }, amount]) => [id, amount]));
}

export function refuseLoading(world: World, master: PersonId, load: Load): Rejection | undefined {
  const home = world.settlements.players().id;
  const a = mention(world, master);
  if (world.caravans.outFrom(home).some((caravan) => caravan.master === master))
    return tradeRefusal(world, "impossible", "busy", { a });
  if (isAfield(world, master)) return tradeRefusal(world, "impossible", "away", { a });
  const short = load.find(([good, amount]) => spareIn(world, home, good) < amount);
  return short && tradeRefusal(world, "impossible", "stores", { goods: amountOf(...short) });
}

export interface Forecast {
  /** At today's prices. */
  readonly earns: number;
  readonly spends: number;
  readonly tolls: number;
  /** What it takes from the treasury. */
  readonly purse: number;
}

/** Goods that are priced together move each other's price, so one running lot is kept for them all. */
export function forecast(world: World, to: SettlementId, sells: Load, buys: Load): Forecast | Rejection {
  const home = world.settlements.players().id;
  const isFree = areKin(world, home, to);
  const margin = marginFor(world, to, home);
  const town = mention(world, to);
  const moved = new Map<Ware, number>();
  const lotFor = (good: Good): Lot => {
    const [stock, wanted] = lotOf(world, to, pricedAs(world, good));
    return [stock + (moved.get(pricedAs(world, good)) ?? 0), wanted];
  };
  const move = (good: Good, by: number) =>
    moved.set(pricedAs(world, good), (moved.get(pricedAs(world, good)) ?? 0) + by);
  const contract = contractBetween(world, to, home);
  let owed = contract ? contract.amount - contract.delivered : 0;
  let onContract = 0;
  let earns = 0;
  let spends = 0;
  for (const [good, amount] of sells) {
    const handed = contract && world.catalog.wares.get(contract.ware).has(good) ? Math.min(owed, amount) : 0;
    owed -= handed;
    onContract += contract ? (contract.coins * handed) / contract.amount : 0;
    move(good, handed);
    const deal = isFree
      ? { amount: amount - handed, coins: 0 }
      : bidOn(
          world,
          lotFor(good),
          worthIn(world, to, good) * priceByStock(world, home, good),
          amount - handed,
          margin,
          Infinity,
        );
    const goods = amountOf(good, amount - handed);
    if (deal.amount < amount - handed) return tradeRefusal(world, "impossible", "glut", { town, goods });
    earns += deal.coins;
    if (earns > world.money.held(to)) return tradeRefusal(world, "impossible", "poor", { town, goods });
    move(good, deal.amount);
  }
  for (const [good, amount] of buys) {
    if (Math.min(spareIn(world, to, good), partsWith(world, pricedAs(world, good), lotFor(good))) < amount)
      return tradeRefusal(world, "impossible", "sold_out", { town, goods: amountOf(good, amount) });
    spends += isFree
      ? 0
      : haggle(world, "buy", worthIn(world, to, good) * priceByStock(world, to, good), lotFor(good), amount, margin)
          .coins;
    move(good, -amount);
  }
  earns += Math.floor(onContract);
  const tolls = tollsAlong(world, home, stopsBetween(world, home, to) ?? []);
  const treasury = world.money.held(home);
  const needed = (factor: number) => Math.max(0, Math.ceil(factor * spends) + tolls - earns);
  if (needed(1) > treasury) return tradeRefusal(world, "impossible", "coins", { coins: needed(1), treasury });
  const { purse_margin } = world.catalog.tuning.trade.caravans;
  return {
    earns,
    spends,
    tolls,
    purse: Math.min(treasury, Math.max(tolls, needed(purse_margin))),
  };
}

export interface CaravanPlan extends Forecast, Company {
  readonly to: SettlementId;
  readonly sells: Load;
  readonly buys: Load;
}

export function checkCaravan(world: World, given: z.output<typeof caravanArguments>): CaravanPlan | Rejection {
  const home = world.settlements.players().id;
  const { to } = given;
  if (!world.settlements.has(to) || to === home) return notFound(world, "rejection.settlement.not_found");
  if (!stopsBetween(world, home, to)) return tradeRefusal(world, "impossible", "no_road");
  const [sells, buys] = [checkLoad(world, given.sell), checkLoad(world, given.buy)];
  if (!Array.isArray(sells)) return sells;
  if (!Array.isArray(buys)) return buys;
  const company = checkCompany(world, given, standingRoom(world, to));
  if ("code" in company) return company;
  if (sells.length + buys.length === 0) return tradeRefusal(world, "impossible", "nothing");
  const outcome = refuseLoading(world, company.person, sells) ?? forecast(world, to, sells, buys);
  return "code" in outcome ? outcome : { ...outcome, ...company, to, sells, buys };
}

export function refuseSite(world: World, site: Point): Rejection | undefined {
  const isSeen =
    site.x >= 0 &&
    site.y >= 0 &&
    world.charts.groundSeenAt(world.settlements.players().id, site.x, site.y) !== undefined;
  const reason = isSeen ? whyNotSettle(world, site) : "unseen";
  return reason === undefined ? undefined : impossible(world, `outpost.refusal.${reason}`);
}

export function refuseContract(world: World, { buyer, state }: Contract): Rejection | undefined {
  const home = world.settlements.players().id;
  const values = { town: mention(world, buyer) };
  if (state !== "offered") return tradeRefusal(world, "stale", "taken");
  return world.contracts.trust(buyer, home) < world.catalog.tuning.trade.contracts.trust.least
    ? tradeRefusal(world, "impossible", "distrusted", values)
    : undefined;
}
