// What a world consists of. `game/composition.ts` builds one.
import type { Catalog, Good } from "../catalog/catalog.ts";
import type { Agenda } from "../core/agenda.ts";
import type { Box } from "../core/geometry.ts";
import type { BuildingId, Counter, EventId, PersonId, SettlementId } from "../core/ids.ts";
import type { Signals } from "../core/signals.ts";
import type { Absences } from "./absences/absences.ts";
import type { Ailments } from "./ailments/ailments.ts";
import type { Animals } from "./animals/animals.ts";
import type { Banks } from "./banks/banks.ts";
import type { Beasts } from "./beasts/beasts.ts";
import type { Bodies } from "./bodies/bodies.ts";
import type { Bonds } from "./bonds/bonds.ts";
import type { Buildings } from "./buildings/buildings.ts";
import type { Businesses } from "./businesses/businesses.ts";
import type { Caravans } from "./caravans/caravans.ts";
import type { Charts } from "./charts/charts.ts";
import type { Citizens } from "./citizens/citizens.ts";
import type { Civics } from "./civics/civics.ts";
import type { Contracts } from "./contracts/contracts.ts";
import type { Conversations } from "./conversations/conversations.ts";
import type { Debts } from "./debts/debts.ts";
import type { Deeds } from "./deeds/deeds.ts";
import type { Depots } from "./depots/depots.ts";
import type { Errands } from "./errands/errands.ts";
import type { Fights } from "./fights/fights.ts";
import type { Fires } from "./fires/fires.ts";
import type { Goods } from "./goods/goods.ts";
import type { Hearts } from "./hearts/hearts.ts";
import type { Heirlooms } from "./heirlooms/heirlooms.ts";
import type { Annals } from "./history/annals.ts";
import type { HistoryEvent } from "./history/event.ts";
import type { History } from "./history/history.ts";
import type { Households } from "./households/households.ts";
import type { Incidents } from "./incidents/incidents.ts";
import type { Kin } from "./kin/kin.ts";
import type { Knowledge } from "./knowledge/knowledge.ts";
import type { Markets } from "./markets/markets.ts";
import type { Memories } from "./memories/memories.ts";
import type { Minds } from "./minds/minds.ts";
import type { Money } from "./money/money.ts";
import type { Occasions } from "./occasions/occasions.ts";
import type { Offices } from "./offices/offices.ts";
import type { Orders } from "./orders/orders.ts";
import type { Parties } from "./parties/parties.ts";
import type { People } from "./people/people.ts";
import type { Places } from "./places/places.ts";
import type { Prospects } from "./prospects/prospects.ts";
import type { Quests } from "./quests/quests.ts";
import type { Regions } from "./regions/regions.ts";
import type { Routes } from "./routes/routes.ts";
import type { Settlements } from "./settlements/settlements.ts";
import type { Sky } from "./sky.ts";
import type { Sources } from "./sources/sources.ts";
import type { Terrain } from "./terrain/terrain.ts";
import type { Thefts } from "./thefts/thefts.ts";
import type { Tickets } from "./tickets/tickets.ts";
import type { Towns } from "./towns/towns.ts";
import type { Wards } from "./wards/wards.ts";
import type { Wayfarers } from "./wayfarers/wayfarers.ts";
import type { Ways } from "./ways/ways.ts";
import type { Whereabouts } from "./whereabouts/whereabouts.ts";
import type { Claims } from "./work/claims.ts";
import type { Work } from "./work/work.ts";
import type { Workers } from "./workers/workers.ts";
import type { Workshops } from "./workshops/workshops.ts";

