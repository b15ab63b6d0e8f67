// Forgetting the endowments that the content no longer has. The sources that they gave stay where they are.
import type { World } from "./world.ts";

export function forgetFormerEndowments({ endowedLands, catalog }: World): void {
  for (const settlement of endowedLands.settlements()) {
    const { rich = [], lacking = [] } = endowedLands.of(settlement) ?? {};
    // Two that a pack has made one are now the same, and riches win.
    const kept = [...new Set([...rich, ...lacking])].filter((id) => catalog.endowments.find(id));
    endowedLands.set(settlement, {
      rich: kept.filter((id) => rich.includes(id)),
      lacking: kept.filter((id) => !rich.includes(id)),
    });
  }
}
