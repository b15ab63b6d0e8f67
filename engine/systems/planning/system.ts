// What a settlement chooses to build, how it stands, and what the player is alerted to.
import { Phase, type System } from "../../kernel/system.ts";
import { lackInWords } from "../../kernel/vocabulary/hooks.ts";
import { alertQueries } from "./alert-queries.ts";
import { planCommands } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { placeQueries } from "./place-queries.ts";
import { planQueries } from "./plan-queries.ts";
import { dropHopelessProjects, planAfter, planAfterOrders, planSoon, planTheDay } from "./planner.ts";
import { updateRank } from "./rank.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const planningSystem: System<"planning"> = {
  id: "planning",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  events: EVENTS,
  wakeUps: { settlement_plan: { phase: Phase.land, run: planTheDay } },
  listeners: { building_finished: { 50: planAfter }, orders_changed: { 30: planAfterOrders } },
  chores: { daily: { 110: updateRank, 120: dropHopelessProjects, 900: planSoon } },
  hooks: [lackInWords.handledBy(({ catalog }: World, id) => catalog.domains.recall(id)?.lack)],
  queries: [...placeQueries, ...planQueries, ...alertQueries],
  commands: planCommands,
};
