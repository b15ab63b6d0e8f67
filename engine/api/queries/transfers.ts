// Queries about goods and coin changing hands.
import { z } from "zod";
import type { SettlementId } from "../../core/ids.ts";
import { daysPassed } from "../../core/time.ts";
import { REASON_NAMES, TRANSFERS_KEPT } from "../../world/goods/ledger.ts";
import { PAYMENT_REASONS, PAYMENTS_KEPT } from "../../world/money/money.ts";
import type { World } from "../../world/world.ts";
import { defineQuery } from "../definition.ts";
import { id, page, pageSchema, paging, scope, settlementsIn } from "../paging.ts";
import { amountOf, mention } from "../wording/names.ts";
import { asSentence, say, textOf, type Values } from "../wording/phrases.ts";
import { clockAt } from "../wording/times.ts";
import { parts } from "./shapes.ts";

interface Entry {
  readonly number: number;
  readonly tick: number;
  readonly amount: number;
  readonly from: number;
  readonly to: number;
}

const entry = z.object({
  number: z.int().describe("Its place in its settlement's books, from 1."),
  tick: z.int(),
  day: z.int(),
  time: z.string(),
  amount: z.int(),
  from: id.optional(),
  to: id.optional(),
  text: z.string(),
  parts,
});

const filters = z.strictObject({
  ...scope,
  about: id.optional().describe("Only those from or to this id."),
  ...paging,
});

function latest<Each extends Entry>(
  world: World,
  { settlement, about }: z.output<typeof filters>,
  booksOf: (id: SettlementId) => Each[],
): Each[] {
  return settlementsIn(world, settlement)
    .flatMap(booksOf)
    .filter(({ from, to }) => about === undefined || from === about || to === about)
    .sort((first, second) => second.tick - first.tick);
}

function snapshotOf(
  world: World,
  { number, tick, amount, from, to }: Entry,
  text: string,
  values: Values,
): z.output<typeof entry> {
  const party = (id: number) => (world.settlements.find(id) ? say(world.catalog, "name.treasury") : mention(world, id));
  const parts = asSentence(say(world.catalog, text, { from: party(from), to: party(to), ...values }));
  return {
    number,
    tick,
    day: daysPassed(tick) + 1,
    time: clockAt(tick).time,
    amount,
    from: from || undefined,
    to: to || undefined,
    text: textOf(parts),
    parts,
  };
}

const transfers = defineQuery({
  name: "goods.transfers",
  since: 1,
  description: `Goods changing hands, newest first. In a shortfall nothing moved. Each settlement keeps its latest ${TRANSFERS_KEPT}.`,
  example: `for _, transfer in ipairs(query.goods.transfers({ good = "food", limit = 5 }).items) do\n  print(transfer.text)\nend`,
  arguments: filters.extend({ good: z.string().optional().describe("Only this good or group.") }),
  result: pageSchema(entry.extend({ reason: z.enum(REASON_NAMES), good: z.string() }).meta({ title: "Transfer" })),
  run(world, given) {
    const all = latest(world, given, (settlement) => world.goods.ledger.recent(settlement));
    const wanted = all.filter(
      ({ good }) => given.good === undefined || world.catalog.wares.find(given.good)?.has(good),
    );
    return page(wanted, given, ({ reason, good, ...rest }) => ({
      ...snapshotOf(world, rest, `transfer.${reason}`, { goods: amountOf(good, rest.amount) }),
      reason,
      good: good.id,
    }));
  },
});

const payments = defineQuery({
  name: "money.payments",
  since: 1,
  description: `Coin changing hands, with barter and gifts, newest first. Each settlement keeps its latest ${PAYMENTS_KEPT}.`,
  example: `for _, payment in ipairs(query.money.payments({ limit = 5 }).items) do\n  print(payment.reason, payment.text)\nend`,
  arguments: filters,
  result: pageSchema(entry.extend({ reason: z.enum(PAYMENT_REASONS) }).meta({ title: "Payment" })),
  run(world, given) {
    const all = latest(world, given, (settlement) => world.money.recent(settlement));
    return page(all, given, ({ reason, ...rest }) => ({
      ...snapshotOf(world, rest, `payment.${reason}`, { coins: say(world.catalog, "coins", { count: rest.amount }) }),
      reason,
    }));
  },
});

const purses = defineQuery({
  name: "money.totals",
  since: 1,
  description: "Where the coin is.",
  example: `local coins = query.money.totals({})\nprint(coins.treasury, coins.total)`,
  arguments: z.strictObject(scope),
  result: z
    .object({
      treasury: z.int(),
      homes: z.int(),
      wallets: z.int(),
      workshops: z.int().describe("Building sites too."),
      total: z.int(),
    })
    .meta({ title: "Coins" }),
  run(world, given) {
    const held = (holdersIn: (settlement: SettlementId) => readonly number[]) =>
      settlementsIn(world, given.settlement)
        .flatMap(holdersIn)
        .reduce((sum, holder) => sum + world.money.held(holder), 0);
    const coins = {
      treasury: held((id) => [id]),
      homes: held((id) => world.households.in(id)),
      wallets: held((id) => world.people.residentsOf(id)),
      workshops: held((id) => world.buildings.allIn(id)),
    };
    return { ...coins, total: coins.treasury + coins.homes + coins.wallets + coins.workshops };
  },
});

export const transferQueries = [transfers, payments, purses];
