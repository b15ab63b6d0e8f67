// What must always hold of a charter.
import type { World } from "./world.ts";

export function* auditCharter({ charter, catalog, people, works }: World): Iterable<string> {
  const { signed, pledges } = charter;
  if (!signed && pledges.length > 0) yield "there are pledges and no charter";
  if (signed && works.nextProposalsAt === undefined)
    yield "there is a charter, and large works are not left to the player";
  const hopers = pledges.flatMap(({ person }) => person ?? []);
  if (new Set(hopers).size < hopers.length) yield "someone has two hopes";
  for (const { id, goal, stage, person, met } of pledges) {
    if (!catalog.goals.find(goal)) yield `pledge ${id} is of the goal ${goal}, which the content lacks`;
    if (person !== undefined && !people.has(person)) yield `pledge ${id} is the hope of nobody`;
    if (stage !== undefined && charter.doneAt(stage) && !met)
      yield `stage ${stage} is done, and its goal ${goal} is not met`;
  }
}
