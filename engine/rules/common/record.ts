// Writing an event into history, for any rule.
import type { EventId, PersonId } from "../../core/ids.ts";
import type { Happening, HistoryEvent } from "../../world/history/event.ts";
import type { World } from "../../world/world.ts";

export function record(world: World, happening: Happening): EventId {
  const event = world.history.record(world.agenda.tick, happening);
  world.signals.emit({ type: "recorded", event });
  return event.id;
}

/** The newest notable event of a person's settlement that fits. */
export function latestNotable(
  world: World,
  person: PersonId,
  fits: (event: HistoryEvent) => boolean,
): HistoryEvent | undefined {
  const id = world.history.notableIn(world.people.settlement(person)).findLast((id) => fits(world.history.get(id)));
  return id === undefined ? undefined : world.history.get(id);
}
