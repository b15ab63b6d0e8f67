// Calling a feast, by command or by an effect.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { contentId } from "../../catalog/fields.ts";
import { unknown } from "../../kernel/vocabulary/rejections.ts";
import type { EffectRules } from "../stories/additions.ts";
import { callFeast, refusalOfEvening, refusalOfFeast } from "./calling.ts";
import type { World } from "./world.ts";

export const callFeastCommand = defineCommand({
  name: "settlements.call_feast",
  since: 1,
  description:
    "Calls everyone to table on the next evening. The food and drink are taken from the stores when it ends. " +
    "It is refused if the stores lack the food, another gathering is to come, or the last feast was too recent.",
  example: "print(command.settlements.call_feast({}))",
  arguments: z.strictObject({ feast: z.string().optional().describe("Its id. The content's first unless given.") }),
  result: z.object({ feast_id: z.string() }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { feast: id }) {
    const { feasts } = world.catalog;
    const home = world.settlements.players().id;
    const kind = id === undefined ? feasts.all.at(0) : feasts.find(id);
    if (!kind) return unknown(world, "rejection.feast.unknown", id ?? "", feasts);
    const accepted = { result: { feast_id: kind.id }, apply: () => callFeast(world, home, kind) };
    return refusalOfFeast(world, home, kind) ?? accepted;
  },
});

export const feastEffect: EffectRules<World, string> = {
  schema: contentId.describe(
    "This feast is called for the next evening, however recent the last, and serves what the stores then hold. Nothing happens if a gathering is to come.",
  ),
  apply(world, { settlement, event }, id) {
    if (!refusalOfEvening(world, settlement)) callFeast(world, settlement, world.catalog.feasts.get(id), event);
  },
};
