// The order to boil water.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { impossible } from "../../kernel/vocabulary/rejections.ts";
import { wareOf } from "../forecast/projection.ts";
import { fuelToBoil } from "./boiling.ts";
import type { World } from "./world.ts";

export const setBoiling = defineCommand({
  name: "water.set_boiling",
  since: 1,
  description:
    "Has each day's water boiled until further notice, or stops that. It takes fuel, and prevents most illness.",
  example: `print(command.water.set_boiling({ boiling = true }).fuel_per_day)`,
  arguments: z.strictObject({ boiling: z.boolean() }),
  result: z.object({ fuel_per_day: z.int() }),
  rejections: ["impossible"],
  prepare(world: World, { boiling }) {
    const { id } = world.settlements.players();
    if (boiling && !wareOf(world.catalog, "fuel")) return impossible(world, "rejection.water.no_fuel");
    return {
      result: { fuel_per_day: boiling ? fuelToBoil(world, id) : 0 },
      apply: () => (boiling ? world.boiling.give(id, {}) : world.boiling.lift(id)),
    };
  },
});
