// What an ailment does to whoever has it.
import type { PersonId } from "../../core/ids.ts";
import type { Case } from "./ailments.ts";
import type { World } from "./world.ts";

export function isAbed({ ailments, catalog }: World, person: PersonId): boolean {
  const illness = ailments.of(person);
  return illness !== undefined && catalog.ailments.get(illness.ailment).needs_bed;
}

/** Health lost in a day, just now. A grave case takes no more, since its crisis decides it. */
export function drainOf({ catalog, people, agenda }: World, person: PersonId, illness: Case): number {
  if (illness.crisisAt) return 0;
  const care = agenda.tick < illness.tendedUntil ? catalog.tuning.people.harm_when_nursed : 1;
  return (catalog.ailments.get(illness.ailment).drain * illness.severity * people.stage(person).frailty * care) / 100;
}
