// The charter: goals in stages, drawn from the land and from the founders' hopes.
import type { SettlementId } from "../../core/ids.ts";
import { everyFigure } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { morePlots } from "../works/hooks.ts";
import { auditCharter } from "./audit.ts";
import { Charter } from "./charter.ts";
import { charterCommands } from "./commands.ts";
import { charterContent } from "./content.ts";
import { byRewards, countEvent, judgeCharter, plotsGranted, stageInHand } from "./course.ts";
import { amendOutOfReach, clearPledges, drawUpCharter } from "./drawing.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { charterQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

function reviewCharter(world: World, settlement: SettlementId): void {
  if (!world.charter.signed || settlement !== world.settlements.players().id) return;
  if (world.people.residentsOf(settlement).length === 0) return;
  const stage = stageInHand(world);
  if (stage) amendOutOfReach(world, stage.id);
  judgeCharter(world, settlement);
}

export const charterSystem: System<"charter"> = {
  id: "charter",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: charterContent,
  owners: { charter: () => new Charter() },
  events: EVENTS,
  listeners: { recorded: { 200: countEvent } },
  chores: {
    founding: {
      920: (world, { scenario }) => {
        if (scenario.has_charter && world.catalog.charter_stages.count > 0) drawUpCharter(world);
      },
    },
    daily: { 320: reviewCharter },
    contentChanged: { 9: clearPledges },
  },
  hooks: [everyFigure.handledBy(byRewards), morePlots.handledBy(plotsGranted)],
  queries: charterQueries,
  commands: charterCommands,
  audits: [auditCharter],
};
