// High water and low: floods, what they do to buildings and banks, and a river that dwindles.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { plentyAt } from "../economy/hooks.ts";
import { addedConditions, addedEffects } from "../stories/additions.ts";
import { setRiverCommand } from "./development-commands.ts";
import { EVENTS } from "./events.ts";
import { floodLosses, floodReach } from "./figures.ts";
import { auditRivers, plentyByWater, stepRiver } from "./level.ts";
import { riverQuery } from "./queries.ts";
import { Rivers } from "./rivers.ts";
import { CONDITIONS, EFFECTS } from "./scripting.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const riverSystem: System<"river"> = {
  id: "river",
  needs: NEEDS,
  tuning: TUNING,
  owners: { rivers: () => new Rivers() },
  events: EVENTS,
  chores: { hourly: { 55: stepRiver } },
  hooks: [plentyAt.handledBy(plentyByWater)],
  registers: [addedFigures(floodReach, floodLosses), addedConditions.with(CONDITIONS), addedEffects.with(EFFECTS)],
  queries: [riverQuery],
  commands: [setRiverCommand],
  audits: [auditRivers],
};
