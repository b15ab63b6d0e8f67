// The feasts that could be called, and what each would take.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { fareFor, refusalOfFeast, restedAt } from "./calling.ts";
import { cheerOf, shareInStore } from "./holding.ts";
import type { World } from "./world.ts";

const offer = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    serves: z.array(stack).describe("If everyone comes."),
    pours: z.array(stack).describe("If the stores have it."),
    cheer: fraction.describe("How much of its good it would do, with what the stores hold."),
    food_days_after: z.number().describe("How long the food that is left would last."),
    rests_days: z.number(),
    can_call: z.boolean(),
    refusal: z.string().optional(),
  })
  .meta({ title: "FeastOffer" });

export const feastsQuery = defineQuery({
  name: "settlements.feasts",
  since: 1,
  description: "The feasts that the player's settlement could hold, and the one that is to come.",
  example: "for _, feast in ipairs(query.settlements.feasts({}).kinds) do\n  print(feast.name, feast.refusal)\nend",
  arguments: z.strictObject({}),
  result: z
    .object({
      coming: z.object({ feast_id: z.string(), name: z.string(), at: z.int(), when: z.string(), place: id }).optional(),
      rested_at: z.int().describe("The tick from which another can be called."),
      kinds: z.array(offer),
    })
    .meta({ title: "Feasts" }),
  run(world: World) {
    const { catalog } = world;
    const home = world.settlements.players().id;
    const latest = world.feasts.latestIn(home);
    const evening = world.occasions.in(home).find(({ cause }) => cause === latest?.event);
    const { stored } = stockOf(world, home, catalog.wares.food);
    return {
      coming: latest &&
        evening && {
          feast_id: latest.kind,
          name: catalog.feasts.get(latest.kind).name,
          at: evening.from,
          when: whenOf(catalog, evening.from),
          place: evening.place,
        },
      rested_at: restedAt(world, home),
      kinds: catalog.feasts.all.map((kind) => {
        const { food, drink } = fareFor(world, kind, world.people.residentsOf(home));
        const meals = food.reduce((sum, { ware, amount }) => sum + (ware.overlaps(catalog.wares.food) ? amount : 0), 0);
        const refusal = refusalOfFeast(world, home, kind)?.message;
        return {
          id: kind.id,
          name: kind.name,
          description: kind.description,
          serves: food.map(({ ware, amount }) => stackOf(ware, amount)),
          pours: drink.map(({ ware, amount }) => stackOf(ware, amount)),
          cheer: rounded(cheerOf(kind, shareInStore(world, home, food), shareInStore(world, home, drink))),
          food_days_after: rounded(Math.max(0, stored - meals) / Math.max(1, mealsPerDay(world, home))),
          rests_days: kind.rests_days,
          can_call: refusal === undefined,
          refusal,
        };
      }),
    };
  },
});
