// What blight can live on: crops in the ground, and the same crops in store.
import type { Catalog } from "../../catalog/catalog.ts";
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import type { Good, Recipe } from "../../kernel/content/kinds.ts";
import type { World } from "./world.ts";

function cropOf({ ingredients }: Catalog, recipe: Recipe): Good[] {
  return recipe.ripens?.is_crop ? (ingredients[recipe.index].outputs[0]?.ware.goods.slice(0, 1) ?? []) : [];
}

/** What it is for, whether or not that is in the ground. Undefined for what is not a field. */
export function cropGrownAt({ catalog, buildings }: World, building: BuildingId): Good | undefined {
  return catalog.holdings[buildings.kind(building).index].recipes.flatMap((recipe) => cropOf(catalog, recipe)).at(0);
}

export function standingCropAt({ catalog, workshops }: World, building: BuildingId): Good | undefined {
  const batch = workshops.batchAt(building);
  return batch && cropOf(catalog, catalog.recipes.get(batch.recipe)).at(0);
}

export function cropsStoredAt({ catalog, goods }: World, building: BuildingId): Good[] {
  const crops = new Set(catalog.recipes.all.flatMap((recipe) => cropOf(catalog, recipe)));
  return [...crops].filter((crop) => goods.held(building, crop) > 0);
}

export function susceptibilityOf({ catalog }: World, good: Good, crop: string): number {
  return good.id === crop ? 1 : catalog.tuning.blight.other_crops;
}

/** From 0, where there is nothing for a blight of that crop to live on, to 1. */
export function susceptibilityAt(world: World, building: BuildingId, crop: string): number {
  const hosts = [standingCropAt(world, building) ?? [], cropsStoredAt(world, building)].flat();
  return Math.max(0, ...hosts.map((good) => susceptibilityOf(world, good, crop)));
}

export function fieldsIn(world: World, settlement: SettlementId): BuildingId[] {
  return world.buildings.standingIn(settlement).filter((building) => cropGrownAt(world, building));
}

/** Of the fields that grow what this one does, as a share of them all. */
export function shareLike(world: World, fields: readonly BuildingId[], field: BuildingId): number {
  return fields.filter((other) => cropGrownAt(world, other) === cropGrownAt(world, field)).length / fields.length;
}

export function blightedIn({ blights, places }: World, settlement: SettlementId): BuildingId[] {
  return blights.buildings.filter((building) => places.settlement(building) === settlement);
}
