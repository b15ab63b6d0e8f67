// The roles and buildings that a town has, by its size and of its own.
import type { Catalog, Role, TownKind } from "./catalog.ts";

/** Rules ask whenever they look for a town's officers. A definition belongs to one catalog. */
const rolesByTown = new WeakMap<TownKind, readonly Role[]>();

export function rolesOf({ town_sizes, roles }: Catalog, town: TownKind): readonly Role[] {
  const found =
    rolesByTown.get(town) ??
    [...new Set([...(town_sizes.find(town.size)?.roles ?? []), ...town.roles])].flatMap((id) => roles.find(id) ?? []);
  rolesByTown.set(town, found);
  return found;
}

/** The kinds that a town has whatever its scenario gives it. */
export function landmarksOf(catalog: Catalog, town: TownKind): string[] {
  const workplaces = rolesOf(catalog, town).flatMap(({ works_at }) => works_at ?? []);
  return [...new Set([...workplaces, ...(catalog.town_sizes.find(town.size)?.buildings ?? []), ...town.buildings])];
}
