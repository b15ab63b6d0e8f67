// What a pedlar asks and pays, and the deals themselves.
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { pay } from "../../kernel/goods/payments.ts";

import { createGoods, useUp } from "../../kernel/goods/transfers.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { standingRoom } from "../../kernel/travel/footing.ts";
import { takeOff, worthOf } from "../crafts/masterworks.ts";
import { extremesOf } from "../endowments/levels.ts";
import type { Heirloom } from "../families/heirlooms.ts";
import { lotsAt, priceByStock, spareIn } from "../trade/stores.ts";

import type { Stall } from "./stalls.ts";
import type { World } from "./world.ts";

/** Those of its riches that are worth selling, or of its lacks that are worth buying. */
export function goodsOfLand(world: World, settlement: SettlementId, level: "rich" | "lacking"): Good[] {
  const ids = extremesOf(world, settlement, level).flatMap(({ goods }) => goods);
  return world.catalog.goods.all.filter(({ id, price }) => price > 0 && ids.includes(id));
}

/** For one, in coins and hundredths, so that the price that is shown is the one that is paid. */
export function askFor({ catalog }: World, { price }: Good): number {
  return toHundredths(price * catalog.tuning.pedlars.asks);
}

/** For one, in coins and their fraction. 0 for what the pedlar does not want, which includes what is in the pack. */
export function bidFor(world: World, settlement: SettlementId, { pack }: Stall, good: Good): number {
  const { pays_for_riches, pays_for_others } = world.catalog.tuning.pedlars;
  const isRiches = goodsOfLand(world, settlement, "rich").includes(good);
  const factor = good.id in pack ? 0 : isRiches ? pays_for_riches : good.has_quality ? pays_for_others : 0;
  return factor && toHundredths(factor * good.price * priceByStock(world, settlement, good));
}

/** The pedlar keeps the odd part of a coin either way. */
export function billOf(way: "buy" | "sell", each: number, amount: number): number {
  return Math[way === "buy" ? "ceil" : "floor"]((Math.round(100 * each) * amount) / 100);
}

/** As far as the stores, the pedlar's back and the pedlar's purse go. */
export function mostSellable(world: World, settlement: SettlementId, stall: Stall, good: Good): number {
  const each = bidFor(world, settlement, stall, good);
  if (each === 0) return 0;
  const room = world.catalog.tuning.pedlars.most_taken - (stall.taken[good.id] ?? 0);
  let most = Math.max(0, Math.min(spareIn(world, settlement, good), room));
  while (most > 0 && billOf("sell", each, most) > world.money.held(stall.pedlar)) most--;
  return most;
}

export function mostBuyable(world: World, { pack }: Stall, good: Good, funds: number): number {
  let most = pack[good.id] ?? 0;
  while (most > 0 && billOf("buy", askFor(world, good), most) > funds) most--;
  return most;
}

function noteDeal(world: World, { pedlar, event }: Stall, text: string, good: Good, amount: number): void {
  recordAbout(world, "pedlar.dealt", text, [pedlar], { good: good.id, amount, causes: [event] });
}

/** What no store has room for is left by the green. */
export function buy(world: World, settlement: SettlementId, stall: Stall, good: Good, amount: number): void {
  pay(world, settlement, "purchase", settlement, stall.pedlar, billOf("buy", askFor(world, good), amount));
  let left = amount;
  for (const store of world.directories.of(settlement).suppliersOf(world.catalog.wares.of(good)))
    if (world.buildings.bins(store).ofGood[good.index]?.role === "store")
      left -= createGoods(world, store, good, left, "peddled");
  if (left > 0) createGoods(world, heapNear(world, settlement, standingRoom(world, settlement)), good, left, "peddled");
  world.stalls.amend(settlement, { pack: { ...stall.pack, [good.id]: stall.pack[good.id] - amount } });
  noteDeal(world, stall, "pedlar.dealt.bought", good, amount);
}

export function sell(world: World, settlement: SettlementId, stall: Stall, good: Good, amount: number): void {
  const coins = billOf("sell", bidFor(world, settlement, stall, good), amount);
  pay(world, settlement, "purchase", stall.pedlar, settlement, coins);
  let left = amount;
  for (const [store, spare] of lotsAt(world, settlement, good))
    left -= useUp(world, store, good, Math.min(left, spare), "shipped");
  world.stalls.amend(settlement, { taken: { ...stall.taken, [good.id]: (stall.taken[good.id] ?? 0) + amount } });
  noteDeal(world, stall, "pedlar.dealt.sold", good, amount);
}

/** It goes down the road with the pedlar. */
export function sellHeirloom(world: World, { pedlar }: Stall, holder: PersonId, heirloom: Heirloom): void {
  const settlement = world.people.settlement(holder);
  const amount = pay(world, settlement, "purchase", pedlar, settlement, worthOf(world, heirloom));
  takeOff(world, holder, heirloom);
  world.heirlooms.give(holder, heirloom, pedlar);
  recordAbout(world, "heirloom.sold", "heirloom.sold", [holder, pedlar], {
    term: `heirlooms/${heirloom.kind}`,
    amount,
    causes: [heirloom.work?.event ?? NONE],
  });
}
