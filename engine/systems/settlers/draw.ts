// What draws settlers to a settlement, and what keeps them away. It only reasons.
import { clamp } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { hungerPerDay, mealSize } from "../../kernel/content/meals.ts";
import { type Factors, sumOf, withModifiers } from "../../kernel/modifiers/factors.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { arrivalChance } from "../families/figures.ts";
import { OLD_AGE } from "../../kernel/people/people.ts";
import { spareBeds } from "../housing/beds.ts";
import { unhoused } from "../housing/housing.ts";
import { standings } from "../memory/reputation.ts";
import type { World } from "./world.ts";

/** With so many more grown-ups to feed. */
export function foodDays(world: World, settlement: SettlementId, more = 0): number {
  const { catalog } = world;
  const meals = mealsPerDay(world, settlement) + (more * hungerPerDay(catalog)) / mealSize(catalog);
  return stockOf(world, settlement, catalog.wares.food).stored / Math.max(1, meals);
}

function untimelyDeaths({ history, people, agenda, catalog }: World, settlement: SettlementId): number {
  const since = agenda.tick - catalog.tuning.settlers.draw.deaths_within_days * TICKS_PER_DAY;
  return history
    .since(settlement, since)
    .filter((event) => event.kind === "person.died" && people.death(event.people[0])?.cause !== OLD_AGE).length;
}

/** For a call to so many. Each name is the last piece of the text `draw.<piece>`. */
export function groundsOfDraw(world: World, settlement: SettlementId, asked: number): Factors {
  const { draw } = world.catalog.tuning.settlers;
  const residents = Math.max(1, world.people.residentsOf(settlement).length);
  const grounds: Factors = [
    ["land", draw.land],
    ["beds", draw.beds * Math.min(1, spareBeds(world, settlement) / asked)],
    ["crowding", (-draw.crowding * unhoused(world, settlement)) / residents],
    ["food", Math.min(draw.most_food, draw.per_food_day * (foodDays(world, settlement) - draw.usual_food_days))],
    ["name", draw.name * standings(world, settlement, "arrivals")(settlement).value],
    ["watch", world.directories.of(settlement).towers.length > 0 ? draw.watch : 0],
    ["deaths", -draw.per_death * untimelyDeaths(world, settlement)],
    ["season", world.sky.at(world.agenda.tick).season.is_lean ? -draw.season : 0],
  ];
  return withModifiers(0, grounds, arrivalChance.modifiersOn(world, settlement));
}

export function drawFrom({ catalog }: World, grounds: Factors): number {
  return Math.max(catalog.tuning.settlers.draw.least, sumOf(grounds));
}

export function drawOf(world: World, settlement: SettlementId, asked: number): number {
  return drawFrom(world, groundsOfDraw(world, settlement, asked));
}

export function chanceFrom({ catalog }: World, draw: number, pull: number): number {
  return clamp(draw * pull, 0, catalog.tuning.settlers.likeliest);
}
