// Who has a bed, and where there is one to spare. Children squeeze in anywhere.
import { type BuildingId, type HouseholdId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { bedsLeft, isBlock } from "../../kernel/content/dwellings.ts";
import { isGrown, isOldEnoughToWork } from "../../kernel/people/ages.ts";
import type { Household } from "../../kernel/people/households.ts";
import type { World } from "./world.ts";

/** The grown-up who has been in the settlement longest, and their partner. */
export function headsOf(world: World, household: HouseholdId): PersonId[] {
  const head = world.people.membersOf(household).find((person) => isGrown(world, person));
  return head === undefined ? [] : [head, world.kin.partner(head)].filter((person) => person !== NONE);
}

/** Grown-ups who could set up house by themselves, the youngest first. */
export function freeToGo(world: World, household: HouseholdId): PersonId[] {
  const heads = headsOf(world, household);
  const free = world.people
    .membersOf(household)
    .filter((person) => isGrown(world, person) && !heads.includes(person) && world.kin.partner(person) === NONE);
  return free.sort((first, second) => world.people.bornAt(second) - world.people.bornAt(first));
}

export function bedsNeeded(world: World, household: HouseholdId): number {
  return world.people.membersOf(household).filter((person) => isOldEnoughToWork(world, person)).length;
}

/** It is more than the home has, if that is crowded. */
export function bedsTaken(world: World, home: BuildingId): number {
  return world.households.livingIn(home).reduce((sum, household) => sum + bedsNeeded(world, household), 0);
}

/** How many beds one more household could have there. An empty home takes a household of any size. */
export function vacancyIn(world: World, home: BuildingId): number {
  return bedsLeft(world.buildings.kind(home), world.households.livingIn(home).length, bedsTaken(world, home));
}

/** How many of its members need a home that they do not have. In a crowded block, the newest households give way first. */
export function bedless(world: World, { id, home, isLodging }: Household): number {
  if (isLodging) return world.people.membersOf(id).length;
  let short = bedsTaken(world, home) - (world.buildings.kind(home).beds ?? 0);
  if (short <= 0) return 0;
  for (const neighbour of world.households.livingIn(home))
    if (neighbour > id) short -= freeToGo(world, neighbour).length;
  return Math.max(0, Math.min(short, freeToGo(world, id).length));
}

/** All of a home that is its own. In a block, those that it sleeps in. */
export function bedsOf(world: World, household: Household): number {
  if (household.isLodging) return 0;
  const kind = world.buildings.kind(household.home);
  return isBlock(kind) ? world.people.membersOf(household.id).length - bedless(world, household) : (kind.beds ?? 0);
}

/** Those that a new household could have. An empty home takes one of any size, and counts for its beds alone. */
export function spareBeds(world: World, settlement: SettlementId): number {
  const spareIn = (home: BuildingId) =>
    Math.min(vacancyIn(world, home), Math.max(0, (world.buildings.kind(home).beds ?? 0) - bedsTaken(world, home)));
  return world.buildings.standingIn(settlement).reduce((sum, home) => sum + spareIn(home), 0);
}
