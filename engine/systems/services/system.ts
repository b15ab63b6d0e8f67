// What a town provides to people in need, by a lawful door and a grey one.
import { paymentReasons } from "../../kernel/goods/money.ts";
import { walkPace } from "../../kernel/modifiers/figures.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { commitmentKinds, idleCommitment } from "../availability/hooks.ts";
import { personRemoved } from "../families/hooks.ts";
import { inTradingTowns } from "../highways/neighbours.ts";
import { townOpened, wardFeeds } from "../wards/hooks.ts";
import { auditTickets } from "./audit.ts";
import { callAtCounter } from "./call-at-counter.ts";
import { requestService } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { serviceQueries } from "./queries.ts";
import { wakeReckoning } from "./reckonings.ts";
import { seekServices } from "./seeking.ts";
import { clearTickets, commitmentToQueue, forgetCustomer, paceOnARide, wakeTicket } from "./serving.ts";
import { openCounters, shareOut, stockCounters } from "./stocking.ts";
import { Tickets } from "./tickets.ts";
import { TUNING } from "./tuning.ts";
import { feedOfQueues, feedOfShortcuts } from "./ward-feeds.ts";
import { NEEDS } from "./world.ts";

export const servicesSystem: System<"services"> = {
  id: "services",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { tickets: () => new Tickets() },
  events: EVENTS,
  actions: { 70: callAtCounter },
  wakeUps: { ticket: { phase: Phase.bodies, run: wakeTicket }, reckoning: { phase: Phase.bodies, run: wakeReckoning } },
  chores: {
    hourly: { 190: inTradingTowns(shareOut), 200: inTradingTowns(seekServices) },
    daily: { 160: inTradingTowns(stockCounters) },
    contentChanged: { 6: clearTickets },
  },
  hooks: [
    townOpened.handledBy(openCounters, 10),
    walkPace.byOwnState.handledBy(paceOnARide),
    idleCommitment.handledBy(commitmentToQueue),
    wardFeeds.handledBy(feedOfQueues, 20),
    wardFeeds.handledBy(feedOfShortcuts, 60),
    personRemoved.handledBy(forgetCustomer),
  ],
  registers: [commitmentKinds.with({ service: 60 }), paymentReasons.with({ fee: 22, fine: 23 })],
  queries: serviceQueries,
  commands: [requestService],
  audits: [auditTickets],
};
