// A storyteller and a difficulty that are asked for from outside the game, for a new world or for a save.
import type { Catalog } from "../catalog/catalog.ts";
import { Refusal, suggestion } from "../core/refusal.ts";
import type { StorytellingChoice } from "../kernel/base/beginnings.ts";

export function checkStorytelling(
  { storytellers, difficulties }: Catalog,
  { storyteller, difficulty }: StorytellingChoice,
): void {
  if (storyteller !== undefined && !storytellers.find(storyteller))
    throw new Refusal(`There is no storyteller "${storyteller}".${suggestion(storyteller, storytellers.ids)}`);
  if (difficulty !== undefined && !difficulties.find(difficulty))
    throw new Refusal(`There is no difficulty "${difficulty}".${suggestion(difficulty, difficulties.ids)}`);
}
