// Illness, wounds and nursing.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { byTraits } from "../../kernel/modifiers/natural.ts";
import type { System } from "../../kernel/system.ts";
import { gathered } from "../work/hooks.ts";
import { chanceHurt } from "./accidents.ts";
import { afflictCommand } from "./development-commands.ts";
import { EVENTS } from "./events.ts";
import { accidentChance, illnessChance } from "./figures.ts";
import { clearAilments } from "./illness.ts";
import { nurse, sickbed } from "./sickbed.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const healthSystem: System<"health"> = {
  id: "health",
  needs: NEEDS,
  tuning: TUNING,
  events: EVENTS,
  actions: { 170: sickbed, 180: nurse },
  hooks: [
    illnessChance.byOwnState.handledBy(byTraits(({ frailty }) => frailty)),
    accidentChance.byOwnState.handledBy(byTraits(({ mishap }) => mishap)),
    gathered.handledBy(chanceHurt),
  ],
  registers: [addedFigures(illnessChance, accidentChance)],
  commands: [afflictCommand],
  chores: { contentChanged: { 6: clearAilments } },
};
