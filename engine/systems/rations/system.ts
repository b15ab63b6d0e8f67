// The rations that the player orders, in place of the settlement's own rule.
import { needRate } from "../../kernel/modifiers/figures.ts";
import type { System } from "../../kernel/system.ts";
import { birthChance } from "../families/figures.ts";
import { addedEffects } from "../stories/additions.ts";
import { workPace } from "../work/figures.ts";
import { areRationsOrdered } from "../work/hooks.ts";
import { rationsEffect, setRations } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { rationsQuery } from "./queries.ts";
import { Rations } from "./rations.ts";
import { auditRations, byRations, clearRations, rememberRations, stepRationsHourly } from "./serving.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const rationsSystem: System<"rations"> = {
  id: "rations",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: {
    optional: ["rations"],
    checks: [
      ({ rations }, { refer }) => rations.all.forEach((level) => refer(level, ["memory"], "memories", level.memory)),
    ],
  },
  owners: { rations: () => new Rations() },
  events: EVENTS,
  chores: { hourly: { 72: stepRationsHourly }, daily: { 85: rememberRations }, contentChanged: { 5: clearRations } },
  hooks: [
    areRationsOrdered.handledBy(({ rations }: World, settlement) => rations.orderIn(settlement) !== undefined),
    needRate.bySettlement.handledBy(byRations("eaten")),
    workPace.bySettlement.handledBy(byRations("pace")),
    birthChance.bySettlement.handledBy(byRations("births")),
  ],
  registers: [addedEffects.with({ rations: rationsEffect })],
  queries: [rationsQuery],
  commands: [setRations],
  audits: [auditRations],
};
