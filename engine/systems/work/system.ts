// Jobs, who takes them, and the player's standing orders.
import { byFeelings } from "../../kernel/mind/feelings.ts";
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { needRate } from "../../kernel/modifiers/figures.ts";
import { byTraits, byWeather } from "../../kernel/modifiers/natural.ts";
import type { System } from "../../kernel/system.ts";
import { Animals } from "./animals.ts";
import { ASSESSMENT_MIGRATIONS, Assessments } from "./assessments.ts";
import { auditClaims } from "./audit.ts";
import { releaseBannedClaims, releaseClaim, releaseUnlessOnBreak } from "./claiming.ts";
import { clearOrders } from "./clearing.ts";
import { workCommands } from "./commands.ts";
import { deliver } from "./deliver.ts";
import { claimsQuery } from "./development-queries.ts";
import { paceByToolAndWant } from "./effort.ts";
import { EVENTS } from "./events.ts";
import { workPace } from "./figures.ts";
import { workQueries } from "./job-queries.ts";
import { Orders } from "./orders.ts";
import { Preferences } from "./preferences.ts";
import { reviewBuilding, reviewHourly, reviewSettlement, reviewStock, staffBuilding } from "./review.ts";
import { hungerUnderRationing, paceUnderRationing } from "./scarcity.ts";
import { TUNING } from "./tuning.ts";
import { Work } from "./work.ts";
import { workerQueries } from "./worker-queries.ts";
import { work } from "./working.ts";
import { Workshops } from "./workshops.ts";
import { NEEDS } from "./world.ts";

export const workSystem: System<"work"> = {
  id: "work",
  needs: NEEDS,
  tuning: TUNING,
  owners: {
    work: () => new Work(),
    workshops: () => new Workshops(),
    animals: () => new Animals(),
    orders: ({ catalog }) => new Orders(catalog),
    preferences: () => new Preferences(),
    assessments: () => new Assessments(),
  },
  migrations: { assessments: ASSESSMENT_MIGRATIONS },
  formerNames: { assessments: "prospects" },
  events: EVENTS,
  actions: { 200: deliver, 220: work },
  listeners: {
    planned: { 10: releaseUnlessOnBreak },
    departed: { 10: releaseClaim },
    stock_changed: { 10: reviewStock },
    building_changed: { 10: reviewBuilding },
    building_finished: { 10: staffBuilding },
    orders_changed: { 10: releaseBannedClaims, 20: reviewSettlement },
  },
  chores: { hourly: { 80: reviewHourly }, contentChanged: { 5: clearOrders } },
  hooks: [
    needRate.bySettlement.handledBy(hungerUnderRationing),
    workPace.byOwnState.handledBy(byTraits(({ pace }) => pace)),
    workPace.byOwnState.handledBy(byFeelings("pace")),
    workPace.byOwnState.handledBy(paceByToolAndWant),
    workPace.bySettlement.handledBy(paceUnderRationing),
    workPace.bySettlement.handledBy(byWeather(({ pace }) => pace)),
  ],
  registers: [addedFigures(workPace)],
  queries: [...workQueries, ...workerQueries, claimsQuery],
  commands: workCommands,
  audits: [auditClaims],
};
