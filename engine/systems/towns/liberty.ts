// Who in a town is free to be sent somewhere.
import { NONE, type PersonId } from "../../core/ids.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import type { Household } from "../../kernel/people/households.ts";
import { unfitness } from "../expeditions/fitness.ts";
import { characterOf } from "./allegiance.ts";
import { isEngaged } from "./hooks.ts";
import type { World } from "./world.ts";

/** Grown and fit, with no post, no errand and no part in a story. */
export function isAtLiberty(world: World, person: PersonId): boolean {
  return (
    isGrown(world, person) &&
    unfitness(world, person) === undefined &&
    !world.offices.of(person) &&
    !characterOf(world, person) &&
    !world.wayfarers.has(person) &&
    !isEngaged.some(world, person)
  );
}

/** Whether all of it could take to the road for good. */
export function isFootloose(world: World, { id, leaving }: Household): boolean {
  // A child can walk with its family, though an infant cannot.
  const walks = (person: PersonId) => world.people.stage(person).standing === "child" || isAtLiberty(world, person);
  return leaving === NONE && world.people.membersOf(id).every(walks);
}
