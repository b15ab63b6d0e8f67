// Every package's rules have their state, nothing of theirs is overdue, and their fields hold what was declared.
import { isRunning, rulesIn } from "./calling.ts";
import { allFields, problemWithValue } from "./fields.ts";
import { nextDue } from "./turns.ts";
import type { World } from "./world.ts";

export function* auditRules(world: World): Iterable<string> {
  const { ruleStates, fieldValues, rulebook } = world;
  for (const source of rulesIn(world)) {
    const state = ruleStates.find(source.id);
    if (state?.fingerprint !== source.fingerprint) yield `the rules of ${source.id} have not been taken up`;
    if (isRunning(world, source) && nextDue(world, source) < rulebook.dueAt)
      yield `the rules of ${source.id} will not be run when they are due`;
  }
  for (const field of allFields(world.catalog))
    for (const holder of fieldValues.holders(field.name))
      if (problemWithValue(field, fieldValues.get(field.name, holder)))
        yield `the field ${field.name} of ${holder} is not of its type`;
}
