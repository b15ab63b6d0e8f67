// The forecast, and its working.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { daysPassed, TICKS_PER_DAY } from "../../core/time.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { DaysAhead } from "./days-ahead.ts";
import {
  type Flow,
  GAINS,
  project,
  type Projection,
  type Provision,
  PROVISIONS,
  sumOf,
  USES,
  wareOf,
} from "./projection.ts";
import type { World } from "./world.ts";

/** Daily figures are means over this many of the days ahead. */
const NEXT_DAYS = 3;
const LINES = ["stock", "unmade", ...GAINS, ...USES] as const;

const settlement = id.optional().describe("The player's unless given.");

const outlook = z
  .object({
    good_id: z.string().describe("Of a good or a group."),
    name: z.string(),
    icon: z.string(),
    stock: z.int().describe("In stores, homes, workshops and hands."),
    gain_per_day: z.number().describe(`Expected over the next ${NEXT_DAYS} days.`),
    use_per_day: z.number().describe(`Expected over the next ${NEXT_DAYS} days, with spoilage.`),
    runs_out_in_days: z.int().optional().describe("Whole days until it runs out. Nil if it will last."),
    runs_out_on_day: z.int().optional().describe("The same as a day since the world began, from 1."),
    shortfall: z.int().describe("How much will be needed and not be had, over the whole forecast. 0 if it will last."),
    lowest: z.int().describe("The least that there will be at the end of any day."),
    spare_days: z.number().optional().describe("How long `lowest` would last at that day's use. Nil if none is used."),
  })
  .meta({ title: "Outlook" });

function outlookOf(world: World, { ware, stock, days, shortfall, runsOutAt }: Projection): z.output<typeof outlook> {
  const next = days.slice(0, NEXT_DAYS);
  const perDay = (names: readonly Flow[]) =>
    Math.round((10 * next.reduce((sum, { flows }) => sum + sumOf(flows, names), 0)) / next.length) / 10;
  const lowest = days.reduce((least, day) => (day.stock <= least.stock ? day : least));
  const use = sumOf(lowest.flows, USES);
  return {
    good_id: ware.id,
    name: ware.name,
    icon: ware.icon,
    stock,
    gain_per_day: perDay(GAINS),
    use_per_day: perDay(USES),
    runs_out_in_days: runsOutAt === undefined ? undefined : Math.floor((runsOutAt - world.agenda.tick) / TICKS_PER_DAY),
    runs_out_on_day: runsOutAt === undefined ? undefined : daysPassed(runsOutAt) + 1,
    shortfall: Math.round(shortfall),
    lowest: Math.round(lowest.stock),
    spare_days: use > 0 ? Math.round((10 * lowest.stock) / use) / 10 : undefined,
  };
}

const get = defineQuery({
  name: "forecast.get",
  since: 1,
  description:
    "Whether food, fuel and water will last until the next lean season is over, with the people, buildings and orders " +
    "that there are. It allows for the seasons, crops, spoilage, rations and what is known of a trouble. " +
    "Nil if the id names no settlement.",
  example: `local food = query.forecast.get({}).food\nprint(food.runs_out_in_days or "It will last", food.shortfall)`,
  arguments: z.strictObject({ settlement }),
  result: z
    .object({
      days: z.int().describe("How far ahead it looks."),
      days_until_spring: z.int().optional().describe("Nil if no lean season ends within the forecast."),
      food: outlook.optional().describe("Each of the three is nil where the content has no such thing."),
      fuel: outlook.optional(),
      water: outlook.optional(),
    })
    .meta({ title: "Forecast" })
    .optional(),
  run(world: World, given) {
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (settlement === undefined) return undefined;
    const ahead = new DaysAhead(world, settlement);
    const of = (provision: Provision) => {
      const ware = wareOf(world.catalog, provision);
      return ware && outlookOf(world, project(world, settlement, ahead, ware));
    };
    return {
      days: ahead.all.length,
      days_until_spring: ahead.untilSpring,
      food: of("food"),
      fuel: of("fuel"),
      water: of("water"),
    };
  },
});

function linesOf({ catalog }: World, { stock, unmade, days }: Projection) {
  const total = (flow: Flow) => Math.round(days.reduce((sum, { flows }) => sum + flows[flow], 0));
  return [
    { id: "stock" as const, amount: stock },
    { id: "unmade" as const, amount: Math.round(unmade) },
    ...GAINS.map((id) => ({ id, amount: total(id) })),
    ...USES.map((id) => ({ id, amount: -total(id) })),
  ]
    .filter(({ id, amount }) => amount !== 0 || id === "stock")
    .map(({ id, amount }) => ({ line_id: id, name: sentence(catalog, `forecast.${id}`), amount }));
}

const working = defineQuery({
  name: "forecast.working",
  since: 1,
  description: "How one part of the forecast is reckoned. Nil if there is no such settlement, or no such thing.",
  example: `for _, line in ipairs(query.forecast.working({ of = "fuel" }).lines) do\n  print(line.name, line.amount)\nend`,
  arguments: z.strictObject({ of: z.enum(PROVISIONS).default("food"), settlement }),
  result: z
    .object({
      lines: z
        .array(z.object({ line_id: z.enum(LINES), name: z.string(), amount: z.int().describe("Negative for a use.") }))
        .describe("Over the whole forecast."),
      balance: z.int().describe("The sum of the lines: what will be left, less what will have been lacking."),
      days: z.array(
        z.object({
          day: z.int().describe("Since the world began, from 1."),
          stock: z.int().describe("At this time of that day, with what can be made of what is in store."),
          lacking: z.int().describe("In the 24 hours before."),
        }),
      ),
      allows_for: z.array(z.string()).describe("The names of the troubles whose course it takes in."),
    })
    .meta({ title: "ForecastWorking" })
    .optional(),
  run(world: World, given) {
    const settlement = settlementsIn(world, given.settlement).at(0);
    const ware = wareOf(world.catalog, given.of);
    if (settlement === undefined || !ware) return undefined;
    const ahead = new DaysAhead(world, settlement);
    const projection = project(world, settlement, ahead, ware);
    const lines = linesOf(world, projection);
    return {
      lines,
      balance: lines.reduce((sum, { amount }) => sum + amount, 0),
      days: projection.days.map(({ day, stock, lacking }) => ({
        day: daysPassed(world.agenda.tick) + day.number + 2,
        stock: Math.round(stock),
        lacking: Math.round(lacking),
      })),
      allows_for: [...new Set(ahead.expected.map(({ name }) => name))],
    };
  },
});

export const forecastQueries = [get, working];
