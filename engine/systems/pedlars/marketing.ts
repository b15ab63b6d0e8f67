// How a village deals with a pedlar when the player does not: it sells some surplus, and buys what it is short of.
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { spareIn } from "../trade/stores.ts";
import { blockerOf } from "../work/blockers.ts";
import { isGoodForbidden } from "../work/permission.ts";
import { bidFor, billOf, buy, goodsOfLand, mostBuyable, mostSellable, sell } from "./dealing.ts";
import type { World } from "./world.ts";

/** The grown-ups who go without such gear. Only those who carry a weapon miss one. */
function peopleWithout(world: World, settlement: SettlementId, { id, equips }: Good): number {
  if (!equips) return 0;
  return world.people
    .residentsOf(settlement)
    .filter((person) => isGrown(world, person) && !world.workers.wearing(person, equips.slot, world.agenda.tick))
    .filter((person) => equips.slot !== "weapon" || world.people.profession(person).carries === id).length;
}

/** How many more of a good the village has a use for. */
export function wantOf(world: World, settlement: SettlementId, good: Good): number {
  const { catalog } = world;
  const stored = (goods: readonly Good[]) => goods.reduce((sum, each) => sum + spareIn(world, settlement, each), 0);
  const slot = good.equips?.slot;
  if (slot) {
    const alike = catalog.goods.all.filter(({ equips }) => equips?.slot === slot);
    return Math.max(0, peopleWithout(world, settlement, good) - stored(alike));
  }
  if (good.heals) return Math.max(0, catalog.tuning.pedlars.village.keeps_doses - stored([good]));
  const isShort = Object.keys(world.assessments.of(settlement).shortages).some((id) => catalog.wares.get(id).has(good));
  const holdsUpWork = world.work.jobsIn(settlement).some((job) => {
    const blocker = job.isStalled && (job.kind === "project" || job.kind === "craft") && blockerOf(world, job);
    return blocker && blocker.cause === "nothing" && blocker.ware?.has(good);
  });
  return isShort || holdsUpWork ? Infinity : 0;
}

function canSpare(world: World, settlement: SettlementId, good: Good): boolean {
  const { wares, tuning } = world.catalog;
  const isInput = (building: BuildingId) => world.buildings.bins(building).ofGood[good.index]?.role === "input";
  if (world.buildings.standingIn(settlement).some(isInput)) return false;
  if (wares.food.has(good) || good.nourishes_raw !== undefined)
    return (
      stockOf(world, settlement, wares.food).stored >=
      tuning.pedlars.village.keeps_food_days * mealsPerDay(world, settlement)
    );
  return !wares.of(good).isEssential && wantOf(world, settlement, good) === 0;
}

export function dealUnbidden(world: World, settlement: SettlementId): void {
  const { village } = world.catalog.tuning.pedlars;
  const enough = village.sells_below * world.people.residentsOf(settlement).length;
  for (const good of goodsOfLand(world, settlement, "rich")) {
    const stall = world.stalls.in(settlement);
    if (!stall || world.money.held(settlement) >= enough || !canSpare(world, settlement, good)) continue;
    const surplus = Math.floor(village.sells * spareIn(world, settlement, good));
    const amount = Math.min(surplus, mostSellable(world, settlement, stall, good));
    if (billOf("sell", bidFor(world, settlement, stall, good), amount) > 0)
      sell(world, settlement, stall, good, amount);
  }
  const kept = Math.ceil((1 - village.spends) * world.money.held(settlement));
  for (const good of goodsOfLand(world, settlement, "lacking")) {
    const stall = world.stalls.in(settlement);
    if (!stall || isGoodForbidden(world, settlement, good)) continue;
    const funds = world.money.held(settlement) - kept;
    const amount = Math.min(wantOf(world, settlement, good), mostBuyable(world, stall, good, funds));
    if (amount > 0) buy(world, settlement, stall, good, amount);
  }
}
