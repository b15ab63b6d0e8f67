// Checking what a new world is asked to start from.
import type { Catalog } from "../catalog/catalog.ts";
import { engineSays } from "../core/engine-words.ts";
import { LAST_ID } from "../core/ids.ts";
import { Refusal, suggestion } from "../core/refusal.ts";
import { describePath, LUA } from "../core/value-words.ts";
import type { Genesis, StorytellingChoice } from "../kernel/base/beginnings.ts";
import { faultsAmong } from "../kernel/content/founder-checks.ts";
import { checkOptions } from "../systems/rules/options.ts";

export const MOST_PEOPLE = 100_000;

/** For whoever names none. */
export const USUAL_SCENARIO = "hamlet";

/** In content that lacks the usual one, as a total conversion does, its first takes that place. */
export function scenarioMeant({ scenarios }: Catalog, id = USUAL_SCENARIO): string {
  return id === USUAL_SCENARIO && !scenarios.find(id) ? scenarios.all[0].id : id;
}

export function checkStorytelling(
  { storytellers, difficulties }: Catalog,
  { storyteller, difficulty }: StorytellingChoice,
): void {
  if (storyteller !== undefined && !storytellers.find(storyteller))
    throw new Refusal(`There is no storyteller "${storyteller}".${suggestion(storyteller, storytellers.ids)}`);
  if (difficulty !== undefined && !difficulties.find(difficulty))
    throw new Refusal(`There is no difficulty "${difficulty}".${suggestion(difficulty, difficulties.ids)}`);
}

export function checkGenesis(
  catalog: Catalog,
  { scenario, seed, population, founders, towns = 0, options = {}, ...storytelling }: Genesis,
): void {
  checkOptions(catalog, options);
  checkStorytelling(catalog, storytelling);
  if (!Number.isInteger(towns) || towns < 0)
    throw new Refusal(`There cannot be ${towns} towns. Use a whole number from 0.`);
  if (!catalog.scenarios.find(scenario)) {
    throw new Refusal(`There is no scenario "${scenario}".${suggestion(scenario, catalog.scenarios.ids)}`);
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > LAST_ID) {
    throw new Refusal(`The seed cannot be ${seed}. Use a whole number from 0 to ${LAST_ID}.`);
  }
  if (population !== undefined && (!Number.isInteger(population) || population < 1 || population > MOST_PEOPLE)) {
    throw new Refusal(`The population cannot be ${population}. Use a whole number from 1 to ${MOST_PEOPLE}.`);
  }
  const faults = faultsAmong(catalog, founders ?? []).map(([[position, ...field], problem]) =>
    engineSays("founder.fault", { number: Number(position) + 1, what: describePath(field, LUA), reason: problem }),
  );
  if (faults.length > 0) throw new Refusal(faults.join("\n"));
  const { length } = founders ?? catalog.scenarios.get(scenario).founders;
  if (population !== undefined && population < length)
    throw new Refusal(engineSays("founder.too_many", { population, count: length }));
}
