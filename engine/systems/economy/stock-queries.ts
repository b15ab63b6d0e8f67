// Queries about how much there is of each good, where it is, and how long it will last.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging, scope } from "../../api/paging.ts";
import { inSentence, sentence } from "../../api/phrases.ts";
import { greatestBy } from "../../core/extremes.ts";
import type { BuildingId, HolderId, SettlementId } from "../../core/ids.ts";
import { daysPassed, TICKS_PER_DAY } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { holdersIn } from "../../kernel/goods/books.ts";
import { type Day, DAYS_KEPT } from "../../kernel/goods/daybook.ts";
import { type Reason, REASON_NAMES, REASONS } from "../../kernel/goods/ledger.ts";
import { suppliesOthers } from "../../kernel/perception/directory.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { mention, titleOf } from "../../kernel/vocabulary/names.ts";
import { blockerOf } from "../work/blockers.ts";
import { blockerText } from "../work/job-words.ts";
import { isGoodForbidden } from "../work/permission.ts";
import { bottleneckOf, BOTTLENECKS } from "./bottlenecks.ts";
import { mealsPerDay, stockOf } from "./shortages.ts";
import type { World } from "./world.ts";

/** Rates are means over this many days. */
const RECENT_DAYS = 3;
const MOST_PLACES = 30;

const stock = z
  .object({
    good: z.string().describe("The id of a good or a group."),
    name: z.string(),
    icon: z.string(),
    essential: z.boolean(),
    known: z.boolean().describe("Whether there has ever been any here."),
    forbidden: z.boolean(),
    total: z.int().describe("`stored`, `carried`, `buffered` and `committed` together."),
    stored: z.int().describe("In stores, on heaps, and finished at workshops."),
    reserved: z.int().describe("Of `stored`, what people are on their way to fetch."),
    available: z.int().describe("`stored` less `reserved`."),
    carried: z.int().describe("In hand, and on carts."),
    buffered: z.int().describe("Waiting to be used in homes, hearths and workshops."),
    committed: z.int().describe("On building sites."),
    capacity: z.int().describe("What the stores that take it could hold."),
    gained_per_day: z.number(),
    used_per_day: z.number(),
    days_left: z.number().optional().describe("If no more came. Nil while none is being used."),
  })
  .meta({ title: "Stock" });

function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Where each figure lies in a day's balance. */
const BALANCE = { stock: 0, gained: 1, used: 2 } as const;

function sumOver(ware: Ware, day: Day, field: keyof typeof BALANCE): number {
  return ware.goods.reduce((sum, good) => sum + (day.goods[good.id]?.[BALANCE[field]] ?? 0), 0);
}

function ratesOf(world: World, settlement: SettlementId, ware: Ware): { gained: number; used: number } {
  const days = world.goods.daybook.of(settlement).slice(-RECENT_DAYS - 1);
  const [first, last] = [days[0], days[days.length - 1]];
  const perDay = (field: "gained" | "used") =>
    ((sumOver(ware, last, field) - sumOver(ware, first, field)) * TICKS_PER_DAY) / Math.max(1, last.tick - first.tick);
  // People eat whether or not they have been able to lately.
  return {
    gained: perDay("gained"),
    used: ware === world.catalog.wares.food ? Math.max(perDay("used"), mealsPerDay(world, settlement)) : perDay("used"),
  };
}

function keepingOf({ buildings }: World, building: BuildingId, good: Good): "committed" | "stored" | "buffered" {
  if (buildings.isSite(building)) return "committed";
  return suppliesOthers(buildings.bins(building).ofGood[good.index]) ? "stored" : "buffered";
}

function isKnownIn({ goods }: World, settlement: SettlementId, ware: Ware): boolean {
  const today = goods.daybook.of(settlement).at(-1);
  return ware.goods.some(
    (good) => goods.ledger.flow(settlement, "enters", good) > 0 || today?.goods[good.id] !== undefined,
  );
}

/** They add up to what is `held`. Whatever a save's totals do not account for crossed a border in someone's hands. */
function flowsOf({ goods }: World, settlement: SettlementId, ware: Ware, held: number) {
  const signed = (reason: Reason) => {
    const sign = { enters: 1, leaves: -1, moves: 0, fails: 0 }[REASONS[reason]];
    return ware.goods.reduce((sum, good) => sum + sign * goods.ledger.total(settlement, reason, good), 0);
  };
  const unbooked = REASON_NAMES.reduce((rest, reason) => rest - signed(reason), held);
  const crossing = unbooked > 0 ? "imported" : "exported";
  return REASON_NAMES.map((reason) => ({ reason, amount: signed(reason) + (reason === crossing ? unbooked : 0) }));
}

