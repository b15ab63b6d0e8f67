// Finding the memory behind a feeling.

import type { Feeling } from "../../catalog/catalog.ts";
import type { PersonId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { type Memory, strengthOf } from "../../world/memories/memories.ts";
import type { World } from "../../world/world.ts";

function stirringOf(world: World, memory: Memory, feeling: Feeling): number {
  return (memory.kind.stirs[feeling.id] ?? 0) * strengthOf(memory, world.agenda.tick);
}

/** Those that stir any feeling that fits, the strongest first. */
export function memoriesStirring(world: World, person: PersonId, fits: (feeling: Feeling) => boolean): Memory[] {
  const feelings = world.catalog.feelings.all.filter(fits);
  // A feeling fades faster than its memory, so what is fresh counts for more.
  const weightOf = (memory: Memory) =>
    feelings.reduce((sum, feeling) => sum + stirringOf(world, memory, feeling), 0) /
    (1 + (world.agenda.tick - memory.happenedAt) / TICKS_PER_DAY);
  return world.memories
    .of(person, world.agenda.tick)
    .filter((memory) => weightOf(memory) > 0)
    .sort((first, second) => weightOf(second) - weightOf(first));
}

export function strongestStirring(
  world: World,
  person: PersonId,
  fits: (feeling: Feeling) => boolean,
): Memory | undefined {
  return memoriesStirring(world, person, fits).at(0);
}
