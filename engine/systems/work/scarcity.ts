// Whether a settlement is short of food or homes, and what would ease that.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { livingHouseholds } from "../housing/housing.ts";
import { areRationsOrdered } from "./hooks.ts";
import type { World } from "./world.ts";

/** The event that told of it, or NONE. */
export function foodShortage({ catalog, assessments }: World, settlement: SettlementId): EventId {
  const { shortages } = assessments.of(settlement);
  return catalog.wares.food.id in shortages ? shortages[catalog.wares.food.id].event : NONE;
}

/** A new store hides a shortage for a day, and rationing shows it still. */
export function isShortOfFood(world: World, settlement: SettlementId): boolean {
  return foodShortage(world, settlement) !== NONE || world.assessments.of(settlement).rationing !== NONE;
}

export function isLeanTime(world: World, settlement: SettlementId): boolean {
  return world.sky.at(world.agenda.tick).season.is_lean || foodShortage(world, settlement) !== NONE;
}

/** The event with which the settlement cut its own meals, or NONE. An order about rations overrules that. */
export function cuttingBack(world: World, settlement: SettlementId): EventId {
  const event = world.assessments.of(settlement).rationing;
  return event === NONE || areRationsOrdered.some(world, settlement) ? NONE : event;
}

/** Rationing makes hunger rise more slowly. */
export function hungerUnderRationing(world: World, settlement: SettlementId, found: Modifier[]): void {
  const { catalog } = world;
  const event = cuttingBack(world, settlement);
  if (event === NONE) return;
  for (const need of catalog.servedBy.food)
    found.push({ id: "rationing", factor: catalog.tuning.rationing.hunger, subject: need.id, event });
}

export function paceUnderRationing(world: World, settlement: SettlementId, found: Modifier[]): void {
  const event = cuttingBack(world, settlement);
  if (event !== NONE) found.push({ id: "rationing", factor: world.catalog.tuning.rationing.pace, event });
}

/** Whether it would bring in food, where meals are being rationed. */
export function easesFamine(world: World, settlement: SettlementId, kind: BuildingKind): boolean {
  const { catalog } = world;
  if (world.assessments.of(settlement).rationing === NONE) return false;
  const opens = catalog.sources.all.filter(({ requires = "" }) => kind.provides.includes(requires));
  const outputs = catalog.holdings[kind.index].recipes.flatMap((recipe) => Object.keys(recipe.outputs));
  return [...opens.map(({ good }) => good), ...outputs].some((id) => catalog.goods.get(id).nourishes !== undefined);
}

/** Whether it would be a home, where some household has none. */
export function easesHomelessness(world: World, settlement: SettlementId, kind: BuildingKind): boolean {
  return kind.beds !== undefined && livingHouseholds(world, settlement).some(({ isLodging }) => isLodging);
}
