// What a caravan sells and buys at the end of its road.
import type { DepotId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { goodsIn, massIn } from "../../kernel/goods/contents.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { priceByQuality } from "../../kernel/goods/quality.ts";
import { areKin } from "../highways/neighbours.ts";
import { noteDealing } from "./accounts.ts";
import type { Caravan } from "./caravans.ts";
import { deliverOnContract } from "./contract-course.ts";
import type { Lot } from "./markets.ts";
import { appetiteOf, type Deal, haggle, lotOf, marginFor, pricedAs, worthIn } from "./prices.ts";
import { forTheRoad, priceByStock, putInStores, spareIn, takeFromStores } from "./stores.ts";
import type { World } from "./world.ts";

/** What a market would give for up to so many, as far as it has coin and room. */
export function bidOn(world: World, lot: Lot, worth: number, most: number, margin: number, funds: number): Deal {
  const deal = haggle(world, "sell", worth, lot, Math.min(most, appetiteOf(world, lot)), margin, funds);
  const { not_sold_below } = world.catalog.tuning.trade.prices;
  return deal.coins > 0 && deal.coins >= not_sold_below * worth * deal.amount ? deal : { amount: 0, coins: 0 };
}

function bidFor(world: World, market: SettlementId, trader: SettlementId, good: Good, cart: DepotId): Deal {
  const most = world.goods.held(cart, good);
  if (areKin(world, market, trader)) return { amount: most, coins: 0 };
  return bidOn(
    world,
    lotOf(world, market, pricedAs(world, good)),
    worthIn(world, market, good) * priceByQuality(world.catalog, world.goods.quality(cart, good)),
    most,
    marginFor(world, market, trader),
    world.money.held(market),
  );
}

export function partsWith({ catalog }: World, { isEssential }: Ware, [stock, wanted]: Lot): number {
  const { essentials_kept_back } = catalog.tuning.trade.prices;
  return Math.max(0, isEssential ? stock - Math.ceil(essentials_kept_back * wanted) : stock);
}

/** What the market would part with, as far as `funds` go. */
function askFor(
  world: World,
  market: SettlementId,
  trader: SettlementId,
  good: Good,
  most: number,
  funds: number,
): Deal {
  const lot = lotOf(world, market, pricedAs(world, good));
  const spare = Math.min(most, spareIn(world, market, good), partsWith(world, pricedAs(world, good), lot));
  if (areKin(world, market, trader)) return { amount: Math.max(0, spare), coins: 0 };
  return haggle(
    world,
    "buy",
    worthIn(world, market, good) * priceByStock(world, market, good),
    lot,
    spare,
    marginFor(world, market, trader),
    funds,
  );
}

export function roomOnCart(world: World, cart: DepotId, good: Good): number {
  return Math.max(0, Math.floor((world.catalog.tuning.region.cart_mass - massIn(world, cart)) / good.mass));
}

/** Returns the coins that came in and went out. */
export function dealAt(world: World, caravan: Caravan): { earned: number; spent: number } {
  const { id: cart, from, to } = caravan;
  let [earned, spent] = [deliverOnContract(world, caravan), 0];
  for (const good of goodsIn(world, cart)) {
    const { amount, coins } = bidFor(world, to, from, good, cart);
    putInStores(world, to, good, amount, cart);
    const paid = pay(world, from, "traded", to, cart, coins);
    noteDealing(world, cart, "sold", to, { good, amount: -amount, coins: paid });
    earned += paid;
  }
  for (const { ware, amount: most } of world.catalog.wares.amounts(caravan.buys)) {
    let left = most;
    for (const good of forTheRoad(ware)) {
      const { amount, coins } = askFor(
        world,
        to,
        from,
        good,
        Math.min(left, roomOnCart(world, cart, good)),
        world.money.held(cart),
      );
      const taken = takeFromStores(world, to, good, amount, cart);
      const paid = pay(world, from, "traded", cart, to, coins);
      noteDealing(world, cart, "bought", to, { good, amount: taken, coins: -paid });
      left -= taken;
      spent += paid;
    }
  }
  return { earned, spent };
}
