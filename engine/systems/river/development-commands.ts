// The command that moves the water, for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { NONE } from "../../core/ids.ts";
import { sendWaterTo } from "./level.ts";
import { waterLevel } from "./scripting.ts";
import type { World } from "./world.ts";

export const setRiverCommand = defineCommand({
  name: "dev.set_river",
  since: 1,
  description: "Makes the water by the player's settlement begin to rise or fall.",
  example: `dev.set_river({ rise = 10, days = 2 })`,
  arguments: z.strictObject(waterLevel),
  result: z.object({}),
  rejections: [],
  prepare: (world: World, { rise, days }) => ({
    result: {},
    apply: () => sendWaterTo(world, world.settlements.players().id, rise, days, NONE),
  }),
});
