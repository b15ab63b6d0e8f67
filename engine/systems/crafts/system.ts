// What the quality of goods does for people, and the masterworks that become heirlooms.
import type { System } from "../../kernel/system.ts";
import { moreEventValues, properName } from "../../kernel/vocabulary/hooks.ts";
import { aim } from "../combat/figures.ts";
import { workPace } from "../work/figures.ts";
import { craftCommands } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { chanceMasterwork, clearMasterworks, noteUses, wearInherited, wearMasterworks } from "./masterworks.ts";
import { craftQueries } from "./queries.ts";
import { aimByQuality, feelQuality, paceByQuality } from "./serving.ts";
import { TUNING } from "./tuning.ts";
import { masterworkInEvent, masterworkName } from "./words.ts";
import { NEEDS } from "./world.ts";

export const craftsSystem: System<"crafts"> = {
  id: "crafts",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  events: EVENTS,
  listeners: {
    quality_used: { 10: feelQuality },
    batch_made: { 10: chanceMasterwork },
    recorded: { 95: noteUses },
    departed: { 95: wearInherited },
  },
  chores: { daily: { 95: wearMasterworks }, contentChanged: { 7: clearMasterworks } },
  hooks: [
    workPace.byOwnState.handledBy(paceByQuality),
    aim.byOwnState.handledBy(aimByQuality),
    properName.handledBy(masterworkName),
    moreEventValues.handledBy(masterworkInEvent),
  ],
  queries: craftQueries,
  commands: craftCommands,
};
