// Who tells the story and how hard it is, and what else could be chosen.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { StorytellingChoice } from "../../kernel/base/beginnings.ts";
import { difficultyIn, storytellerIn } from "./chosen.ts";
import type { World } from "./world.ts";

const offered = { id: z.string(), name: z.string(), description: z.string() };

export const storytellingSchema = z
  .object({
    storyteller_id: z.string().optional().describe("Nil only in content that has no calm storyteller."),
    difficulty_id: z.string().optional().describe("Nil only in content that has no difficulties."),
    is_calm: z.boolean().describe("No trouble will begin."),
    storytellers: z.array(z.object({ ...offered, is_calm: z.boolean() })),
    difficulties: z.array(z.object(offered)),
  })
  .meta({ title: "Storytelling" });

export function storytellingOf(catalog: Catalog, chosen?: StorytellingChoice): z.output<typeof storytellingSchema> {
  const storyteller = storytellerIn(catalog, chosen);
  return {
    storyteller_id: storyteller?.id,
    difficulty_id: difficultyIn(catalog, chosen)?.id,
    is_calm: storyteller?.is_calm ?? true,
    storytellers: catalog.storytellers.all.map(({ id, name, description, is_calm }) => ({
      id,
      name,
      description,
      is_calm,
    })),
    difficulties: catalog.difficulties.all.map(({ id, name, description }) => ({ id, name, description })),
  };
}

export const getStorytelling = defineQuery({
  name: "storytelling.get",
  since: 1,
  description: "The world's storyteller and difficulty, and those on offer.",
  example: `local chosen = query.storytelling.get({})\nprint(chosen.storyteller_id, chosen.difficulty_id)`,
  arguments: z.strictObject({}),
  result: storytellingSchema,
  run: ({ catalog, difficulty }: World) => storytellingOf(catalog, difficulty.chosen),
});
