// The storyteller and the difficulty that the player has chosen.
import { everyFigure } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { auditStorytelling, byDifficulty, chooseAtFounding, dropFormerChoices } from "./chosen.ts";
import { setStorytelling } from "./commands.ts";
import { difficultyContent } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { getStorytelling } from "./queries.ts";
import { Storytelling } from "./storytelling.ts";
import { NEEDS } from "./world.ts";

export const difficultySystem: System<"difficulty"> = {
  id: "difficulty",
  needs: NEEDS,
  kinds: KINDS,
  content: difficultyContent,
  owners: { difficulty: () => new Storytelling() },
  events: EVENTS,
  chores: { founding: { 0: chooseAtFounding }, contentChanged: { 1: dropFormerChoices } },
  hooks: [everyFigure.handledBy(byDifficulty)],
  queries: [getStorytelling],
  commands: [setStorytelling],
  audits: [auditStorytelling],
};
