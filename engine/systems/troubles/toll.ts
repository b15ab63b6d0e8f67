// What a trouble has cost: each loss whose causes lead back to it.
import type { EventId } from "../../core/ids.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import type { Toll, Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

const TOLLS: Partial<Record<string, (toll: Toll, event: HistoryEvent) => Partial<Toll>>> = {
  "person.died": ({ dead }, { people }) => ({ dead: [...dead, people[0]] }),
  "animal.died": ({ animals }) => ({ animals: animals + 1 }),
  "building.burnt": ({ buildings }) => ({ buildings: buildings + 1 }),
};

export function leadsBackTo({ history }: World, event: EventId, trouble: Trouble): boolean {
  const reached = new Set([event]);
  for (const id of reached) {
    if (trouble.events.includes(id)) return true;
    // Nothing that came before the omen can come of it.
    for (const cause of history.find(id)?.causes ?? []) if (cause >= trouble.id) reached.add(cause);
  }
  return false;
}

/** A wound or an illness may kill after its trouble has ended, so past ones are counted too. */
export function countToll(world: World, { event }: { event: HistoryEvent }): void {
  const add = TOLLS[event.kind];
  const trouble = add && world.troubles.all.findLast((each) => leadsBackTo(world, event.id, each));
  if (trouble) world.troubles.amend(trouble.id, { toll: { ...trouble.toll, ...add(trouble.toll, event) } });
}
