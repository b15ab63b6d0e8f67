// Large and great works: proposed by people, begun by the player, and kept up from the stores.
import { atHour } from "../../kernel/land/rounds.ts";
import { everyFigure } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { moreStakes, optionRefusal } from "../choices/hooks.ts";
import { isLargeWork, siteCostFactor } from "../construction/hooks.ts";
import { auditWorks } from "./audit.ts";
import { workCommands } from "./commands.ts";
import { worksContent } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { actOnAnswer, proposeWhenDue } from "./proposals.ts";
import { workQueries } from "./queries.ts";
import { leaveWorksToPlayer, loseWork, openWork, watchSites } from "./raising.ts";
import { byWorks, isLeftToPlayer, usualCostFactor } from "./standing.ts";
import { TUNING } from "./tuning.ts";
import { payUpkeep } from "./upkeep.ts";
import { refusalOfOffer, stakesOfOffer } from "./words.ts";
import { Works } from "./works.ts";
import { NEEDS, type World } from "./world.ts";

export const worksSystem: System<"works"> = {
  id: "works",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: worksContent,
  owners: { works: () => new Works() },
  events: EVENTS,
  listeners: { choice_made: { 50: actOnAnswer }, building_finished: { 60: openWork }, building_lost: { 90: loseWork } },
  chores: {
    founding: {
      910: (world, { scenario }) => {
        if (scenario.has_large_works) leaveWorksToPlayer(world);
      },
    },
    hourly: { 300: atHour(({ catalog }: World) => catalog.tuning.works.proposals.at, proposeWhenDue) },
    daily: { 300: payUpkeep, 310: watchSites },
  },
  hooks: [
    isLargeWork.handledBy(isLeftToPlayer),
    siteCostFactor.handledBy(usualCostFactor),
    everyFigure.handledBy(byWorks),
    optionRefusal.handledBy(refusalOfOffer),
    moreStakes.handledBy(stakesOfOffer),
  ],
  queries: workQueries,
  commands: workCommands,
  audits: [auditWorks],
};
