// Setting a stock target, by command or by an effect.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { contentId } from "../../catalog/fields.ts";
import { outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import type { EffectRules } from "../stories/additions.ts";
import { LARGEST_TARGET, setTarget } from "./keeping.ts";
import type { World } from "./world.ts";

export const setTargetCommand = defineCommand({
  name: "goods.set_target",
  since: 1,
  description:
    "Says how much of a good or a group to keep in stores and workshops. Below that, gathering and making it come " +
    "first, and the settlement builds the workshop, stores and fields that it lacks. At that, they stop. Where targets " +
    "overlap, the narrowest decides.",
  example: `command.goods.set_target({ good = "fuel", amount = 150 })`,
  arguments: z.strictObject({
    good: z.string().describe("The id of a good or a group."),
    amount: z.int().optional().describe("With none, the target is lifted."),
  }),
  result: z.object({ amount: z.int().optional() }),
  rejections: ["not_found", "out_of_range"],
  prepare(world: World, { good, amount }) {
    const ware = world.catalog.wares.find(good);
    if (!ware) return unknown(world, "rejection.ware.unknown", good, world.catalog.wares);
    if (amount !== undefined && (amount < 0 || amount > LARGEST_TARGET))
      return outOfRange(world, "rejection.target.range", { most: LARGEST_TARGET });
    return { result: { amount }, apply: () => setTarget(world, world.settlements.players().id, ware, amount) };
  },
});

export const targetsEffect: EffectRules<World, Record<string, number | false>> = {
  schema: z
    .record(contentId, z.union([z.int().min(0).max(LARGEST_TARGET), z.literal(false)]))
    .describe("Stock targets, by good or group. False lifts one."),
  apply(world, { settlement }, given) {
    for (const [id, amount] of Object.entries(given))
      setTarget(world, settlement, world.catalog.wares.get(id), amount === false ? undefined : amount);
  },
};
