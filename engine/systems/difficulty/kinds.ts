// The kinds of content that this system adds, by their names in a content file.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { MOST_FACTOR } from "../../kernel/modifiers/figure.ts";

export const figureFactors = z
  .record(contentId, z.number().min(0).max(MOST_FACTOR))
  .describe("A factor for each figure, by a name that `query.modifiers.figures` gives, such as `need.hunger`.");

export const KINDS = {
  difficulties: z
    .strictObject({
      ...named,
      description: wording(z.string()),
      figures: figureFactors.default({}),
    })
    .describe("How hard the world is. It acts only through figures, everywhere. The first is the default."),
  storytellers: z
    .strictObject({
      ...named,
      description: wording(z.string()),
      is_calm: z.boolean().default(false).describe("It begins no trouble. The first such is the default."),
    })
    .describe(
      "Who paces troubles. Its work is done by rules in Lua, which ask `query.storytelling.get` whether it is chosen. " +
        "The first that is not calm comes with a difficulty that is asked for alone.",
    ),
};

export type Difficulty = Definition<"difficulties">;
export type Storyteller = Definition<"storytellers">;
