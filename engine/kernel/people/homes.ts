// Where someone lives.
import type { BuildingId, HouseholdId, PersonId, SettlementId } from "../../core/ids.ts";
import { isBlock } from "../content/dwellings.ts";
import type { World } from "./world.ts";

export function homeOf(world: World, person: PersonId): BuildingId {
  return world.households.get(world.people.household(person)).home;
}

export function isLivedIn({ households }: World, home: BuildingId): boolean {
  return households.livingIn(home).length > 0;
}

/** The household that has it to itself. A block is nobody's, even while only one lives there. */
export function householderOf({ buildings, households }: World, home: BuildingId): HouseholdId | undefined {
  return isBlock(buildings.kind(home)) ? undefined : households.livingIn(home).at(0);
}

export function isLiving({ people }: World, settlement: SettlementId): boolean {
  return people.residentsOf(settlement).length > 0;
}

/** Whether the other is alive, and lives in their settlement. */
export function areNeighbours({ people }: World, person: PersonId, other: PersonId): boolean {
  return people.isAlive(other) && !people.isVisitor(other) && people.settlement(other) === people.settlement(person);
}

export function isAtHome(world: World, person: PersonId): boolean {
  return world.whereabouts.place(person) === homeOf(world, person) && !world.whereabouts.isWalking(person);
}