function snapshotOf(world: World, settlements: readonly SettlementId[], ware: Ware): z.output<typeof stock> {
  const { goods, buildings } = world;
  const totals = { stored: 0, reserved: 0, carried: 0, buffered: 0, committed: 0, capacity: 0 };
  let gained = 0;
  let used = 0;
  let onCarts = 0;
  const known = settlements.some((settlement) => isKnownIn(world, settlement, ware));
  for (const settlement of settlements) {
    totals.capacity += stockOf(world, settlement, ware).capacity;
    const rates = ratesOf(world, settlement, ware);
    gained += rates.gained;
    used += rates.used;
    for (const person of known ? world.people.everyoneIn(settlement) : []) totals.carried += goods.heldOf(person, ware);
    for (const { id, kind } of known ? world.depots.of(settlement) : []) {
      if (kind === "cart") onCarts += goods.heldOf(id, ware);
      else totals.buffered += goods.heldOf(id, ware);
    }
    for (const building of known ? buildings.allIn(settlement) : []) {
      for (const good of ware.goods) {
        const held = goods.held(building, good);
        if (held === 0) continue;
        totals[keepingOf(world, building, good)] += held;
        totals.reserved += Math.min(held, world.claims.reserved(building, good));
      }
    }
  }
  const usable = totals.stored + totals.carried + totals.buffered;
  return {
    good: ware.id,
    name: ware.name,
    icon: ware.icon,
    essential: ware.isEssential,
    known,
    ...totals,
    forbidden: settlements.some((settlement) => ware.goods.every((good) => isGoodForbidden(world, settlement, good))),
    carried: totals.carried + onCarts,
    total: usable + onCarts + totals.committed,
    available: totals.stored - totals.reserved,
    gained_per_day: toTenths(gained),
    used_per_day: toTenths(used),
    days_left: used > 0 ? toTenths(usable / used) : undefined,
  };
}

const bottleneck = z
  .object({
    kind: z.enum(BOTTLENECKS),
    good: z.string(),
    text: z.string(),
    detail: z.string().optional().describe("The blocker of the job that feels it most."),
    job: id.optional(),
    building: id.optional(),
  })
  .meta({ title: "Bottleneck" });

function namedBottleneck(world: World, settlement: SettlementId, ware: Ware): z.output<typeof bottleneck> | undefined {
  const found = bottleneckOf(world, settlement, ware);
  if (!found) return undefined;
  const { kind, job, blocker } = found;
  const text = sentence(world.catalog, `bottleneck.${kind}`, { good: inSentence(world.catalog, ware.name) });
  return {
    kind,
    good: ware.id,
    text,
    detail: blocker && blockerText(world, blocker),
    job: job?.id,
    building: job?.building,
  };
}

function stockList(name: string, description: string, waresOf: (world: World) => readonly Ware[]) {
  return defineQuery({
    name,
    since: 1,
    description,
    example: `for _, stock in ipairs(query.${name}({}).items) do\n  print(stock.name, stock.available, stock.days_left)\nend`,
    arguments: z.strictObject({ ...scope, ...paging }),
    result: pageSchema(stock),
    run: (world: World, given) =>
      page(waresOf(world), given, (ware) => snapshotOf(world, settlementsIn(world, given.settlement), ware)),
  });
}

const wareId = z.string().describe("Of a good or a group.");
const oneSettlement = id.optional().describe("The player's unless given.");

const get = defineQuery({
  name: "goods.get",
  since: 1,
  description: "How much there is of one good or group, or nil if the id names none.",
  example: `print(query.goods.get({ id = "food" }).stored)`,
  arguments: z.strictObject({ id: wareId, ...scope }),
  result: stock.optional(),
  run(world: World, given) {
    const ware = world.catalog.wares.find(given.id);
    return ware && snapshotOf(world, settlementsIn(world, given.settlement), ware);
  },
});

