// Why a settlement would rather not build what it could: another kind serves, or nobody is free to work there.
import type { Catalog } from "../../catalog/catalog.ts";
import type { SettlementId } from "../../core/ids.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isOpenedIn, misfitOf } from "../endowments/levels.ts";
import { isEssential } from "../work/demand.ts";
import type { World } from "./world.ts";

export type Doubt = { readonly obstacle: "hands" } | { readonly obstacle: "rival"; readonly rival: string };

export function areRivals({ niches }: Catalog, first: string, second: string): boolean {
  return niches.all.some(({ buildings }) => buildings.includes(first) && buildings.includes(second));
}

/** The kind itself if the land allows it, and otherwise a rival that it does allow, its own before any other. */
export function kindForLand(world: World, settlement: SettlementId, kind: BuildingKind): BuildingKind | undefined {
  if (!misfitOf(world, settlement, kind)) return kind;
  const rivals = world.catalog.buildings.all.filter(
    (other) => areRivals(world.catalog, kind.id, other.id) && !misfitOf(world, settlement, other),
  );
  return rivals.find((other) => isOpenedIn(world, settlement, other)) ?? rivals.at(0);
}

/** A workshop that makes nothing to eat, burn, wear against the cold or build with. */
function isSideTrade(world: World, kind: BuildingKind): boolean {
  const { holdings, ingredients, buildings } = world.catalog;
  const { recipes } = holdings[kind.index];
  if (recipes.length === 0 || kind.ground !== "solid" || kind.provides.length > 0) return false;
  if (recipes.some((recipe) => isEssential(world, recipe))) return false;
  return !recipes
    .flatMap((recipe) => ingredients[recipe.index].outputs.flatMap(({ ware }) => ware.goods))
    .some(
      (good) =>
        good.equips?.slot === "coat" ||
        buildings.all.some((home) => home.beds && holdings[home.index].asSite.ofGood[good.index]),
    );
}

/** `existing` has an entry for each building and site, and `possible` each kind that nothing stands in the way of. */
export function doubtsIn(
  world: World,
  settlement: SettlementId,
  existing: readonly BuildingKind[],
  possible: readonly BuildingKind[],
): (kind: BuildingKind) => Doubt | undefined {
  const { catalog, people } = world;
  const grown = people.residentsOf(settlement).filter((person) => isGrown(world, person)).length;
  const sideTrades = [...new Set(existing)].filter((kind) => isSideTrade(world, kind)).length;
  const hasHands = sideTrades < Math.ceil(grown / catalog.tuning.planning.grown_per_side_trade);
  // It keeps to what it has begun with, and otherwise to what its own land suggests.
  const claimOf = (kind: BuildingKind) => (existing.includes(kind) ? 2 : Number(isOpenedIn(world, settlement, kind)));
  const claimants = possible.filter((kind) => claimOf(kind) > 0);
  return (kind) => {
    if (existing.includes(kind)) return undefined;
    const rival = claimants.find((other) => areRivals(catalog, kind.id, other.id) && claimOf(other) > claimOf(kind));
    if (rival) return { obstacle: "rival", rival: rival.id };
    return hasHands || !isSideTrade(world, kind) ? undefined : { obstacle: "hands" };
  };
}
