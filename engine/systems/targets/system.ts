// Stock targets, which call for work and buildings until they are met, and then stop the work.
import type { System } from "../../kernel/system.ts";
import { moreWishes } from "../planning/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { calledFor, hasTargets } from "../work/hooks.ts";
import { setTargetCommand, targetsEffect } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { auditTargets, callFor, clearTargets, watchStock, watchTargets } from "./keeping.ts";
import { wishesOfTargets } from "./lacks.ts";
import { targetsQuery } from "./queries.ts";
import { Targets } from "./targets.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const targetsSystem: System<"targets"> = {
  id: "targets",
  needs: NEEDS,
  tuning: TUNING,
  owners: { targets: () => new Targets() },
  events: EVENTS,
  listeners: { stock_changed: { 5: watchStock } },
  chores: { hourly: { 75: watchTargets }, contentChanged: { 4: clearTargets } },
  hooks: [
    hasTargets.handledBy(({ targets }: World, settlement) => targets.in(settlement).length > 0),
    calledFor.handledBy(callFor),
    moreWishes.handledBy(wishesOfTargets),
  ],
  registers: [addedEffects.with({ stock_targets: targetsEffect })],
  queries: [targetsQuery],
  commands: [setTargetCommand],
  audits: [auditTargets],
};
