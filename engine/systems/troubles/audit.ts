// What must always hold of troubles.
import { PHASES } from "./kinds.ts";
import { seasonWanted } from "./pressure.ts";
import type { World } from "./world.ts";

export function* auditTroubles(world: World): Iterable<string> {
  for (const { id, kind, settlement, phase, events, endedAt } of world.troubles.all) {
    const isRunning = endedAt === undefined;
    if (!world.catalog.troubles.find(kind)) yield `trouble ${id} is of a kind that has gone`;
    if (events.length !== PHASES.indexOf(phase) + 1) yield `trouble ${id} lacks an event for each of its phases`;
    if (isRunning !== (world.agenda.dueAt("trouble", id) !== undefined))
      yield `trouble ${id} ${isRunning ? "will never be woken" : "has ended and will be woken"}`;
    if (!isRunning && world.modifiers.on(settlement).some((modifier) => modifier.id.startsWith(`trouble.${id}.`)))
      yield `trouble ${id} has ended and still has modifiers`;
  }
  if (world.forcedWeather.season !== seasonWanted(world)) yield "the season that is held is not the troubles' own";
}
