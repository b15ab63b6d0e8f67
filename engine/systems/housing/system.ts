// Who lives where.
import type { System } from "../../kernel/system.ts";
import { auditHomes } from "./audit.ts";
import { EVENTS } from "./events.ts";
import { evictSurplus, rehouseAround } from "./housing.ts";
import { NEEDS } from "./world.ts";

export const housingSystem: System<"housing"> = {
  id: "housing",
  needs: NEEDS,

  events: EVENTS,
  listeners: { building_finished: { 20: rehouseAround }, building_lost: { 10: rehouseAround } },
  chores: { contentChanged: { 500: evictSurplus } },
  audits: [auditHomes],
};
