// The one list of choices that are put to the player, and which the village makes if nobody answers.
import { Phase, type System } from "../../kernel/system.ts";
import { moreEventValues } from "../../kernel/vocabulary/hooks.ts";
import { addedEffects, scriptSchemas } from "../stories/additions.ts";
import { clearChoices, closeChoicesOfTheGone, closeOvertaken, leaveToVillage } from "./asking.ts";
import { auditChoices } from "./audit.ts";
import { Choices } from "./choices.ts";
import { choiceCommands } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { EFFECTS } from "./effects.ts";
import { EVENTS } from "./events.ts";
import { kindsFor } from "./kinds.ts";
import { choiceQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { chosenInWords } from "./words.ts";
import { NEEDS } from "./world.ts";

export const choicesSystem: System<"choices"> = {
  id: "choices",
  needs: NEEDS,
  tuning: TUNING,
  kinds: (extended) => kindsFor(scriptSchemas(extended)),
  content: CONTENT,
  owners: { choices: () => new Choices() },
  events: EVENTS,
  wakeUps: { choice: { phase: Phase.land, run: leaveToVillage } },
  listeners: { departed: { 110: closeChoicesOfTheGone } },
  chores: { hourly: { 114: closeOvertaken }, contentChanged: { 7: clearChoices } },
  hooks: [moreEventValues.handledBy(chosenInWords)],
  registers: [addedEffects.with(EFFECTS)],
  queries: choiceQueries,
  commands: choiceCommands,
  audits: [auditChoices],
};
