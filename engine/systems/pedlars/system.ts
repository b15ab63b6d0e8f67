// Pedlars, who bring what a land lacks and carry off what it has too much of.
import type { System } from "../../kernel/system.ts";
import { officeName } from "../../kernel/vocabulary/hooks.ts";
import { pedlarCommands } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { pedlarQueries } from "./queries.ts";
import { auditStalls, expectFirstPedlar, stepPedlarsHourly, titleOfPedlar } from "./rounds.ts";
import { Stalls } from "./stalls.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const pedlarsSystem: System<"pedlars"> = {
  id: "pedlars",
  needs: NEEDS,
  tuning: TUNING,
  owners: { stalls: () => new Stalls() },
  events: EVENTS,
  chores: { founding: { 800: expectFirstPedlar }, joining: expectFirstPedlar, hourly: { 115: stepPedlarsHourly } },
  hooks: [officeName.handledBy(titleOfPedlar)],
  queries: pedlarQueries,
  commands: pedlarCommands,
  audits: [auditStalls],
};
