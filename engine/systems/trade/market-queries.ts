// Queries about markets and their prices.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import type { SettlementId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { daysPassed, hours } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { reasonOf } from "../../kernel/vocabulary/modifier-words.ts";
import { amountOf, settlementName } from "../../kernel/vocabulary/names.ts";
import { unknownArgument } from "../../kernel/vocabulary/rejections.ts";
import { position } from "../../kernel/vocabulary/shapes.ts";
import { areKin } from "../highways/neighbours.ts";
import { closureOf } from "../wards/levers.ts";
import { ticksBetween } from "./caravan-course.ts";
import { partsWith } from "./dealing.ts";
import { marketPrice } from "./figures.ts";
import { type Lot, PRICES_KEPT } from "./markets.ts";
import { livingIn } from "./migration.ts";
import { closureAlong, stopsBetween } from "./network.ts";
import { appetiteOf, dearnessOf, factorOf, lotOf, marginFor, pricedAs, worthIn } from "./prices.ts";
import { priceByStock, spareIn } from "./stores.ts";
import { tollOf } from "./tolls.ts";
import type { World } from "./world.ts";

function tradesAtAll(world: World, id: SettlementId): boolean {
  return world.settlements.find(id)?.isPlayers === true || world.ways.from(id).length > 0;
}

const markets = defineListing({
  subject: "markets",
  since: 1,
  holds: "The player's settlement and those that trade, each under its settlement's id",
  one: "One market",
  shown: "item.name, item.food",
  isWorldwide: true,
  item: z
    .object({
      id,
      name: z.string(),
      ...position,
      kind: z.enum(["home", "outpost", "town"]),
      population: z.int(),
      treasury: z.int(),
      toll: z.int().describe("What a stranger's cart pays to come in."),
      food: z.number().describe("A factor on the usual price of food."),
      wage: z.number().describe("Coins that were paid yesterday for each grown resident."),
      trust: z.int().describe("In the player's settlement, from -100 to 100."),
      hours_away: z.number().describe("By cart, from the player's settlement."),
      closed: z.string().optional().describe("The name of the civic event that keeps the player's carts from it."),
      roads: z.array(z.object({ to: id, closed: z.boolean() })),
      living: z
        .array(z.object({ name: z.string(), value: z.number() }))
        .describe("What draws people there, or drives them off below 0."),
    })
    .meta({ title: "Market" }),
  idsIn: (world: World, settlement) => (tradesAtAll(world, settlement) ? [settlement] : []),
  exists: tradesAtAll,
  snapshot(world: World, id) {
    const { x, y, isPlayers, motherland } = world.settlements.get(id);
    const name = settlementName(world, world.settlements.get(id));
    const home = world.settlements.players().id;
    const closure = closureAlong(world, home, stopsBetween(world, home, id) ?? []);
    return {
      id,
      name,
      x,
      y,
      kind: isPlayers ? "home" : motherland === undefined ? "town" : "outpost",
      population: world.people.residentsOf(id).length,
      treasury: world.money.held(id),
      toll: tollOf(world, id),
      food: toHundredths(dearnessOf(world, id, world.catalog.wares.food)),
      wage: (world.markets.daysOf(id).at(-1)?.wage ?? 0) / 100,
      trust: world.contracts.trust(id, home),
      hours_away: Math.round(ticksBetween(world, home, id) / hours(0.5)) / 2,
      closed: closure && world.catalog.civic_events.get(closure.kind).name,
      roads: world.ways.from(id).map((way) => ({ to: way.to, closed: closureOf(world, way.id) !== undefined })),
      living: livingIn(world, id).map(([part, value]) => ({
        name: sentence(world.catalog, `living.${part}`),
        value: toHundredths(value),
      })),
    } as const;
  },
});

function modifiersInWords(world: World, market: SettlementId, good: Good): string[] {
  return marketPrice
    .modifiersOn(world, market)
    .filter(({ subject }) => subject === good.id)
    .map((modifier) =>
      sentence(world.catalog, "market.reason.modified", {
        because: reasonOf(world, modifier),
        percent: Math.round(100 * modifier.factor),
      }),
    );
}

