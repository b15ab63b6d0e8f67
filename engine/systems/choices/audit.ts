// Every open choice will be made, and only so many that have ended are kept.

import { CHOICES_KEPT } from "./choices.ts";
import type { World } from "./world.ts";

export function* auditChoices(world: World): Iterable<string> {
  for (const choice of world.choices.all) {
    const { id, ending, dueAt } = choice;
    if (world.agenda.dueAt("choice", id) !== (ending ? undefined : dueAt))
      yield `choice ${id} does not wake when it is due`;
    if (!ending && !choice.people.every((person) => world.people.isAlive(person)))
      yield `choice ${id} is about someone who is gone`;
  }
  for (const { id } of world.settlements.all())
    if (world.choices.in(id).filter(({ ending }) => ending).length > CHOICES_KEPT)
      yield `settlement ${id} keeps too many choices`;
}
