// How the water stands, and what lies in its way.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { settlementsIn } from "../../kernel/vocabulary/listing.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { targetOf } from "./level.ts";
import { distancesFromWater } from "./scripting.ts";
import { standsInWater } from "./soaking.ts";
import type { World } from "./world.ts";

export const riverQuery = defineQuery({
  name: "river.get",
  since: 1,
  description:
    "How high a settlement's water stands, and which buildings a flood could reach. Nil if the id names none.",
  example: `for _, low in ipairs(query.river.get({}).low_lying) do\n  print(low.name, low.tiles, low.is_flooded)\nend`,
  arguments: z.strictObject({ settlement: id.optional().describe("The player's unless given.") }),
  result: z
    .object({
      rise: z.number().describe("In tiles up the banks. It is negative at low water."),
      heading_to: z.number().describe("The rise toward which it is moving."),
      event: id.optional().describe("What that goes back to."),
      low_lying: z
        .array(
          z.object({
            id,
            name: z.string(),
            tiles: z.int().describe("From the water's usual edge."),
            is_flooded: z.boolean(),
            food: z.int().describe("The meals in it."),
          }),
        )
        .describe("Those within reach of the highest flood, nearest the water first."),
    })
    .meta({ title: "River" })
    .optional(),
  run(world: World, given) {
    const settlement = settlementsIn(world, given.settlement).at(0);
    if (settlement === undefined) return undefined;
    const reach = Math.min(world.catalog.tuning.river.most_rise, world.terrain.landscape.bankReach - 1);
    return {
      rise: world.terrain.waterRise(settlement) / 100,
      heading_to: targetOf(world, settlement) / 100,
      event: world.rivers.of(settlement)?.event || undefined,
      low_lying: distancesFromWater(world, settlement)
        .filter(({ tiles }) => tiles <= reach)
        .sort((first, second) => first.tiles - second.tiles)
        .map(({ building, tiles }) => ({
          id: building,
          name: titleOf(world, building),
          tiles: Math.round(tiles),
          is_flooded: standsInWater(world, building),
          food: world.goods.heldOf(building, world.catalog.wares.food),
        })),
    };
  },
});