const prices = defineQuery({
  name: "markets.prices",
  since: 1,
  description:
    "What each good costs in a settlement now, and why. Every essential of a group is dear or cheap together.",
  example: `for _, price in ipairs(query.markets.prices({ limit = 5 }).items) do\n  print(price.name, price.price, price.reason)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given."), ...paging }),
  result: pageSchema(
    z
      .object({
        good: z.string(),
        name: z.string(),
        icon: z.string(),
        mass: z.number(),
        usual: z.int().describe("What one is worth."),
        price: z.number().describe("Of the next one, before the market's margin."),
        asks: z.number().describe("What the player's caravan would pay for the next one."),
        gives: z.number(),
        spare: z.int().describe("How many it would part with. For the player's own, how many can be loaded."),
        room: z.int().describe("How many more it would take."),
        reason: z.string(),
        event: id.optional().describe("The event that told that it is dear."),
      })
      .meta({ title: "Price" }),
  ),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const market = given.settlement ?? home;
    if (!world.settlements.has(market)) return { items: [], total: 0 };
    const goods = world.catalog.goods.all.filter(({ price }) => price > 0);
    const lots = new Map<Ware, Lot>();
    return page(goods, given, (good) => {
      const ware = pricedAs(world, good);
      const lot = lots.get(ware) ?? lotOf(world, market, ware);
      lots.set(ware, lot);
      const [stock, wanted] = lot;
      const worth = worthIn(world, market, good);
      const price = worth * factorOf(world, lot);
      const margin = marginFor(world, market, home);
      const usualReason = ware.goods.length > 1 ? "market.reason.group" : "market.reason";
      const byStock = sentence(world.catalog, wanted === 0 ? "market.reason.unused" : usualReason, {
        stock: wanted === 0 ? stock : amountOf(ware, stock),
        wanted,
      });
      const charged = Number(!areKin(world, market, home));
      return {
        good: good.id,
        name: good.name,
        icon: good.icon,
        mass: good.mass,
        usual: good.price,
        price: toHundredths(price),
        // What is bought is priced as if it had left the stock already.
        asks: toHundredths(
          charged *
            worth *
            priceByStock(world, market, good) *
            factorOf(world, [Math.max(0, stock - 1), wanted]) *
            (1 + margin),
        ),
        gives: toHundredths(charged * price * priceByStock(world, home, good) * (1 - margin)),
        spare: Math.min(spareIn(world, market, good), market === home ? Infinity : partsWith(world, ware, lot)),
        room: appetiteOf(world, lot),
        reason: [byStock, ...modifiersInWords(world, market, good)].join(" "),
        event: world.markets.of(market).dear[ware.id],
      };
    });
  },
});

const history = defineQuery({
  name: "markets.history",
  since: 1,
  description: `A good's price in a settlement at the close of each of the last ${PRICES_KEPT} days, oldest first. Empty where there is no trade.`,
  example: `for _, day in ipairs(query.markets.history({ good = "bread" })) do\n  print(day.day, day.price)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given."), good: z.string() }),
  result: z.array(z.object({ tick: z.int(), day: z.int(), price: z.number(), wage: z.number() })),
  run(world: World, { settlement = world.settlements.players().id, good: name }) {
    const good = world.catalog.goods.find(name);
    if (!good) throw unknownArgument(world, "refusal.good", name, world.catalog.goods.ids);
    if (!world.settlements.has(settlement)) return [];
    const { id: ware } = pricedAs(world, good);
    return world.markets.daysOf(settlement).map(({ tick, prices: posted, modified, wage }) => ({
      tick,
      day: daysPassed(tick) + 1,
      price: toHundredths(
        ((good.price * (modified?.[good.id] ?? 100)) / 100) *
          (ware in posted ? posted[ware] / 100 : factorOf(world, [0, 0])),
      ),
      wage: wage / 100,
    }));
  },
});

export const marketQueries = [...markets, prices, history];
