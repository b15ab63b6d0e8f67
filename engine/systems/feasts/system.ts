// Feasts that the player calls: what they eat up, and what they mend.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { System } from "../../kernel/system.ts";
import { arrivalChance } from "../families/figures.ts";
import { occasionEnding } from "../families/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { workPace } from "../work/figures.ts";
import { auditFeasts, clearFeasts } from "./calling.ts";
import { callFeastCommand, feastEffect } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { Feasts } from "./feasts.ts";
import { byMorningAfter, byRenown, holdFeast } from "./holding.ts";
import { KINDS } from "./kinds.ts";
import { feastsQuery } from "./queries.ts";
import { NEEDS } from "./world.ts";

function checkFeasts({ feasts }: Catalog, { refer }: Checking): void {
  for (const kind of feasts.all)
    referAll(refer, kind, [], kind, { serves: "wares", pours: "wares", memory: "memories" });
}

export const feastsSystem: System<"feasts"> = {
  id: "feasts",
  needs: NEEDS,
  kinds: KINDS,
  content: { optional: ["feasts"], checks: [checkFeasts] },
  owners: { feasts: () => new Feasts() },
  events: EVENTS,
  chores: { contentChanged: { 5: clearFeasts } },
  hooks: [
    occasionEnding.handledBy(holdFeast),
    arrivalChance.bySettlement.handledBy(byRenown),
    workPace.bySettlement.handledBy(byMorningAfter),
  ],
  registers: [addedEffects.with({ feast: feastEffect })],
  queries: [feastsQuery],
  commands: [callFeastCommand],
  audits: [auditFeasts],
};
