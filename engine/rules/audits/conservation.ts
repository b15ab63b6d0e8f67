// Goods add up across sources, carriers, stores and sinks.
import type { Good } from "../../catalog/catalog.ts";
import { REASON_NAMES, REASONS, type Reason } from "../../world/goods/ledger.ts";
import type { World } from "../../world/world.ts";
import { capacityFor } from "../common/transfers.ts";

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

function* auditGood(world: World, good: Good): Iterable<string> {
  const { goods, sources } = world;
  const settlements = world.settlements.all();
  const total = (reason: Reason) => sum(settlements, ({ id }) => goods.ledger.total(id, reason, good));
  const flow = (way: string) => sum(REASON_NAMES, (reason) => (REASONS[reason] === way ? total(reason) : 0));

  const held = sum(goods.holders, (holder) => goods.held(holder, good));
  const expected = flow("enters") - flow("leaves");
  if (held !== expected) yield `${held} ${good.id} are held, but the ledger accounts for ${expected}`;

  const yielded = sum(sources.ids, (id) => (sources.kind(id).good === good.id ? sources.yielded(id) : 0));
  if (yielded !== total("harvested"))
    yield `sources gave ${yielded} ${good.id}, but ${total("harvested")} were harvested`;

  for (const holder of goods.holders) {
    const amount = goods.held(holder, good);
    const capacity = world.buildings.has(holder) ? capacityFor(world, holder, good) : good.load;
    if (amount < 0 || amount > capacity) yield `${holder} holds ${amount} ${good.id}, and has room for ${capacity}`;
  }
}

export function* auditGoods(world: World): Iterable<string> {
  for (const good of world.catalog.goods.all) yield* auditGood(world, good);
}
