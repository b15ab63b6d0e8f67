// Following an event's causes back to where the player was told of a danger, or chose it.
import { type EventId, NONE } from "../../core/ids.ts";
import { FORETELLINGS, type Foretold } from "../people/people.ts";
import type { World } from "./world.ts";

const BY_KIND: Readonly<Partial<Record<string, Foretold["by"]>>> = {
  "trouble.omen": "omen",
  "order.given": "order",
  "choice.made": "choice",
  "incident.began": "choice",
  "incident.grave": "choice",
  "person.failing": "warning",
};

/** Of several of one sort, it finds the nearest. Undefined if the causes that are remembered reach none. */
export function foretellingOf({ history }: World, event: EventId): Foretold | undefined {
  const found: Foretold[] = [];
  const seen = new Set([NONE, event]);
  const chains = [[event]];
  for (const chain of chains) {
    const last = history.find(chain[chain.length - 1]);
    if (!last) continue;
    const by = last.kind.startsWith("warning.") ? "warning" : BY_KIND[last.kind];
    if (by) found.push({ by, chain });
    for (const cause of last.causes.filter((each) => !seen.has(each))) {
      seen.add(cause);
      chains.push([...chain, cause]);
    }
  }
  return FORETELLINGS.flatMap((by) => found.find((each) => each.by === by) ?? []).at(0);
}
