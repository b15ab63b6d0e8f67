// Striking what the content no longer has from jobs, orders and plans.
import { withoutFormer } from "../../catalog/catalog.ts";
import { removeJob } from "./review.ts";
import type { World } from "./world.ts";

export function clearOrders(world: World): void {
  const { buildings, wares, trades, recipes } = world.catalog;
  const isWanted =
    (kind: { isFormer(id: string): boolean }) => (id: string, position: number, ids: readonly string[]) =>
      !kind.isFormer(id) && ids.indexOf(id) === position;
  if (!world.catalog.hasFormer) return;
  for (const person of world.preferences.people())
    for (const trade of Object.keys(world.preferences.of(person) ?? {}))
      if (trades.isFormer(trade)) world.preferences.set(person, trade, "usual");
  for (const { id: settlement } of world.settlements.all()) {
    for (const job of [...world.work.jobsIn(settlement)]) {
      if (wares.isFormer(job.ware)) removeJob(world, job);
      else if (trades.isFormer(job.trade) || recipes.isFormer(job.recipe)) {
        for (const worker of [...world.claims.workers(job.id)]) world.claims.release(worker);
        world.work.amend(job, { isOpen: false, isStalled: false, trade: "", recipe: "" });
      }
    }
    const policy = world.orders.of(settlement);
    world.orders.amend(settlement, {
      forbiddenTrades: policy.forbiddenTrades.filter(isWanted(trades)),
      forbiddenWares: policy.forbiddenWares.filter(isWanted(wares)),
      forbiddenBuildings: policy.forbiddenBuildings.filter(isWanted(buildings)),
      sponsored: policy.sponsored.filter(isWanted(buildings)),
    });
    const { proposals, shortages } = world.assessments.of(settlement);
    world.assessments.amend(settlement, {
      proposals: proposals.filter(
        ({ kind, leadsTo, ware, target }) =>
          !wares.isFormer(target) && !buildings.isFormer(kind) && !buildings.isFormer(leadsTo) && !wares.isFormer(ware),
      ),
      shortages: withoutFormer(shortages, wares),
    });
  }
}
