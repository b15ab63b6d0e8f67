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
