// Variety of diet.
import type { System } from "../../kernel/system.ts";
import { healingPace, illnessChance } from "../health/figures.ts";
import { mealEaten, preferredFood } from "../needs/hooks.ts";
import { workPace } from "../work/figures.ts";
import { CONTENT } from "./content.ts";
import { Diets } from "./diets.ts";
import { KINDS } from "./kinds.ts";
import { dietQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { byDiet, judgeDiets, judgeDietsAgain, noteMeal, preferredOf } from "./variety.ts";
import { NEEDS, type World } from "./world.ts";

function* auditDiets({ diets, people }: World): Iterable<string> {
  for (const person of diets.ids) if (!people.isAlive(person)) yield `person ${person} is gone and still has a diet`;
}

export const dietSystem: System<"diet"> = {
  id: "diet",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { diets: ({ catalog }) => new Diets(catalog) },
  listeners: { departed: { 96: ({ diets }, { person }) => diets.remove(person) } },
  chores: { daily: { 24: judgeDiets }, contentChanged: { 7: judgeDietsAgain } },
  hooks: [
    mealEaten.handledBy(noteMeal),
    preferredFood.handledBy(preferredOf),
    illnessChance.byOwnState.handledBy(byDiet("illness")),
    healingPace.byOwnState.handledBy(byDiet("healing")),
    workPace.byOwnState.handledBy(byDiet("pace")),
  ],
  queries: dietQueries,
  audits: [auditDiets],
};
