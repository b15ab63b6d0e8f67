// Setting targets, noticing when they are met, and telling the jobs what they ask.
import { leastBy } from "../../core/extremes.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { stockOf } from "../economy/shortages.ts";
import type { Call } from "../work/hooks.ts";
import { reviewSettlement } from "../work/review.ts";
import type { Target } from "./targets.ts";
import type { World } from "./world.ts";

export const LARGEST_TARGET = 100_000;

/** With no amount, the target is lifted. */
export function setTarget(world: World, settlement: SettlementId, ware: Ware, amount: number | undefined): void {
  if (amount === undefined) world.targets.keepOnly(settlement, (target) => target.ware !== ware.id);
  else {
    const isMet = stockOf(world, settlement, ware).stored >= amount;
    const earlier = world.targets.in(settlement).find((target) => target.ware === ware.id);
    const since = earlier?.isMet === isMet ? earlier.since : world.agenda.tick;
    world.targets.set(settlement, { ware: ware.id, amount, isMet, since, wasEverMet: isMet });
  }
  world.signals.emit({ type: "orders_changed", settlement });
}

/** Of those that cover a good, the narrowest decides. */
function targetOf({ catalog }: World, targets: readonly Target[], good: Good): Target | undefined {
  const covering = targets.filter(({ ware }) => catalog.wares.get(ware).has(good));
  return leastBy(covering, ({ ware }) => catalog.wares.get(ware).goods.length);
}

export function callFor(world: World, settlement: SettlementId, ware: Ware, store?: BuildingId): Call | undefined {
  const { wares, tuning } = world.catalog;
  const targets = world.targets.in(settlement);
  const isToOrder = store !== undefined && tuning.targets.stocked_to_order.includes(world.buildings.kind(store).id);
  if (targets.length === 0) return isToOrder ? "enough" : undefined;
  const deciding = ware.goods.map((good) => targetOf(world, targets, good));
  const unmet = deciding.find((target) => target?.isMet === false);
  if (unmet) return wares.get(unmet.ware);
  return isToOrder || deciding.every((target) => target !== undefined) ? "enough" : undefined;
}

export function watchTargets(world: World, settlement: SettlementId, good?: Good): void {
  let hasChanged = false;
  for (const target of world.targets.in(settlement)) {
    const ware = world.catalog.wares.get(target.ware);
    if (good && !ware.has(good)) continue;
    const enough = target.amount * (target.isMet ? world.catalog.tuning.targets.resumes_below : 1);
    const isMet = stockOf(world, settlement, ware).stored >= enough;
    if (isMet === target.isMet) continue;
    if (isMet && !target.wasEverMet)
      recordIn(world, settlement, "goods.target_met", { good: ware.id, amount: target.amount });
    world.targets.set(settlement, { ...target, isMet, since: world.agenda.tick, wasEverMet: true });
    hasChanged = true;
  }
  if (hasChanged) reviewSettlement(world, { settlement });
}

export function watchStock(world: World, { building, good }: { building: BuildingId; good: Good }): void {
  watchTargets(world, world.places.settlement(building), good);
}

/** Two goods that have been made one leave two targets, of which the first stands. */
export function clearTargets({ targets, catalog }: World): void {
  for (const settlement of targets.settlements()) {
    const ids = targets.in(settlement).map(({ ware }) => ware);
    targets.keepOnly(
      settlement,
      ({ ware }, position) => !catalog.wares.isFormer(ware) && ids.indexOf(ware) === position,
    );
  }
}

export function* auditTargets({ targets, catalog }: World): Iterable<string> {
  for (const settlement of targets.settlements())
    for (const { ware } of targets.in(settlement))
      if (!catalog.wares.find(ware)) yield `settlement ${settlement} has a target for ${ware}, which is no good`;
}
