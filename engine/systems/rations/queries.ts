// The rations that stand, and what each level would come to.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import type { World } from "./world.ts";

const level = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    eaten: z.number().describe("A factor on the food that is eaten."),
    pace: z.number().describe("A factor on the pace of work."),
    meals_per_day: z.number(),
    food_days: z.number().describe("How long the food in store would last on it, if no more came."),
    least_health: fraction.describe("What it wears health down to in the end. 1 for one that does no harm."),
  })
  .meta({ title: "RationLevel" });

export const rationsQuery = defineQuery({
  name: "settlements.rations",
  since: 1,
  description: "The rations in the player's settlement, and the levels that can be ordered.",
  example: "for _, level in ipairs(query.settlements.rations({}).levels) do\n  print(level.name, level.food_days)\nend",
  arguments: z.strictObject({}),
  result: z
    .object({
      level_id: z.string().optional().describe("Nil while it is left to the settlement."),
      event: id.optional().describe("The event of the order."),
      ends_at: z.int().optional().describe("The tick at which the order lapses, if it does."),
      ends_when: z.string().optional(),
      is_cutting_back: z.boolean().describe("It is left to the settlement, which has cut its own meals."),
      most_health: fraction.describe("Below 1, thin rations have weakened everyone, and this is all that they have."),
      levels: z.array(level),
    })
    .meta({ title: "Rations" }),
  run(world: World) {
    const { catalog } = world;
    const home = world.settlements.players().id;
    const order = world.rations.orderIn(home);
    const [usual, { stored }] = [mealsPerDay(world, home), stockOf(world, home, catalog.wares.food)];
    return {
      level_id: order?.level,
      event: order?.event,
      ends_at: order?.until,
      ends_when: order?.until === undefined ? undefined : whenOf(catalog, order.until),
      is_cutting_back: !order && world.assessments.of(home).rationing !== NONE,
      most_health: rounded(1 - world.rations.wastedIn(home)),
      levels: catalog.rations.all.map(({ id, name, description, eaten, pace, wastes }) => ({
        id,
        name,
        description,
        eaten,
        pace,
        meals_per_day: rounded(usual * eaten),
        food_days: rounded(stored / Math.max(1, usual * eaten)),
        least_health: wastes?.down_to ?? 1,
      })),
    };
  },
});
