// Danger as the player meets it: risks told beforehand, warnings, and the choices that come with them.
import type { System } from "../../kernel/system.ts";
import { optionOdds } from "../choices/hooks.ts";
import { moreAlerts } from "../planning/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { nurseCommand } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { EFFECTS } from "./effects.ts";
import { EVENTS } from "./events.ts";
import { healthQuery } from "./health-queries.ts";
import { KINDS } from "./kinds.ts";
import { oddsLeftBy } from "./option-odds.ts";
import { riskQueries } from "./risk-queries.ts";
import { TUNING } from "./tuning.ts";
import { warningsQuery } from "./warning-queries.ts";
import { heedEvent, liftSpentWarnings, perilAlerts } from "./warnings.ts";
import { NEEDS } from "./world.ts";

export const perilsSystem: System<"perils"> = {
  id: "perils",
  needs: NEEDS,
  kinds: KINDS,
  content: CONTENT,
  tuning: TUNING,
  events: EVENTS,
  listeners: { recorded: { 210: heedEvent } },
  chores: { hourly: { 67: liftSpentWarnings } },
  hooks: [moreAlerts.handledBy(perilAlerts), optionOdds.handledBy(oddsLeftBy)],
  registers: [addedEffects.with(EFFECTS)],
  queries: [healthQuery, warningsQuery, ...riskQueries],
  commands: [nurseCommand],
};
