// The one list of every owner, action, wake-up, listener and audit. An owner listed here is saved, hashed and audited.
import type { Catalog } from "../catalog/catalog.ts";
import { Agenda } from "../core/agenda.ts";
import { Counter } from "../core/ids.ts";
import { type Listeners, Signals } from "../core/signals.ts";
import type { Owner } from "../core/store.ts";
import { foundOutpost } from "../generation/outposts.ts";
import { auditClaims } from "../rules/audits/claims.ts";
import { auditCoin, auditGoods } from "../rules/audits/conservation.ts";
import { auditFamilies } from "../rules/audits/families.ts";
import { auditLives } from "../rules/audits/lives.ts";
import { auditRegion } from "../rules/audits/region.ts";
import { auditStories } from "../rules/audits/stories.ts";
import { auditParties, auditWilds } from "../rules/audits/wilds.ts";
import { welcomeBack } from "../rules/away/absence.ts";
import { shiftHeaps } from "../rules/building/heaps.ts";
import { rehouseAround } from "../rules/building/housing.ts";
import { keepTrack } from "../rules/control/calls.ts";
import { lieHurt, makeCamp } from "../rules/control/camping.ts";
import { accountForErrand, obey } from "../rules/control/obey.ts";
import { leaveParty, takeStock } from "../rules/control/parties.ts";
import { logEpisode } from "../rules/control/reports.ts";
import { lookAbout } from "../rules/control/wayfaring.ts";
import { dropTheft } from "../rules/crime/aftermath.ts";
import { mindTheTheft, rob } from "../rules/crime/rob.ts";
import { brawl, leaveBrawls, timeBrawl } from "../rules/danger/brawls.ts";
import { defend } from "../rules/danger/defend.ts";
import { wakeBeast } from "../rules/danger/prowling.ts";
import { ripen } from "../rules/economy/batches.ts";
import { relight, tendHearth } from "../rules/economy/hearths.ts";
import { reshelter } from "../rules/economy/herds.ts";
import { patronise } from "../rules/finance/businesses.ts";
import { burn } from "../rules/fire/blaze.ts";
import { fightFire } from "../rules/fire/firefighting.ts";
import { releaseBannedClaims, releaseClaim, releaseUnlessOnBreak } from "../rules/labour/claims.ts";
import { deliver } from "../rules/labour/deliver.ts";
import { reviewBuilding, reviewSettlement, reviewStock, staffBuilding } from "../rules/labour/review.ts";
import { work } from "../rules/labour/work.ts";
import { giveBirth } from "../rules/life/births.ts";
import { mindTheBereaved } from "../rules/life/days.ts";
import { infancy } from "../rules/life/growing.ts";
import { nurseTheWounded } from "../rules/life/illness.ts";
import { attend } from "../rules/life/invitations.ts";
import { endOccasions } from "../rules/life/occasions.ts";
import { nurse, sickbed } from "../rules/life/sickbed.ts";
import { coolOff } from "../rules/living/cool-off.ts";
import { eat } from "../rules/living/eat.ts";
import { emigrate } from "../rules/living/emigrate.ts";
import { escape } from "../rules/living/escape.ts";
import { keepWarm } from "../rules/living/keep-warm.ts";
import { outfit } from "../rules/living/outfit.ts";
import { rest } from "../rules/living/rest.ts";
import { seekCompany } from "../rules/living/seek-company.ts";
import { heedBody } from "../rules/living/survival.ts";
import { unwind } from "../rules/living/unwind.ts";
import { visit } from "../rules/living/visit.ts";
import { wander } from "../rules/living/wander.ts";
import { comeHome, enterInAnnals, witness } from "../rules/memory/witnessing.ts";
import type { Action, LivingWorld } from "../rules/mind/action.ts";
import { Deliberation } from "../rules/mind/deliberation.ts";
import { giveUpOn, walkAround } from "../rules/mind/detours.ts";
import { endStep, heedCall } from "../rules/mind/steps.ts";
import { Navigator } from "../rules/navigation/navigator.ts";
import { Atlas } from "../rules/perception/atlas.ts";
import { Directories } from "../rules/perception/directory.ts";
import { Neighbourhoods } from "../rules/perception/neighbourhoods.ts";
import { Surroundings } from "../rules/perception/surroundings.ts";
import { noticeAbsence } from "../rules/planning/decline.ts";
import { planAfter, planAfterOrders } from "../rules/planning/planner.ts";
import { passDay, passHour, planTheDay } from "../rules/rounds/settlement.ts";
import { callAtCounter } from "../rules/services/call-at-counter.ts";
import { reckon } from "../rules/services/reckonings.ts";
import { heedTicket } from "../rules/services/serving.ts";
import { strikeUpTalk } from "../rules/society/talk.ts";
import { missTheDead } from "../rules/story/chances.ts";
import { converse, mindTheConversation } from "../rules/story/conversing.ts";
import { ripenIncident } from "../rules/story/incidents.ts";
import { passOnItems } from "../rules/story/items.ts";
import { answerCall, noticeWhereabouts, reviewQuests, wakeQuest } from "../rules/story/quests.ts";
import { board } from "../rules/towns/boarding.ts";
import { meetTheWatch } from "../rules/towns/duties.ts";
import { keepOffice } from "../rules/towns/keep-office.ts";
import { vacateOffice } from "../rules/towns/offices.ts";
import { feelInTheWard } from "../rules/wards/measures.ts";
import { stepRegion } from "../rules/wilds/heat.ts";
import { noticeTower } from "../rules/wilds/routes.ts";
import { Absences } from "../world/absences/absences.ts";
import { Ailments } from "../world/ailments/ailments.ts";
import { Animals } from "../world/animals/animals.ts";
import { Banks } from "../world/banks/banks.ts";
import { Beasts } from "../world/beasts/beasts.ts";
import { Bodies } from "../world/bodies/bodies.ts";
import { Bonds } from "../world/bonds/bonds.ts";
import { Buildings } from "../world/buildings/buildings.ts";
import { Businesses } from "../world/businesses/businesses.ts";
import { Caravans } from "../world/caravans/caravans.ts";
import { Charts } from "../world/charts/charts.ts";
import { Citizens } from "../world/citizens/citizens.ts";
import { Civics } from "../world/civics/civics.ts";
import { Contracts } from "../world/contracts/contracts.ts";
import { Conversations } from "../world/conversations/conversations.ts";
import { Debts } from "../world/debts/debts.ts";
import { Deeds } from "../world/deeds/deeds.ts";
import { Depots } from "../world/depots/depots.ts";
import { Errands } from "../world/errands/errands.ts";
import { Fights } from "../world/fights/fights.ts";
import { Fires } from "../world/fires/fires.ts";
import { Goods } from "../world/goods/goods.ts";
import { Hearts } from "../world/hearts/hearts.ts";
import { Heirlooms } from "../world/heirlooms/heirlooms.ts";
import { Annals } from "../world/history/annals.ts";
import { History } from "../world/history/history.ts";
import { Households } from "../world/households/households.ts";
import { Incidents } from "../world/incidents/incidents.ts";
import { Kin } from "../world/kin/kin.ts";
import { Knowledge } from "../world/knowledge/knowledge.ts";
import { Markets } from "../world/markets/markets.ts";
import { Memories } from "../world/memories/memories.ts";
import { Minds } from "../world/minds/minds.ts";
import { Money } from "../world/money/money.ts";
import { Occasions } from "../world/occasions/occasions.ts";
import { Offices } from "../world/offices/offices.ts";
import { Orders } from "../world/orders/orders.ts";
import { Parties } from "../world/parties/parties.ts";
import { People } from "../world/people/people.ts";
import { Places } from "../world/places/places.ts";
import { Prospects } from "../world/prospects/prospects.ts";
import { Quests } from "../world/quests/quests.ts";
import { Regions } from "../world/regions/regions.ts";
import { Routes } from "../world/routes/routes.ts";
import { Settlements } from "../world/settlements/settlements.ts";
import { Sky } from "../world/sky.ts";
import { Sources } from "../world/sources/sources.ts";
import { Terrain } from "../world/terrain/terrain.ts";
import { Thefts } from "../world/thefts/thefts.ts";
import { Tickets } from "../world/tickets/tickets.ts";
import { Towns } from "../world/towns/towns.ts";
import { Wards } from "../world/wards/wards.ts";
import { Wayfarers } from "../world/wayfarers/wayfarers.ts";
import { Ways } from "../world/ways/ways.ts";
import { Whereabouts } from "../world/whereabouts/whereabouts.ts";
import { Claims } from "../world/work/claims.ts";
import { Work } from "../world/work/work.ts";
import { Workers } from "../world/workers/workers.ts";
import { Workshops } from "../world/workshops/workshops.ts";
import { type Owners, type Signal, WAKE_UP_PHASES, type WakeUp } from "../world/world.ts";

