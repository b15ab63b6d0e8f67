// Siting, raising, mending and pulling down buildings and roads.
import type { System } from "../../kernel/system.ts";
import { laboured } from "../work/hooks.ts";
import { clearBuildings } from "./clearing.ts";
import { buildingCommands } from "./commands.ts";
import { addBuildingCommand, finishProjectCommand } from "./development-commands.ts";
import { EVENTS } from "./events.ts";
import { labourOnBuilding } from "./labour.ts";
import { buildingQueries } from "./queries.ts";
import { wearBuildings } from "./razing.ts";
import { TUNING } from "./tuning.ts";
import { CONTENT } from "./content.ts";
import { KINDS } from "./kinds.ts";
import { NEEDS } from "./world.ts";

export const constructionSystem: System<"construction"> = {
  id: "construction",
  needs: NEEDS,
  kinds: KINDS,
  content: CONTENT,
  tuning: TUNING,
  events: EVENTS,
  chores: { daily: { 60: wearBuildings }, contentChanged: { 8: clearBuildings } },
  hooks: [laboured.handledBy(labourOnBuilding)],
  queries: buildingQueries,
  commands: [...buildingCommands, finishProjectCommand, addBuildingCommand],
};