const ledger = defineQuery({
  name: "goods.ledger",
  since: 1,
  description: "Where a good is, where it has come from and gone, and what holds it back. Nil if an id names nothing.",
  example: `for _, day in ipairs(query.goods.ledger({ id = "wood" }).days) do\n  print(day.day, day.stock, day.gained, day.used)\nend`,
  arguments: z.strictObject({ id: wareId, settlement: oneSettlement }),
  result: z
    .object({
      members: z.array(z.string()).describe("The ids of a group's goods."),
      places: z
        .array(z.object({ id, name: z.string(), amount: z.int() }))
        .describe(`The ${MOST_PLACES} buildings, people and carts that hold most.`),
      elsewhere: z.int().describe("What all others hold."),
      total: z.int().describe("The flows add up to this, and so do the places with `elsewhere`."),
      flows: z
        .array(
          z.object({
            reason: z.enum(REASON_NAMES),
            name: z.string(),
            amount: z.int().describe("Negative for what has gone."),
          }),
        )
        .describe("Since the world began."),
      days: z
        .array(z.object({ day: z.int(), stock: z.int(), gained: z.int(), used: z.int() }))
        .describe(`The last ${DAYS_KEPT}, oldest first.`),
      bottleneck: bottleneck.optional(),
    })
    .meta({ title: "Ledger" })
    .optional(),
  run(world: World, given) {
    const ware = world.catalog.wares.find(given.id);
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (!ware || settlement === undefined) return undefined;
    const { goods } = world;
    const holders = holdersIn(world, settlement)
      .filter((id) => goods.heldOf(id, ware) > 0)
      .sort((first, second) => goods.heldOf(second, ware) - goods.heldOf(first, ware));
    const heldBy = (some: readonly HolderId[]) => some.reduce((sum, id) => sum + goods.heldOf(id, ware), 0);
    const total = heldBy(holders);
    return {
      members: ware.goods.map(({ id }) => id),
      places: holders
        .slice(0, MOST_PLACES)
        .map((id) => ({ id: mention(world, id).id ?? id, name: titleOf(world, id), amount: goods.heldOf(id, ware) })),
      elsewhere: heldBy(holders.slice(MOST_PLACES)),
      total,
      flows: flowsOf(world, settlement, ware, total)
        .filter(({ amount }) => amount !== 0)
        .map((flow) => ({ ...flow, name: sentence(world.catalog, `flow.${flow.reason}`) })),
      days: goods.daybook
        .of(settlement)
        .map((day, index, all) => {
          const change = (field: "gained" | "used") =>
            sumOver(ware, day, field) - sumOver(ware, all[Math.max(0, index - 1)], field);
          return {
            day: daysPassed(day.tick) + 1,
            stock: sumOver(ware, day, "stock"),
            gained: change("gained"),
            used: change("used"),
          };
        })
        // The first page only opens the book, or is kept as the one before the oldest.
        .slice(1)
        .slice(-DAYS_KEPT),
      bottleneck: namedBottleneck(world, settlement, ware),
    };
  },
});

const worst = defineQuery({
  name: "goods.bottleneck",
  since: 1,
  description: "The bottleneck that the most urgent job feels, or nil if nothing that is wanted is held back.",
  example: `local bottleneck = query.goods.bottleneck({})\nprint(bottleneck and bottleneck.text or "All is flowing")`,
  arguments: z.strictObject({ settlement: oneSettlement }),
  result: bottleneck.optional(),
  run(world: World, given) {
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (settlement === undefined) return undefined;
    const stalled = world.work.stalledIn(settlement).flatMap((job) => blockerOf(world, job)?.ware ?? []);
    const wares = new Set([...world.catalog.wares.groups.filter((group) => group.isEssential), ...stalled]);
    const urgencyOf = ({ job = 0 }) => world.work.findJob(job)?.urgency ?? 0;
    const found = [...wares].flatMap((ware) => namedBottleneck(world, settlement, ware) ?? []);
    return greatestBy(found, urgencyOf);
  },
});

export const stockQueries = [
  stockList("goods.list", "How much there is of each good.", ({ catalog }) =>
    catalog.wares.all.slice(0, catalog.goods.count),
  ),
  stockList(
    "goods.groups",
    "How much there is of each group of goods, such as `food`.",
    ({ catalog }) => catalog.wares.groups,
  ),
  get,
  ledger,
  worst,
];
