// How varied someone's meals are, what that does to them, and what they choose next.
import type { Catalog } from "../../catalog/catalog.ts";
import { greatestBy, leastBy } from "../../core/extremes.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import type { Diet, FoodGroup } from "./kinds.ts";
import { isCalm } from "../difficulty/chosen.ts";
import type { World } from "./world.ts";

export function groupOf({ food_groups }: Catalog, good: Good): FoodGroup | undefined {
  return food_groups.all.find(({ goods }) => goods.includes(good.id));
}

export function noteMeal({ catalog, diets }: World, person: PersonId, good: Good): void {
  const group = groupOf(catalog, good);
  if (group) diets.addMeal(person, group);
}

/** How many groups, in equal shares, would be as varied. 0 before the first meal. */
export function varietyOf({ catalog, diets }: World, person: PersonId): number {
  let sameness = 0;
  for (const group of catalog.food_groups.all) {
    const share = diets.shareOf(person, group);
    sameness += share * share;
  }
  return sameness && 1 / sameness;
}

function dietReached(world: World, person: PersonId): Diet | undefined {
  const { diets, tuning } = world.catalog;
  if (world.diets.mealsOf(person) < tuning.diet.judged_after_meals) return undefined;
  const reached = varietyOf(world, person);
  return greatestBy(
    diets.all.filter(({ variety }) => variety <= reached),
    ({ variety }) => variety,
  );
}

/** Daily. */
export function judgeDiets(world: World, settlement: SettlementId): void {
  for (const person of world.people.everyoneIn(settlement)) {
    const diet = dietReached(world, person);
    world.diets.judge(person, diet);
    for (const id in diet?.stirs)
      world.feelings.change(person, world.catalog.feelings.get(id), world.agenda.tick, diet.stirs[id]);
  }
}

/** Under content that has changed, nobody keeps a diet that it has lost. */
export function judgeDietsAgain(world: World): void {
  for (const person of world.diets.ids)
    if (world.catalog.diets.isFormer(world.diets.of(person)?.id)) world.diets.judge(person, dietReached(world, person));
}

/** In a calm world a poor diet makes nobody ill. */
export function byDiet(field: "illness" | "healing" | "pace") {
  return (world: World, person: PersonId, found: Modifier[]): void => {
    const diet = world.diets.of(person);
    if (!diet || diet[field] === 1 || (field === "illness" && diet.illness > 1 && isCalm(world))) return;
    found.push({ id: "diet", factor: diet[field], about: diet });
  };
}

/** `atHand` has what spoils soonest first, which is taken unless they are tired of it. */
export function preferredOf(world: World, person: PersonId, atHand: readonly Good[]): Good | undefined {
  const { catalog, diets } = world;
  const shareOf = (good: Good) => {
    const group = groupOf(catalog, good);
    return group ? diets.shareOf(person, group) : 0;
  };
  return atHand.find((good) => shareOf(good) <= catalog.tuning.diet.tired_of_above) ?? leastBy(atHand, shareOf);
}
