// Every draw is of a real settlement, and names each endowment once.
import type { World } from "./world.ts";

export function* auditLands({ endowedLands, settlements, catalog }: World): Iterable<string> {
  for (const settlement of endowedLands.settlements()) {
    if (!settlements.find(settlement)) yield `${settlement} has endowments, and is no settlement`;
    const { rich = [], lacking = [] } = endowedLands.of(settlement) ?? {};
    const all = [...rich, ...lacking];
    if (new Set(all).size < all.length) yield `settlement ${settlement} has an endowment twice`;
    for (const id of all)
      if (!catalog.endowments.find(id))
        yield `settlement ${settlement} has the endowment ${id}, which the content lacks`;
  }
}
