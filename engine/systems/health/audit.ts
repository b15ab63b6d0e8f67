// Only the living have wounds or warnings, no wound is on a part that is gone, and no crisis comes unannounced.
import type { World } from "./world.ts";

export function* auditHealth({ injuries, forewarnings, ailments, people, catalog }: World): Iterable<string> {
  for (const person of [...injuries.wounded(), ...forewarnings.people()])
    if (!people.isAlive(person)) yield `person ${person} is gone, and still has a wound or a warning`;
  for (const person of injuries.wounded()) {
    const wounds = injuries.woundsOf(person);
    if (new Set(wounds.map(({ part }) => part)).size < wounds.length)
      yield `person ${person} has two wounds to one part`;
    const lost = injuries.marksOf(person).filter(({ kind }) => catalog.marks.get(kind).takes_part);
    for (const { part, healed, needs } of wounds) {
      if (healed < 0 || healed > needs)
        yield `the wound to the ${part} of person ${person} has healed ${healed} of ${needs}`;
      if (lost.some((mark) => mark.part === part)) yield `person ${person} has a wound to the ${part}, which is gone`;
    }
  }
  for (const person of ailments.patients()) {
    const { crisisAt, warning, endsAt = 0 } = ailments.of(person) ?? {};
    if (crisisAt && !warning) yield `person ${person} has a crisis coming of which nobody was warned`;
    if (crisisAt && endsAt < crisisAt) yield `the ailment of person ${person} ends before its crisis`;
  }
}
