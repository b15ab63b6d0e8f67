// What each land is rich in and what it lacks, so that no two villages can live alike.
import type { System } from "../../kernel/system.ts";
import { cropYield } from "../economy/figures.ts";
import { isFineHere } from "../economy/hooks.ts";
import { auditLands } from "./audit.ts";
import { forgetFormerEndowments } from "./clearing.ts";
import { CONTENT } from "./content.ts";
import { KINDS } from "./kinds.ts";
import { EndowedLands } from "./lands.ts";
import { isFineOnLand, yieldByLand } from "./levels.ts";
import { endowmentQueries } from "./queries.ts";
import { NEEDS } from "./world.ts";

export const endowmentsSystem: System<"endowments"> = {
  id: "endowments",
  needs: NEEDS,
  kinds: KINDS,
  content: CONTENT,
  owners: { endowedLands: () => new EndowedLands() },
  chores: { contentChanged: { 6: forgetFormerEndowments } },
  hooks: [cropYield.byOwnState.handledBy(yieldByLand), isFineHere.handledBy(isFineOnLand)],
  queries: endowmentQueries,
  audits: [auditLands],
};
