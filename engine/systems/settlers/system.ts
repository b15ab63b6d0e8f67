// Who comes to live in the player's settlement: strangers let in or turned away, people invited, and settlers recruited.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import { paymentReasons } from "../../kernel/goods/money.ts";
import type { System } from "../../kernel/system.ts";
import { personRemoved, strangersComing } from "../families/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { workPace } from "../work/figures.ts";
import { settlerCommands } from "./commands.ts";
import { EFFECTS } from "./effects.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { byBeingNew } from "./newcomers.ts";
import { settlerQueries } from "./queries.ts";
import { recruit } from "./recruiting.ts";
import { Settlers } from "./settlers.ts";
import { dropQuestionIfSettled, receiveStrangers } from "./strangers.ts";
import { TUNING } from "./tuning.ts";
import { auditSettlers, clearDrives, forgetPerson, stepSettlersHourly } from "./upkeep.ts";
import { NEEDS } from "./world.ts";

function checkRecruitings({ recruitings }: Catalog, { refer }: Checking): void {
  for (const way of recruitings.all) referAll(refer, way, [], way, { goods: "wares" });
}

export const settlersSystem: System<"settlers"> = {
  id: "settlers",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: { optional: ["recruitings"], checks: [checkRecruitings] },
  owners: { settlers: () => new Settlers() },
  events: EVENTS,
  actions: { 195: recruit },
  listeners: { recorded: { 85: dropQuestionIfSettled } },
  chores: { hourly: { 112: stepSettlersHourly }, contentChanged: { 5: clearDrives } },
  hooks: [
    strangersComing.handledBy(receiveStrangers),
    personRemoved.handledBy(forgetPerson),
    workPace.byOwnState.handledBy(byBeingNew),
  ],
  registers: [addedEffects.with(EFFECTS), paymentReasons.with({ recruiting: 41 })],
  queries: settlerQueries,
  commands: settlerCommands,
  audits: [auditSettlers],
};
