// Troubles that grow over days, from an omen to an aftermath.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { shortageWarning } from "../economy/hooks.ts";
import { expectations } from "../forecast/hooks.ts";
import { addedConditions, addedEffects, scriptSchemas } from "../stories/additions.ts";
import { awaitsTerms } from "../visitors/hooks.ts";
import { isKeptThere } from "../wilds/hooks.ts";
import { auditTroubles } from "./audit.ts";
import { BEAST_CONDITIONS, BEAST_EFFECTS, isKeptByTrouble } from "./beasts.ts";
import { CONDITIONS } from "./conditions.ts";
import { troubleContent } from "./content.ts";
import { clearTroubles, noteAnswer, wakeTrouble } from "./course.ts";
import { beginTroubleCommand } from "./development-commands.ts";
import { EFFECTS } from "./effects.ts";
import { EMBER_EFFECTS } from "./embers.ts";
import { EVENTS } from "./events.ts";
import { expectedOfTroubles } from "./expecting.ts";
import { troubleFrequency, troubleSeverity } from "./figures.ts";
import { isGuestOfTrouble } from "./guests.ts";
import { troubleBehindShortage } from "./hunger.ts";
import { kindsFor } from "./kinds.ts";
import { troubleQueries } from "./queries.ts";
import { STRANGER_CONDITIONS, STRANGER_EFFECTS } from "./strangers.ts";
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
  hooks: [
    shortageWarning.handledBy(troubleBehindShortage),
    isKeptThere.handledBy(isKeptByTrouble),
    expectations.handledBy(expectedOfTroubles),
    awaitsTerms.handledBy(isGuestOfTrouble),
  ],
  registers: [
    addedFigures(troubleSeverity, troubleFrequency),
    addedConditions.with({ ...CONDITIONS, ...BEAST_CONDITIONS, ...STRANGER_CONDITIONS }),
    addedEffects.with({ ...EFFECTS, ...BEAST_EFFECTS, ...EMBER_EFFECTS, ...STRANGER_EFFECTS }),
  ],
  queries: troubleQueries,
  commands: [beginTroubleCommand],
  audits: [auditTroubles],
};