function createOwners(catalog: Catalog, seed: number): Owners {
  return {
    terrain: new Terrain(seed),
    settlements: new Settlements(),
    places: new Places(),
    buildings: new Buildings(catalog),
    sources: new Sources(catalog),
    goods: new Goods(catalog),
    people: new People(catalog),
    bodies: new Bodies(catalog),
    households: new Households(),
    whereabouts: new Whereabouts(),
    knowledge: new Knowledge(catalog),
    minds: new Minds(catalog),
    work: new Work(),
    claims: new Claims(catalog),
    workers: new Workers(catalog),
    workshops: new Workshops(),
    animals: new Animals(),
    fires: new Fires(),
    money: new Money(),
    orders: new Orders(),
    prospects: new Prospects(),
    bonds: new Bonds(catalog),
    history: new History(),
    annals: new Annals(),
    kin: new Kin(),
    memories: new Memories(catalog),
    hearts: new Hearts(catalog),
    ailments: new Ailments(),
    occasions: new Occasions(),
    heirlooms: new Heirlooms(),
    regions: new Regions(),
    beasts: new Beasts(),
    routes: new Routes(),
    charts: new Charts(),
    wayfarers: new Wayfarers(),
    fights: new Fights(),
    errands: new Errands(),
    parties: new Parties(),
    incidents: new Incidents(),
    towns: new Towns(),
    offices: new Offices(),
    deeds: new Deeds(),
    conversations: new Conversations(),
    quests: new Quests(),
    depots: new Depots(),
    ways: new Ways(),
    markets: new Markets(),
    caravans: new Caravans(),
    contracts: new Contracts(),
    banks: new Banks(),
    debts: new Debts(),
    businesses: new Businesses(),
    thefts: new Thefts(),
    wards: new Wards(),
    civics: new Civics(),
    tickets: new Tickets(),
    citizens: new Citizens(),
    absences: new Absences(),
  };
}

