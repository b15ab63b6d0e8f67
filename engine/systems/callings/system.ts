// The profession and the trades that the player gives someone, and what they think of that.
import type { System } from "../../kernel/system.ts";
import { personRemoved } from "../families/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { workPace } from "../work/figures.ts";
import { worked } from "../work/hooks.ts";
import { Callings } from "./callings.ts";
import { callingCommands, EFFECTS } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { callingQuery } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { auditCallings, byGrudging, clearCallings, closeWorkingDay, forgetCalling, noteWork } from "./wills.ts";
import { NEEDS } from "./world.ts";

export const callingsSystem: System<"callings"> = {
  id: "callings",
  needs: NEEDS,
  tuning: TUNING,
  owners: { callings: () => new Callings() },
  events: EVENTS,
  chores: { daily: { 86: closeWorkingDay }, contentChanged: { 5: clearCallings } },
  hooks: [
    worked.handledBy(noteWork),
    workPace.byOwnState.handledBy(byGrudging),
    personRemoved.handledBy(forgetCalling),
  ],
  registers: [addedEffects.with(EFFECTS)],
  queries: [callingQuery],
  commands: callingCommands,
  audits: [auditCallings],
};
