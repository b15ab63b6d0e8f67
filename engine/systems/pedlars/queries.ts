// What a pedlar has and wants, for those who ask.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { fullName } from "../../kernel/vocabulary/names.ts";
import { stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { qualityToSpare, spareIn } from "../trade/stores.ts";
import { askFor, bidFor, mostBuyable, mostSellable } from "./dealing.ts";
import { wantOf } from "./marketing.ts";
import { openStall } from "./rounds.ts";
import type { Stall } from "./stalls.ts";
import type { World } from "./world.ts";

const offer = stack.extend({
  price: z.number().describe("Of one, in coins. The pedlar keeps the odd part of a coin in each deal."),
  most: z.int().describe("How many could be dealt in now."),
});

const stallShape = z
  .object({
    pedlar: id,
    name: z.string(),
    coins: z.int().describe("What the pedlar has left to buy with."),
    leaves_at: z.int().describe("A tick."),
    leaves_when: z.string(),
    village_deals_at: z.int().optional().describe("The tick at which the village will deal by itself, if it will."),
    village_deals_when: z.string().optional(),
    sells: z.array(offer.extend({ wanted: z.int().describe("How many of them the village has a use for now.") })),
    buys: z.array(offer.extend({ quality: z.int() })).describe("`amount` is what the stores can spare."),
  })
  .meta({ title: "Stall" });

function snapshotOf(world: World, stall: Stall): z.output<typeof stallShape> {
  const { catalog, money } = world;
  const home = world.settlements.players().id;
  const { pedlar, pack, dealsAt } = stall;
  const { leavesAt } = world.visits.get(pedlar);
  const sells = catalog.goods.all
    .filter((good) => pack[good.id] > 0)
    .map((good) => ({
      ...stackOf(good, pack[good.id]),
      price: askFor(world, good),
      most: mostBuyable(world, stall, good, money.held(home)),
      wanted: Math.min(pack[good.id], wantOf(world, home, good)),
    }));
  const buys = catalog.goods.all
    .filter((good) => spareIn(world, home, good) > 0 && bidFor(world, home, stall, good) > 0)
    .map((good) => ({
      ...stackOf(good, spareIn(world, home, good)),
      price: bidFor(world, home, stall, good),
      most: mostSellable(world, home, stall, good),
      quality: qualityToSpare(world, home, good),
    }));
  return {
    pedlar,
    name: fullName(world, pedlar),
    coins: money.held(pedlar),
    leaves_at: leavesAt,
    leaves_when: whenOf(catalog, leavesAt),
    village_deals_at: dealsAt,
    village_deals_when: dealsAt === undefined ? undefined : whenOf(catalog, dealsAt),
    sells,
    buys,
  };
}

const get = defineQuery({
  name: "pedlars.get",
  since: 1,
  description: "The stall of the pedlar who is in the player's settlement, and when the next is due.",
  example: `local stall = query.pedlars.get({}).stall
for _, offer in ipairs(stall and stall.sells or {}) do
  print(offer.text, offer.price)
end`,
  arguments: z.strictObject({}),
  result: z.object({
    stall: stallShape.optional().describe("Nil while no pedlar is here."),
    due_at: z.int().optional().describe("A tick. In the lean season the next waits for its end. Nil where none calls."),
    due_when: z.string().optional(),
  }),
  run(world: World) {
    const home = world.settlements.players().id;
    const [stall, dueAt] = [openStall(world, home), world.stalls.dueAt(home)];
    return {
      stall: stall && snapshotOf(world, stall),
      due_at: dueAt,
      due_when: dueAt === undefined ? undefined : whenOf(world.catalog, dueAt),
    };
  },
});

export const pedlarQueries = [get];
