// Which storyteller and difficulty hold, and what the difficulty does to figures.
import type { Catalog } from "../../catalog/catalog.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { Beginning, StorytellingChoice } from "../../kernel/base/beginnings.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { factorsOn, type Modifier } from "../../kernel/modifiers/figure.ts";
import type { Difficulty, Storyteller } from "./kinds.ts";
import type { World } from "./world.ts";

/** Undefined only in content that has no calm one. */
export function storytellerIn(
  { storytellers }: Catalog,
  { storyteller = "" }: StorytellingChoice = {},
): Storyteller | undefined {
  return storytellers.find(storyteller) ?? storytellers.all.find(({ is_calm }) => is_calm);
}

/** Undefined only in content that has none. */
export function difficultyIn(
  { difficulties }: Catalog,
  { difficulty = "" }: StorytellingChoice = {},
): Difficulty | undefined {
  return difficulties.find(difficulty) ?? difficulties.all.at(0);
}

/** Whether nobody is telling the story, so that no trouble begins and no dilemma is pressed on the player. */
export function isCalm({ catalog, difficulty }: World): boolean {
  return storytellerIn(catalog, difficulty.chosen)?.is_calm ?? true;
}

/** Whoever asks a calm world for a difficulty means to have troubles, and so gets a storyteller too. */
export function choiceAfter(
  catalog: Catalog,
  before: StorytellingChoice = {},
  asked: StorytellingChoice,
): StorytellingChoice {
  const wakes = asked.difficulty !== undefined && storytellerIn(catalog, before)?.is_calm !== false;
  const usual = wakes ? catalog.storytellers.all.find(({ is_calm }) => !is_calm)?.id : undefined;
  return {
    storyteller: asked.storyteller ?? usual ?? before.storyteller,
    difficulty: asked.difficulty ?? before.difficulty,
  };
}

export function chooseAtFounding({ catalog, difficulty }: World, { scenario, genesis }: Beginning): void {
  difficulty.choose(choiceAfter(catalog, scenario, genesis));
}

/** A world whose storyteller or difficulty has gone takes the default. */
export function dropFormerChoices({ catalog, difficulty }: World, clearing: Clearing): void {
  const kept = (kind: "storytellers" | "difficulties", id: string | undefined) => {
    if (id === undefined || catalog[kind].find(id)) return id;
    clearing.lose(kind, id);
    return undefined;
  };
  const { chosen } = difficulty;
  if (chosen)
    difficulty.choose({
      storyteller: kept("storytellers", chosen.storyteller),
      difficulty: kept("difficulties", chosen.difficulty),
    });
}

export function byDifficulty(world: World, figure: string, _: SettlementId, found: Modifier[]): void {
  const about = difficultyIn(world.catalog, world.difficulty.chosen);
  if (about)
    for (const scaling of factorsOn(about.figures, figure)) found.push({ id: "difficulty", about, ...scaling });
}

export function* auditStorytelling({ catalog, difficulty: { chosen = {} } }: World): Iterable<string> {
  const { storyteller, difficulty } = chosen;
  if (storyteller !== undefined && !catalog.storytellers.find(storyteller))
    yield `the storyteller ${storyteller} is not in the content`;
  if (difficulty !== undefined && !catalog.difficulties.find(difficulty))
    yield `the difficulty ${difficulty} is not in the content`;
}
