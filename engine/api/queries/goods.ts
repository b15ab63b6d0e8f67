// Queries about stocks, and the transfers that made them.
import { z } from "zod";
import type { Good } from "../../catalog/catalog.ts";
import type { SettlementId } from "../../core/ids.ts";
import { capacityFor } from "../../rules/common/transfers.ts";
import { REASON_NAMES, TRANSFERS_KEPT } from "../../world/goods/ledger.ts";
import type { World } from "../../world/world.ts";
import { defineQuery } from "../definition.ts";
import { id, page, pageSchema, paging, scope, settlementsIn } from "../paging.ts";
import { amountOf, mention } from "../wording/names.ts";
import { asSentence, say, textOf } from "../wording/phrases.ts";
import { clockAt } from "../wording/times.ts";
import { parts } from "./shapes.ts";

const stock = z
  .object({
    good: z.string().describe("Its id."),
    name: z.string(),
    icon: z.string(),
    stored: z.int().describe("In stores. What lies on a site or by a fire is not counted."),
    reserved: z.int().describe("Of `stored`, what haulers are on their way to fetch."),
    available: z.int().describe("`stored` less `reserved`."),
    carried: z.int(),
    capacity: z.int().describe("What the stores could hold."),
  })
  .meta({ title: "Stock" });

function stockOf(world: World, settlements: readonly SettlementId[], good: Good): z.output<typeof stock> {
  const totals = { stored: 0, reserved: 0, carried: 0, capacity: 0 };
  for (const settlement of settlements) {
    for (const person of world.people.residentsOf(settlement)) totals.carried += world.goods.held(person, good);
    for (const building of world.buildings.standingIn(settlement)) {
      if (!world.buildings.kind(building).stores?.[good.id]) continue;
      const held = world.goods.held(building, good);
      totals.stored += held;
      totals.reserved += Math.min(held, world.claims.reserved(building, good));
      totals.capacity += capacityFor(world, building, good);
    }
  }
  return { good: good.id, name: good.name, icon: good.icon, ...totals, available: totals.stored - totals.reserved };
}

const transfer = z
  .object({
    number: z.int().describe("Its place in its settlement's ledger, from 1."),
    tick: z.int(),
    time: z.string(),
    reason: z.enum(REASON_NAMES),
    good: z.string(),
    amount: z.int().describe("For a shortfall, what was wanted. Nothing moved."),
    from: id.optional(),
    to: id.optional(),
    text: z.string(),
    parts,
  })
  .meta({ title: "Transfer" });

export const goodsQueries = [
  defineQuery({
    name: "goods.list",
    since: 1,
    description: "How much there is of each good.",
    example: `for _, stock in ipairs(query.goods.list({}).items) do\n  print(stock.name, stock.available)\nend`,
    arguments: z.strictObject({ ...scope, ...paging }),
    result: pageSchema(stock),
    run: (world, given) =>
      page(world.catalog.goods.all, given, (good) => stockOf(world, settlementsIn(world, given.settlement), good)),
  }),
  defineQuery({
    name: "goods.get",
    since: 1,
    description: "How much there is of one good, or nil if the id names none.",
    example: `print(query.goods.get({ id = "wood" }).stored)`,
    arguments: z.strictObject({ id: z.string(), ...scope }),
    result: stock.optional(),
    run(world, given) {
      const good = world.catalog.goods.find(given.id);
      return good && stockOf(world, settlementsIn(world, given.settlement), good);
    },
  }),
  defineQuery({
    name: "goods.transfers",
    since: 1,
    description: `Goods changing hands, newest first. Each settlement keeps its latest ${TRANSFERS_KEPT}.`,
    example: `for _, transfer in ipairs(query.goods.transfers({ limit = 5 }).items) do\n  print(transfer.text)\nend`,
    arguments: z.strictObject({
      ...scope,
      about: id.optional().describe("Only those from or to this person or place."),
      ...paging,
    }),
    result: pageSchema(transfer),
    run(world, given) {
      const transfers = settlementsIn(world, given.settlement)
        .flatMap((settlement) => world.goods.ledger.recent(settlement))
        .filter(({ from, to }) => given.about === undefined || from === given.about || to === given.about)
        .sort((first, second) => second.tick - first.tick);
      return page(transfers, given, ({ number, tick, reason, good, amount, from, to }) => {
        const values = { from: mention(world, from), to: mention(world, to), goods: amountOf(good, amount) };
        const parts = asSentence(say(world.catalog, `transfer.${reason}`, values));
        const ends = { from: from || undefined, to: to || undefined };
        return {
          number,
          tick,
          time: clockAt(tick).time,
          reason,
          good: good.id,
          amount,
          ...ends,
          text: textOf(parts),
          parts,
        };
      });
    },
  }),
];
