// Every query and command, by name.
import { buildingCommands } from "./commands/buildings.ts";
import { channelCommands } from "./commands/channels.ts";
import { developmentCommands } from "./commands/development.ts";
import { expeditionCommands } from "./commands/expeditions.ts";
import { financeCommands } from "./commands/finance.ts";
import { nameCommands } from "./commands/names.ts";
import { orderCommands } from "./commands/orders.ts";
import { planCommands } from "./commands/plans.ts";
import { regionDevelopmentCommands } from "./commands/region-development.ts";
import { storyCommands } from "./commands/stories.ts";
import { storyDevelopmentCommands } from "./commands/story-development.ts";
import { timeAwayCommands } from "./commands/time-away.ts";
import { townCommands } from "./commands/towns.ts";
import { tradeCommands } from "./commands/trade.ts";
import { workCommands } from "./commands/work.ts";
import type { Command, Query } from "./definition.ts";
import { alertQueries } from "./queries/alerts.ts";
import { beastQueries } from "./queries/beasts.ts";
import { beliefQueries } from "./queries/beliefs.ts";
import { bondQueries } from "./queries/bonds.ts";
import { buildingQueries } from "./queries/buildings.ts";
import { businessQueries } from "./queries/businesses.ts";
import { caravanQueries } from "./queries/caravans.ts";
import { catalogQueries } from "./queries/catalog.ts";
import { clockQueries } from "./queries/clock.ts";
import { commitmentQueries } from "./queries/commitments.ts";
import { developmentQueries } from "./queries/development.ts";
import { dialogueQueries } from "./queries/dialogue.ts";
import { expeditionQueries } from "./queries/expeditions.ts";
import { financeQueries } from "./queries/finance.ts";
import { heartQueries } from "./queries/hearts.ts";
import { historyQueries } from "./queries/history.ts";
import { incidentQueries } from "./queries/incidents.ts";
import { lifeQueries } from "./queries/lives.ts";
import { marketQueries } from "./queries/markets.ts";
import { mindQueries } from "./queries/minds.ts";
import { noticeQueries } from "./queries/notices.ts";
import { orderQueries } from "./queries/orders.ts";
import { partyQueries } from "./queries/parties.ts";
import { peopleQueries } from "./queries/people.ts";
import { placeQueries } from "./queries/places.ts";
import { planQueries } from "./queries/plans.ts";
import { questQueries } from "./queries/quests.ts";
import { routeQueries } from "./queries/routes.ts";
import { serviceQueries } from "./queries/services.ts";
import { standingQueries } from "./queries/standing.ts";
import { stockQueries } from "./queries/stocks.ts";
import { storyGraphQueries } from "./queries/story-graphs.ts";
import { thingQueries } from "./queries/things.ts";
import { timeAwayQueries } from "./queries/time-away.ts";
import { townQueries } from "./queries/towns.ts";
import { transferQueries } from "./queries/transfers.ts";
import { wardQueries } from "./queries/wards.ts";
import { whyNotQueries } from "./queries/why-not.ts";
import { wildQueries } from "./queries/wilds.ts";
import { workQueries } from "./queries/work.ts";
import { workerQueries } from "./queries/workers.ts";

function byName<Entry extends { name: string }>(...groups: (readonly Entry[])[]): ReadonlyMap<string, Entry> {
  return new Map(groups.flat().map((entry) => [entry.name, entry]));
}

export const QUERIES = byName<Query>(
  clockQueries,
  peopleQueries,
  mindQueries,
  workerQueries,
  heartQueries,
  lifeQueries,
  beliefQueries,
  whyNotQueries,
  bondQueries,
  stockQueries,
  transferQueries,
  placeQueries,
  buildingQueries,
  planQueries,
  alertQueries,
  thingQueries,
  workQueries,
  historyQueries,
  wildQueries,
  routeQueries,
  beastQueries,
  orderQueries,
  commitmentQueries,
  partyQueries,
  expeditionQueries,
  incidentQueries,
  townQueries,
  standingQueries,
  dialogueQueries,
  questQueries,
  marketQueries,
  caravanQueries,
  financeQueries,
  businessQueries,
  wardQueries,
  noticeQueries,
  serviceQueries,
  timeAwayQueries,
  catalogQueries,
);
export const COMMANDS = byName<Command>(
  workCommands,
  planCommands,
  buildingCommands,
  nameCommands,
  orderCommands,
  expeditionCommands,
  townCommands,
  storyCommands,
  tradeCommands,
  financeCommands,
  channelCommands,
  timeAwayCommands,
);

/** As a journal names it. */
export function commandNamed(name: string): Command | undefined {
  return COMMANDS.get(name) ?? DEVELOPMENT_COMMANDS.get(name);
}

export const DEVELOPMENT_QUERIES = byName<Query>(developmentQueries, storyGraphQueries);
export const DEVELOPMENT_COMMANDS = byName<Command>(
  developmentCommands,
  storyDevelopmentCommands,
  regionDevelopmentCommands,
);
