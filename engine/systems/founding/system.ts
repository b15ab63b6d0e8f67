// Making a settlement out of bare land.
import type { System } from "../../kernel/system.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { foundSettlements, makeFirstDecisions } from "./generate.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const foundingSystem: System<"founding"> = {
  id: "founding",
  needs: NEEDS,
  content: CONTENT,
  tuning: TUNING,
  events: EVENTS,
  chores: { founding: { 20: foundSettlements, 900: makeFirstDecisions } },
};
