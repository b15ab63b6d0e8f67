// Who knows of an event without being told, whether or not it made enough of a mark to leave a memory.
import type { PersonId } from "../../core/ids.ts";
import type { EventKind, HistoryEvent } from "../../world/history/event.ts";
import type { World } from "../../world/world.ts";

/** What anyone can see for themselves. All other news has to be told. */
export const IN_PLAIN_SIGHT = new Set<EventKind>([
  "settlement.founded",
  "season.began",
  "project.started",
  "project.finished",
  "goods.short",
  "goods.ran_out",
  "goods.first_made",
  "household.moved",
  "animal.born",
]);

function wasLivingThere({ people, annals }: World, person: PersonId, event: HistoryEvent): boolean {
  const cameLater = ({ kind, id }: HistoryEvent) => kind === "person.arrived" && id > event.id;
  return (
    people.settlement(person) === event.settlement &&
    people.bornAt(person) <= event.tick &&
    !annals.lifeOf(person).some(cameLater)
  );
}

export function knowsAtFirstHand(world: World, person: PersonId, event: HistoryEvent): boolean {
  if (world.people.stage(person).standing === "infant") return false;
  return event.people.includes(person) || (IN_PLAIN_SIGHT.has(event.kind) && wasLivingThere(world, person, event));
}
