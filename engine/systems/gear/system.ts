// The gear that the player gives people, takes from them or reserves for them.
import type { System } from "../../kernel/system.ts";
import { gearDisplaced } from "../crafts/hooks.ts";
import { personRemoved } from "../families/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { isGearWithheld } from "../work/hooks.ts";
import { equipEffect, gearCommands } from "./commands.ts";
import { Gear } from "./gear.ts";
import { gearQuery } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import {
  auditGear,
  clearGear,
  fetchGear,
  forgetGearOrders,
  handOutSpares,
  isWithheld,
  keepAsSpare,
} from "./wearing.ts";
import { NEEDS } from "./world.ts";

export const gearSystem: System<"gear"> = {
  id: "gear",
  needs: NEEDS,
  tuning: TUNING,
  owners: { gear: () => new Gear() },
  actions: { 228: fetchGear },
  chores: { daily: { 87: handOutSpares }, contentChanged: { 5: clearGear } },
  hooks: [
    isGearWithheld.handledBy(isWithheld),
    personRemoved.handledBy(forgetGearOrders),
    gearDisplaced.handledBy(keepAsSpare),
  ],
  registers: [addedEffects.with({ equip: equipEffect })],
  queries: [gearQuery],
  commands: gearCommands,
  audits: [auditGear],
};
