// The kernel, declared as the first system: land, buildings, people, history and goods, and how people choose and walk.
import { Buildings } from "./buildings/buildings.ts";
import { Fires } from "./buildings/fires.ts";
import { CONTENT } from "./content/content.ts";
import { KINDS } from "./content/kinds.ts";
import { TUNING } from "./content/tuning.ts";
import { EVENTS } from "./events.ts";
import { auditCarriage, auditCoin, auditGoods } from "./goods/audit.ts";
import { Claims } from "./goods/claims.ts";
import { clearGoods, clearSources } from "./goods/clearing.ts";
import { Depots } from "./goods/depots.ts";
import { Goods } from "./goods/goods.ts";
import { clearEmptyHeaps, shiftHeaps } from "./goods/heaps.ts";
import { Money, paymentReasons } from "./goods/money.ts";
import { Annals } from "./history/annals.ts";
import { History } from "./history/history.ts";
import { enterInAnnals } from "./history/record.ts";
import { recoverHistory } from "./history/recovery.ts";
import { ForcedWeather } from "./land/forced-weather.ts";
import { Places } from "./land/places.ts";
import { everyFewHours, runDailyChores, runHourlyChores } from "./land/rounds.ts";
import { Settlements } from "./land/settlements.ts";
import { Sky } from "./land/sky.ts";
import { Sources } from "./land/sources.ts";
import { Terrain } from "./land/terrain.ts";
import { auditLives } from "./mind/audit.ts";
import { clearPeople, clearPlans } from "./mind/clearing.ts";
import { giveUpOn, walkAround } from "./mind/detours.ts";
import { byFeelings } from "./mind/feelings.ts";
import { endStep, resetNeedRates, rethinkIfAlive } from "./mind/steps.ts";
import type { World } from "./mind/world.ts";
import { addedFigures } from "./modifiers/figure.ts";
import { needRate, SWAYED_BY_FEELINGS, SWAYED_BY_TRAITS, temperament, walkPace } from "./modifiers/figures.ts";
import { Modifiers } from "./modifiers/modifiers.ts";
import { auditModifiers, dropModifiers, endModifiers } from "./modifiers/modifying.ts";
import { byTraits, byWounds } from "./modifiers/natural.ts";
import { Navigator } from "./navigation/navigator.ts";
import { Ailments } from "./people/ailments.ts";
import { Bodies } from "./people/bodies.ts";
import { Feelings } from "./people/feelings.ts";
import { Households } from "./people/households.ts";
import { Kin } from "./people/kin.ts";
import { Knowledge } from "./people/knowledge.ts";
import { Minds } from "./people/minds.ts";
import { People } from "./people/people.ts";
import { Wayfarers } from "./people/wayfarers.ts";
import { Whereabouts } from "./people/whereabouts.ts";
import { Workers } from "./people/workers.ts";
import { Directories } from "./perception/directory.ts";
import { Neighbourhoods } from "./perception/neighbourhoods.ts";
import { Surroundings } from "./perception/surroundings.ts";
import { arrangingCommands } from "./queries/arranging.ts";
import { catalogQueries } from "./queries/catalog.ts";
import { clockQueries } from "./queries/clock.ts";
import { developmentCommands } from "./queries/development-commands.ts";
import { planQuery } from "./queries/development-queries.ts";
import { historyQueries } from "./queries/history.ts";
import { modifierCommands, modifierQueries } from "./queries/modifiers.ts";
import { peopleQueries } from "./queries/people.ts";
import { nameCommands } from "./queries/renaming.ts";
import { thingQueries } from "./queries/things.ts";
import { Phase, type System } from "./system.ts";
import { depotThing, KERNEL_THINGS } from "./vocabulary/kernel-things.ts";
import { otherThings, placedThings } from "./vocabulary/things.ts";
import { PAYMENT_REASONS } from "./world.ts";

export const kernel: System<"kernel"> = {
  id: "kernel",
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,

  owners: {
    terrain: ({ seed, catalog }) => new Terrain(seed, catalog),
    settlements: () => new Settlements(),
    forcedWeather: () => new ForcedWeather(),
    places: () => new Places(),
    sources: ({ catalog }) => new Sources(catalog),
    buildings: ({ catalog }) => new Buildings(catalog),
    fires: () => new Fires(),
    people: ({ catalog }) => new People(catalog),
    bodies: ({ catalog }) => new Bodies(catalog),
    households: () => new Households(),
    kin: () => new Kin(),
    whereabouts: () => new Whereabouts(),
    knowledge: ({ catalog }) => new Knowledge(catalog),
    minds: ({ catalog }) => new Minds(catalog),
    feelings: ({ catalog }) => new Feelings(catalog),
    workers: ({ catalog }) => new Workers(catalog),
    wayfarers: () => new Wayfarers(),
    ailments: () => new Ailments(),
    history: () => new History(),
    annals: () => new Annals(),
    goods: ({ catalog, agency }) => new Goods(catalog, agency),
    money: (groundwork) => new Money(paymentReasons.in(groundwork), groundwork.agency),
    depots: () => new Depots(),
    claims: ({ catalog }) => new Claims(catalog),
    modifiers: () => new Modifiers(),
  },
  formerNames: { feelings: "hearts" },
  caches: {
    sky: ({ catalog, seed, forcedWeather }) => new Sky(catalog, seed, forcedWeather),
    navigator: (world) => new Navigator(world),
    neighbourhoods: (world) => new Neighbourhoods(world),
    surroundings: (world) => new Surroundings(world),
    directories: (world) => new Directories(world),
  },
  events: EVENTS,
  wakeUps: {
    settlement_hour: { phase: Phase.land, run: runHourlyChores },
    settlement_day: { phase: Phase.land, run: runDailyChores },
    modifier_end: { phase: Phase.land, run: endModifiers },
    step: { phase: Phase.minds, run: endStep },
  },
  listeners: {
    roused: { 10: rethinkIfAlive },
    ground_blocked: { 10: shiftHeaps, 20: walkAround },
    building_lost: { 30: giveUpOn },
    building_retired: { 10: dropModifiers },
    departed: { 90: dropModifiers },
    modified: { 10: resetNeedRates },
    recorded: { 20: enterInAnnals },
  },
  chores: {
    hourly: { 40: everyFewHours(clearEmptyHeaps) },
    contentChanged: { 1: recoverHistory, 2: clearGoods, 3: clearSources, 4: clearPeople, 900: clearPlans },
  },
  hooks: [
    walkPace.byOwnState.handledBy(byWounds(({ catalog }: World) => catalog.tuning.people.walk_lost_to_wounds)),
    ...SWAYED_BY_TRAITS.map((side) => temperament[side].byOwnState.handledBy(byTraits((trait) => trait[side]))),
    ...SWAYED_BY_FEELINGS.map((side) => temperament[side].byOwnState.handledBy(byFeelings(side))),
  ],
  registers: [
    addedFigures(needRate, walkPace, ...Object.values(temperament)),
    paymentReasons.with(PAYMENT_REASONS),
    placedThings.with(KERNEL_THINGS),
    otherThings.with({ depot: depotThing(({ depots }, id) => depots.find(id)) }),
  ],
  queries: [
    ...clockQueries,
    ...peopleQueries,
    ...thingQueries,
    ...historyQueries,
    ...catalogQueries,
    ...modifierQueries,
    planQuery,
  ],
  commands: [...nameCommands, ...developmentCommands, ...arrangingCommands, ...modifierCommands],
  audits: [auditGoods, auditCarriage, auditCoin, auditLives, auditModifiers],
};
