// Packages' rules, which change how the world behaves. They are written in Lua, and reached through `port.ts`.
import { otherEventKind } from "../../kernel/history/event.ts";
import type { System } from "../../kernel/system.ts";
import { fieldReaders } from "../../kernel/vocabulary/fields.ts";
import { addedConditions, addedEffects } from "../stories/additions.ts";
import { countEvent } from "./allowances.ts";
import { auditRules } from "./audit.ts";
import { sourceOf } from "./calling.ts";
import { rulesCommands } from "./commands.ts";
import { workingsQuery } from "./development-queries.ts";
import { FieldValues } from "./field-values.ts";
import { readersOfFields, sweepFields } from "./fields.ts";
import { beginWithRules, clearModifiersOfAbsentRules, takeUpRules } from "./joining.ts";
import { packageAndId } from "./port.ts";
import { rulesQueries } from "./queries.ts";
import { RuleStates } from "./rule-states.ts";
import { Rulebook } from "./rulebook.ts";
import { RULES_CONDITIONS, RULES_EFFECTS } from "./scripts.ts";
import { noteForHandlers, runRules } from "./turns.ts";
import { NEEDS, type World } from "./world.ts";

function declaredKind(world: World, kind: string) {
  const [owner, id] = packageAndId(kind);
  return sourceOf(world, owner)?.declarations.eventKinds.get(id);
}

export const rulesSystem: System<"rules"> = {
  id: "rules",
  needs: NEEDS,
  content: { lookups: () => ({ rules: [] }) },
  owners: { ruleStates: () => new RuleStates(), fieldValues: () => new FieldValues() },
  caches: { rulebook: () => new Rulebook() },
  listeners: { storytelling_changed: { 100: takeUpRules }, recorded: { 100: countEvent, 110: noteForHandlers } },
  chores: {
    endOfTick: runRules,
    daily: { 900: sweepFields },
    founding: { 1000: beginWithRules },
    contentChanged: { 6: clearModifiersOfAbsentRules, 1000: takeUpRules },
  },
  hooks: [otherEventKind.handledBy(declaredKind), fieldReaders.handledBy(readersOfFields)],
  registers: [addedConditions.with(RULES_CONDITIONS), addedEffects.with(RULES_EFFECTS)],
  queries: [...rulesQueries, workingsQuery],
  commands: rulesCommands,
  audits: [auditRules],
};
