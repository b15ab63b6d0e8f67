// Goods add up across sources, carriers, stores and sinks, and coin across every purse.
import { rising } from "../../core/sorted-ids.ts";
import type { Good } from "../content/kinds.ts";
import type { DepotKind } from "./depots.ts";
import type { Reason } from "./ledger.ts";
import { ORDINARY } from "../content/goods-schema.ts";
import type { World } from "./world.ts";

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

function* auditGood(world: World, good: Good, yielded: number): Iterable<string> {
  const { goods } = world;
  const settlements = world.settlements.all();
  const held = sum(goods.holders, (holder) => goods.held(holder, good));
  const expected = sum(
    settlements,
    ({ id }) => goods.ledger.flow(id, "enters", good) - goods.ledger.flow(id, "leaves", good),
  );
  if (held !== expected) yield `${held} ${good.id} are held, but the ledger accounts for ${expected}`;
  const merit = sum(goods.holders, (holder) => goods.merit(holder, good));
  if (merit !== goods.meritInWorld(good))
    yield `the ${good.id} that are held have ${merit} merit, but ${goods.meritInWorld(good)} is accounted for`;
  for (const holder of goods.holders)
    if (Math.abs(goods.merit(holder, good)) > ORDINARY * Math.abs(goods.held(holder, good)))
      yield `the ${good.id} of ${holder} have an impossible quality`;
  const harvested = sum(settlements, ({ id }) => goods.ledger.total(id, "harvested", good));
  if (yielded !== harvested) yield `sources gave ${yielded} ${good.id}, but ${harvested} were harvested`;
  for (const holder of goods.holders)
    if (goods.held(holder, good) < 0) yield `${holder} holds ${goods.held(holder, good)} ${good.id}`;
}

export function* auditGoods(world: World): Iterable<string> {
  const { sources, goods, buildings } = world;
  const yields = sources.yields();
  for (const good of world.catalog.goods.all) yield* auditGood(world, good, yields.get(good.id) ?? 0);
  for (const good of world.catalog.goods.former)
    if (goods.holders.some((holder) => goods.held(holder, good) !== 0))
      yield `${good.id} is held, and the content lacks it`;
  for (const holder of goods.holders)
    if (buildings.has(holder) && !buildings.exists(holder)) yield `building ${holder} is gone and can still hold goods`;
}

export function* auditCoin({ money, settlements, people, buildings }: World): Iterable<string> {
  const held = sum(money.holders, (holder) => money.held(holder));
  const brought = sum(settlements.all(), ({ id }) => money.imported(id));
  if (held !== brought) yield `${held} coins are held, but ${brought} came into the world`;
  for (const holder of money.holders) {
    const isGone =
      (people.has(holder) && !people.isAlive(holder)) || (buildings.has(holder) && !buildings.exists(holder));
    if (money.held(holder) < 0 || (isGone && money.held(holder) > 0))
      yield `${holder} holds ${money.held(holder)} coins, and should not`;
  }
}

export function* auditCarriage({ catalog, settlements, goods }: World): Iterable<string> {
  const everywhere = settlements.all();
  for (const good of catalog.goods.all) {
    const total = (reason: Reason) => everywhere.reduce((sum, { id }) => sum + goods.ledger.total(id, reason, good), 0);
    if (total("exported") !== total("imported"))
      yield `${total("exported")} ${good.id} were exported, but ${total("imported")} imported`;
  }
}

/** For depots that last only as long as what they are for. `inUse` are the ids of those that should exist. */
export function* auditDepots({ depots }: World, kind: DepotKind, inUse: readonly number[]): Iterable<string> {
  const existing = depots.all.filter((depot) => depot.kind === kind).map(({ id }) => id);
  if (inUse.toSorted(rising).join() !== existing.join())
    yield `the depots of the kind ${kind} are not those that are in use`;
}
