// Ordering rations, by command or by an effect.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { contentId } from "../../catalog/fields.ts";
import { unknown } from "../../kernel/vocabulary/rejections.ts";
import type { EffectRules } from "../stories/additions.ts";
import { interruptRations, LONGEST_ORDER_DAYS, orderRations } from "./serving.ts";
import type { World } from "./world.ts";

const days = z.number().min(0.1).max(LONGEST_ORDER_DAYS);

export const setRations = defineCommand({
  name: "settlements.set_rations",
  since: 1,
  description:
    "Orders how much people are given to eat. It changes the food that is eaten, the pace of work, mood and health. " +
    "While an order stands, the settlement does not cut its own meals, however little is left.",
  example: `command.settlements.set_rations({ level = "short", days = 3 })`,
  arguments: z.strictObject({
    level: z.string().optional().describe("Its id. With none, it is left to the settlement."),
    days: days.optional().describe("After so many it is left to the settlement again. With none, the order stands."),
  }),
  result: z.object({ level_id: z.string().optional() }),
  rejections: ["not_found"],
  prepare(world: World, { level: id, days }) {
    const { rations } = world.catalog;
    if (id !== undefined && !rations.find(id)) return unknown(world, "rejection.rations.unknown", id, rations);
    const apply = () => orderRations(world, world.settlements.players().id, rations.find(id ?? ""), { days });
    return { result: { level_id: id }, apply };
  },
});

export const rationsEffect: EffectRules<World, string | Record<string, number> | false> = {
  schema: z
    .union([contentId, z.record(contentId, days), z.literal(false)])
    .describe(
      'The rations to order: "short", or { "short": 4 } for four days, after which any standing order holds again. False leaves it to the settlement.',
    ),
  apply(world, { settlement, event: cause }, given) {
    const { rations } = world.catalog;
    if (typeof given !== "object")
      return orderRations(world, settlement, given === false ? undefined : rations.get(given), { cause });
    for (const [id, days] of Object.entries(given)) interruptRations(world, settlement, rations.get(id), days, cause);
  },
};