/** Of two options with the same score, the earlier action's wins. */
const ACTIONS: readonly Action[] = [
  lieHurt,
  obey,
  defend,
  brawl,
  converse,
  rob,
  callAtCounter,
  board,
  makeCamp,
  escape,
  fightFire,
  emigrate,
  infancy,
  eat,
  keepWarm,
  coolOff,
  sickbed,
  nurse,
  attend,
  deliver,
  keepOffice,
  work,
  outfit,
  visit,
  unwind,
  seekCompany,
  wander,
  rest,
];

export const WAKE_UPS: Readonly<Record<WakeUp, (world: LivingWorld, id: number) => void>> = {
  settlement_day: passDay,
  settlement_plan: planTheDay,
  settlement_hour: passHour,
  hearth: tendHearth,
  ripening: ripen,
  blaze: burn,
  occasion: endOccasions,
  region: stepRegion,
  incident: ripenIncident,
  quest: wakeQuest,
  brawl: timeBrawl,
  homecoming: welcomeBack,
  ticket: heedTicket,
  reckoning: reckon,
  beast: wakeBeast,
  look: lookAbout,
  birth: giveBirth,
  body: heedBody,
  step: endStep,
};

export const LISTENERS: Listeners<Signal, LivingWorld> = {
  planned: [releaseUnlessOnBreak, accountForErrand, mindTheConversation, mindTheTheft],
  looked: [meetTheWatch, keepTrack, noticeWhereabouts],
  story_moved: [reviewQuests],
  quest_called: [answerCall],
  roused: [heedCall],
  fight_ended: [takeStock, nurseTheWounded, reviewQuests],
  settled: [comeHome, strikeUpTalk, patronise],
  site_reached: [foundOutpost],
  departed: [
    releaseClaim,
    leaveParty,
    mindTheBereaved,
    noticeAbsence,
    vacateOffice,
    passOnItems,
    mindTheConversation,
    leaveBrawls,
    dropTheft,
    missTheDead,
  ],
  stock_changed: [reviewStock, relight],
  building_changed: [reviewBuilding, relight],
  ground_blocked: [shiftHeaps, walkAround],
  building_finished: [staffBuilding, rehouseAround, reshelter, relight, planAfter, noticeTower],
  building_lost: [rehouseAround, reshelter, giveUpOn],
  orders_changed: [releaseBannedClaims, reviewSettlement, planAfterOrders],
  recorded: [enterInAnnals, witness, logEpisode, feelInTheWard],
};

export const AUDITS: readonly ((world: LivingWorld) => Iterable<string>)[] = [
  auditGoods,
  auditCoin,
  auditLives,
  auditFamilies,
  auditClaims,
  auditWilds,
  auditParties,
  auditStories,
  auditRegion,
];

export interface Composition {
  readonly world: LivingWorld;
  /** All that is state, by name: the owners, the agenda and the counter of ids. */
  readonly state: Readonly<Record<string, Owner>>;
}

/** An empty world, to generate into or to load into. */
export function compose(catalog: Catalog, seed: number): Composition {
  const owners = createOwners(catalog, seed);
  const agenda = new Agenda<WakeUp>(WAKE_UP_PHASES);
  const ids = new Counter();
  const effort = { wakeUps: 0, decisions: 0, searches: 0, pathNodes: 0, changes: 0 };
  const base = {
    ...owners,
    seed,
    catalog,
    agenda,
    ids,
    effort,
    sky: new Sky(catalog, seed),
    signals: new Signals<Signal>(),
  };
  const caches = {
    navigator: new Navigator(base),
    neighbourhoods: new Neighbourhoods(base),
    directories: new Directories(base),
    surroundings: new Surroundings(base),
    atlas: new Atlas(base),
    deliberation: new Deliberation(catalog, ACTIONS),
  };
  return {
    world: { ...base, ...caches, actions: ACTIONS },
    state: { ...owners, agenda: { stores: { agenda } }, counters: { stores: { ids } } },
  };
}