export type Owners = Readonly<{
  terrain: Terrain;
  settlements: Settlements;
  places: Places;
  buildings: Buildings;
  sources: Sources;
  goods: Goods;
  people: People;
  bodies: Bodies;
  households: Households;
  whereabouts: Whereabouts;
  knowledge: Knowledge;
  minds: Minds;
  work: Work;
  claims: Claims;
  workers: Workers;
  workshops: Workshops;
  animals: Animals;
  fires: Fires;
  money: Money;
  orders: Orders;
  prospects: Prospects;
  bonds: Bonds;
  history: History;
  annals: Annals;
  kin: Kin;
  memories: Memories;
  hearts: Hearts;
  ailments: Ailments;
  occasions: Occasions;
  heirlooms: Heirlooms;
  regions: Regions;
  beasts: Beasts;
  routes: Routes;
  charts: Charts;
  wayfarers: Wayfarers;
  fights: Fights;
  errands: Errands;
  parties: Parties;
  incidents: Incidents;
  towns: Towns;
  offices: Offices;
  deeds: Deeds;
  conversations: Conversations;
  quests: Quests;
  depots: Depots;
  ways: Ways;
  markets: Markets;
  caravans: Caravans;
  contracts: Contracts;
  banks: Banks;
  debts: Debts;
  businesses: Businesses;
  thefts: Thefts;
  wards: Wards;
  civics: Civics;
  tickets: Tickets;
  citizens: Citizens;
  absences: Absences;
}>;

/** Each kind of wake-up, with its phase. Within a tick the land goes first, then bodies, then minds. */
export const WAKE_UP_PHASES = {
  settlement_day: 0,
  settlement_plan: 0,
  settlement_hour: 0,
  hearth: 0,
  ripening: 0,
  blaze: 0,
  occasion: 0,
  region: 0,
  incident: 0,
  quest: 0,
  brawl: 0,
  homecoming: 0,
  beast: 1,
  look: 1,
  birth: 1,
  body: 1,
  ticket: 1,
  reckoning: 1,
  step: 2,
} as const;
export type WakeUp = keyof typeof WAKE_UP_PHASES;

export type Signal =
  | { type: "planned"; person: PersonId }
  /** They have arrived somewhere, or stayed there, and begun to do something. */
  | { type: "settled"; person: PersonId }
  /** Something has come up that they should think about at once. */
  | { type: "roused"; person: PersonId }
  /** A wayfarer has looked about them. */
  | { type: "looked"; person: PersonId }
  /** Something has been said or done that a quest may be waiting on. */
  | { type: "story_moved" }
  | { type: "quest_called"; kind: string; change: "start" | "done" | "failed"; lead: PersonId; event: EventId }
  | { type: "fight_ended"; people: readonly PersonId[]; routed: readonly PersonId[] }
  /** They have died, or left for good. */
  | { type: "departed"; person: PersonId; event: EventId }
  | { type: "stock_changed"; building: BuildingId; good: Good; hasRisen: boolean }
  /** Something about it has changed that its jobs depend on. */
  | { type: "building_changed"; building: BuildingId }
  | { type: "ground_blocked"; building: BuildingId; box: Box }
  | { type: "building_finished"; building: BuildingId; event: EventId }
  /** It has been abandoned, or is gone. */
  | { type: "building_lost"; building: BuildingId; event: EventId }
  | { type: "orders_changed"; settlement: SettlementId }
  /** A caravan of settlers has come to where its outpost is to be. */
  | { type: "site_reached"; caravan: number }
  | { type: "recorded"; event: HistoryEvent };

/** Counts of the engine's own effort. They differ between a warm and a cold cache, so they are not state. */
export interface Effort {
  wakeUps: number;
  decisions: number;
  searches: number;
  pathNodes: number;
  /** Ticks and commands, so that a cache can tell that nothing has changed. */
  changes: number;
}

export interface World extends Owners {
  readonly seed: number;
  readonly catalog: Catalog;
  readonly agenda: Agenda<WakeUp>;
  /** Shared by everything lasting that can be selected. */
  readonly ids: Counter;
  readonly signals: Signals<Signal>;
  readonly effort: Effort;
  readonly sky: Sky;
}
