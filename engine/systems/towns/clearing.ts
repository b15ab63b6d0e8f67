// Towns and their people stay when their definitions go, and are ordinary ones from then on.
import { NONE } from "../../core/ids.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { rouse } from "../../kernel/people/presence.ts";
import type { World } from "./world.ts";

export function clearOffices(world: World, clearing: Clearing): void {
  const { offices, catalog } = world;
  for (const person of offices.officers) {
    const role = offices.of(person)?.role;
    if (role === undefined || !catalog.roles.isFormer(role)) continue;
    offices.vacate(person);
    rouse(world, person);
    clearing.lose("roles", role);
  }
  for (const { id } of clearing.gone("characters"))
    if (world.people.isAlive(offices.personOf(id))) clearing.lose("characters", id);
  for (const { id } of clearing.gone("towns")) if (world.towns.ofKind(id) !== NONE) clearing.lose("towns", id);
  if (world.towns.ids.length > 0) clearing.loseEvery("factions");
}
