// Changing the storyteller and the difficulty in play.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { unknown } from "../../kernel/vocabulary/rejections.ts";
import { choiceAfter } from "./chosen.ts";
import type { World } from "./world.ts";

export const storytellingFields = {
  storyteller: z.string().optional().describe("The id of one of the content's storytellers."),
  difficulty: z
    .string()
    .optional()
    .describe(
      "The id of one of its difficulties. Given alone where the storyteller is calm, it brings the usual one too.",
    ),
};

export const setStorytelling = defineCommand({
  name: "storytelling.set",
  since: 1,
  description: "Changes the storyteller, the difficulty or both. A trouble that has begun runs its course.",
  example: `command.storytelling.set({ storyteller = "hearthkeeper", difficulty = "steady" })`,
  arguments: z.strictObject(storytellingFields),
  result: z.object({ storyteller_id: z.string().optional(), difficulty_id: z.string().optional() }),
  rejections: ["not_found"],
  prepare(world: World, asked) {
    const { storytellers, difficulties } = world.catalog;
    if (asked.storyteller !== undefined && !storytellers.find(asked.storyteller))
      return unknown(world, "rejection.storyteller.unknown", asked.storyteller, storytellers);
    if (asked.difficulty !== undefined && !difficulties.find(asked.difficulty))
      return unknown(world, "rejection.difficulty.unknown", asked.difficulty, difficulties);
    const choice = choiceAfter(world.catalog, world.difficulty.chosen, asked);
    return {
      result: { storyteller_id: choice.storyteller, difficulty_id: choice.difficulty },
      apply() {
        world.difficulty.choose(choice);
        recordIn(world, world.settlements.players().id, "storytelling.changed");
        world.signals.emit({ type: "storytelling_changed" });
        for (const { id } of world.settlements.all()) world.signals.emit({ type: "modified", holder: id });
      },
    };
  },
});
