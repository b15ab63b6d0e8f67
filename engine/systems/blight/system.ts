// Blight in fields and stores.
import { everyFewHours } from "../../kernel/land/rounds.ts";
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { expectations } from "../forecast/hooks.ts";
import { alert } from "../planning/alert.ts";
import { moreAlerts } from "../planning/hooks.ts";
import { addedConditions, addedEffects } from "../stories/additions.ts";
import { Blights } from "./blights.ts";
import { blightCommands } from "./commands.ts";
import { EVENTS } from "./events.ts";
import { expectedOfBlight } from "./expecting.ts";
import { blightInFields, blightInStores } from "./figures.ts";
import { blightedIn } from "./hosts.ts";
import { blightQuery } from "./queries.ts";
import { CONDITIONS, EFFECTS } from "./scripting.ts";
import { stepBlight } from "./spreading.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

function* auditBlights({ blights, buildings }: World): Iterable<string> {
  for (const building of blights.buildings)
    if (!buildings.isFinished(building)) yield `building ${building} does not stand, and still has blight`;
}

export const blightSystem: System<"blight"> = {
  id: "blight",
  needs: NEEDS,
  tuning: TUNING,
  owners: { blights: () => new Blights() },
  events: EVENTS,
  listeners: { building_lost: { 90: ({ blights }, { building }) => blights.cure(building) } },
  chores: { hourly: { 25: everyFewHours(stepBlight) } },
  hooks: [
    expectations.handledBy(expectedOfBlight),
    moreAlerts.handledBy((world: World, settlement) => alert("blight", 2, blightedIn(world, settlement))),
  ],
  registers: [
    addedFigures(blightInFields, blightInStores),
    addedConditions.with(CONDITIONS),
    addedEffects.with(EFFECTS),
  ],
  queries: [blightQuery],
  commands: blightCommands,
  audits: [auditBlights],
};
