// Troubles that grow over days, from an omen to an aftermath.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { addedConditions, addedEffects, scriptSchemas } from "../stories/additions.ts";
import { auditTroubles } from "./audit.ts";
import { CONDITIONS } from "./conditions.ts";
import { troubleContent } from "./content.ts";
import { clearTroubles, noteAnswer, wakeTrouble } from "./course.ts";
import { beginTroubleCommand } from "./development-commands.ts";
import { EFFECTS } from "./effects.ts";
import { EVENTS } from "./events.ts";
import { troubleFrequency, troubleSeverity } from "./figures.ts";
import { kindsFor } from "./kinds.ts";
import { troubleQueries } from "./queries.ts";
import { countToll } from "./toll.ts";
import { Troubles } from "./troubles.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const troublesSystem: System<"troubles"> = {
  id: "troubles",
  needs: NEEDS,
  tuning: TUNING,
  kinds: (extended) => kindsFor(scriptSchemas(extended)),
  content: troubleContent,
  owners: { troubles: () => new Troubles() },
  events: EVENTS,
  wakeUps: { trouble: { phase: Phase.land, run: wakeTrouble } },
  listeners: { choice_made: { 10: noteAnswer }, recorded: { 200: countToll } },
  chores: { contentChanged: { 8: clearTroubles } },
  registers: [
    addedFigures(troubleSeverity, troubleFrequency),
    addedConditions.with(CONDITIONS),
    addedEffects.with(EFFECTS),
  ],
  queries: troubleQueries,
  commands: [beginTroubleCommand],
  audits: [auditTroubles],
};
