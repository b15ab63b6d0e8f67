// Choices that arise from the state of the player's village: its quarrels, its hunger, and who would come or go.
import { atHour } from "../../kernel/land/rounds.ts";
import type { System } from "../../kernel/system.ts";
import { residentsGained } from "../choices/hooks.ts";
import { addedEffects, scriptSchemas } from "../stories/additions.ts";
import { awaitsTerms } from "../visitors/hooks.ts";
import { chanceDilemma } from "./arising.ts";
import { CONTENT } from "./content.ts";
import { beginDilemmaCommand, likelyDilemmas } from "./development.ts";
import { EFFECTS, residentsGainedBy } from "./effects.ts";
import { kindsFor } from "./kinds.ts";
import { awaitsDilemma } from "./strangers.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const dilemmasSystem: System<"dilemmas"> = {
  id: "dilemmas",
  needs: NEEDS,
  tuning: TUNING,
  kinds: (extended) => kindsFor(scriptSchemas(extended)),
  content: CONTENT,

  chores: { hourly: { 115: atHour(({ catalog }: World) => catalog.tuning.dilemmas.asked_at, chanceDilemma) } },
  hooks: [residentsGained.handledBy(residentsGainedBy), awaitsTerms.handledBy(awaitsDilemma)],
  registers: [addedEffects.with(EFFECTS)],
  queries: [likelyDilemmas],
  commands: [beginDilemmaCommand],
};
