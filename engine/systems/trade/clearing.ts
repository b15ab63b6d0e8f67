// Striking the goods that the content no longer has from markets, contracts and caravans' lists.
import { withoutFormer } from "../../catalog/catalog.ts";
import { isOpenContract, lapseContract } from "./contract-course.ts";
import type { World } from "./world.ts";

export function clearDealings(world: World): void {
  const { wares, goods, groups } = world.catalog;
  if (goods.former.length + groups.former.length === 0) return;
  for (const { id: settlement } of world.settlements.all()) {
    const { lots, dear } = world.markets.of(settlement);
    if (Object.keys(lots).length > 0)
      world.markets.amend(settlement, { lots: withoutFormer(lots, wares), dear: withoutFormer(dear, wares) });
    for (const contract of world.contracts.madeBy(settlement))
      if (isOpenContract(contract) && wares.isFormer(contract.ware)) lapseContract(world, contract);
  }
  for (const { id, buys } of world.caravans.all) world.caravans.amend(id, { buys: withoutFormer(buys, wares) });
}
