// Which of the strangers whom troubles have brought are still guests, and not yet on their way.
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { isLeaving } from "../visitors/parting.ts";
import type { World } from "./world.ts";

export function guestsIn(world: World, settlement: SettlementId): PersonId[] {
  return world.troubles
    .runningIn(settlement)
    .flatMap(({ strangers }) => strangers)
    .filter((person) => world.visits.of(person) && !isLeaving(world, person));
}

/** The trouble's own choice settles whether they stay, at its own price. */
export function isGuestOfTrouble(world: World, person: PersonId): boolean {
  return guestsIn(world, world.people.settlement(person)).includes(person);
}
