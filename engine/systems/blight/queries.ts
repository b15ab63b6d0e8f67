// Where there is blight.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging } from "../../api/paging.ts";
import { middleOfBuilding } from "../../kernel/vocabulary/kernel-things.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { USUAL_VIGOUR } from "../economy/batches.ts";
import { WHOLLY } from "./blights.ts";
import { blightedIn, cropGrownAt, cropsStoredAt, standingCropAt } from "./hosts.ts";
import type { World } from "./world.ts";

export const blightQuery = defineQuery({
  name: "blight.list",
  since: 1,
  description: "The fields and stores of the player's settlement that have blight.",
  example: `for _, blight in ipairs(query.blight.list({}).items) do\n  print(blight.name, blight.percent)\nend`,
  arguments: z.strictObject(paging),
  result: pageSchema(
    z
      .object({
        id: id.describe("The building's."),
        name: z.string(),
        x: z.number(),
        y: z.number(),
        is_field: z.boolean(),
        crop_id: z.string().describe("The good that it does best on."),
        percent: z.int().describe("How far it has taken hold."),
        yield_percent: z.int().optional().describe("What is left of the usual yield. Nil with no crop in the ground."),
        stored: z.int().describe("How much lies there that it can rot."),
        event: id,
      })
      .meta({ title: "Blight" }),
  ),
  run(world: World, given) {
    const blighted = blightedIn(world, world.settlements.players().id).flatMap((building) => {
      const blight = world.blights.at(building);
      return blight ? { building, ...blight } : [];
    });
    return page(blighted, given, ({ building, crop, strength, event }) => {
      const vigour = standingCropAt(world, building) && world.workshops.batchAt(building)?.vigour;
      const { x, y } = middleOfBuilding(world, building);
      return {
        id: building,
        name: titleOf(world, building),
        x,
        y,
        is_field: cropGrownAt(world, building) !== undefined,
        crop_id: crop,
        percent: Math.ceil((100 * strength) / WHOLLY),
        yield_percent: vigour === undefined ? undefined : Math.round((100 * vigour) / USUAL_VIGOUR),
        stored: cropsStoredAt(world, building).reduce((sum, good) => sum + world.goods.held(building, good), 0),
        event,
      };
    });
  },
});
