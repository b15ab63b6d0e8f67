// Numbers about a settlement that content can set bounds on, and that storytellers pace by.
import { type SettlementId } from "../../core/ids.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import { dateAt, daysInYear, daysUntilLean } from "../../kernel/content/calendar.ts";
import type { Weather } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { isLivedIn } from "../../kernel/people/homes.ts";
import { overlaps, widened } from "../../core/geometry.ts";
import { boxOf } from "../construction/siting.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { spareBeds } from "../housing/beds.ts";
import { unhoused } from "../housing/housing.ts";
import type { World } from "./world.ts";

interface Gauge {
  readonly description: string;
  readonly read: (world: World, settlement: SettlementId) => number;
}

function gauge(description: string, read: Gauge["read"]): Gauge {
  return { description, read };
}

function headsIn({ people }: World, settlement: SettlementId): number {
  return Math.max(1, people.residentsOf(settlement).length);
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** In the stores and in homes. */
function heldIn({ buildings, goods }: World, settlement: SettlementId, ware: Ware): number {
  return sumOf(buildings.standingIn(settlement).map((building) => goods.heldOf(building, ware)));
}

export function stockPerHead(world: World, settlement: SettlementId, ware: Ware): number {
  return heldIn(world, settlement, ware) / headsIn(world, settlement);
}

function wealthOf(world: World, settlement: SettlementId): number {
  const { buildings, catalog, goods } = world;
  const standing = buildings.standingIn(settlement);
  const worth = catalog.goods.all.map((good) => good.price * sumOf(standing.map((id) => goods.held(id, good))));
  return world.money.held(settlement) + sumOf(worth);
}

/** The mean over its spells. */
function ofRecentWeather({ catalog, agenda, sky }: World, valueOf: (weather: Weather) => number): number {
  const spell = hours(catalog.tuning.climate.spell_hours);
  const count = Math.ceil((catalog.tuning.troubles.weather_remembered_days * TICKS_PER_DAY) / spell);
  const ticks = Array.from({ length: count }, (_, back) => Math.max(0, agenda.tick - back * spell));
  return sumOf(ticks.map((tick) => valueOf(sky.at(tick).weather))) / count;
}

function leanSeasonSwing({ catalog, agenda, sky }: World): number {
  const days = daysUntilLean(catalog, agenda.tick);
  return days === Infinity ? 0 : sky.swingAt(agenda.tick + days * TICKS_PER_DAY);
}

function closeBuiltIn(world: World, settlement: SettlementId): number {
  const { buildings, catalog } = world;
  const homes = buildings.standingIn(settlement).filter((id) => isLivedIn(world, id));
  const flammable = buildings
    .standingIn(settlement)
    .filter((id) => buildings.kind(id).flammability >= catalog.tuning.troubles.burns_readily_from);
  return homes.filter((home) => {
    const reach = widened(boxOf(world, home), catalog.tuning.fire.spread_tiles);
    return (
      flammable.includes(home) && flammable.some((other) => other !== home && overlaps(reach, boxOf(world, other)))
    );
  }).length;
}

function recently(world: World, settlement: SettlementId, kinds: readonly string[]): number {
  const since = world.agenda.tick - world.catalog.tuning.troubles.losses_remembered_days * TICKS_PER_DAY;
  return world.history.since(settlement, since).filter(({ kind }) => kinds.includes(kind)).length;
}

export const GAUGES = {
  residents: gauge("How many live there.", ({ people }, settlement) => people.residentsOf(settlement).length),
  animals: gauge("How many animals are kept.", ({ animals }, settlement) => animals.in(settlement).length),
  buildings: gauge("How many stand.", ({ buildings }, settlement) => buildings.standingIn(settlement).length),
  unhoused: gauge("How many have no bed of their own.", unhoused),
  spare_beds: gauge("Beds that another household could have.", spareBeds),
  ailing: gauge(
    "How many are ill or wounded.",
    ({ people, ailments }, settlement) => people.residentsOf(settlement).filter((person) => ailments.of(person)).length,
  ),
  close_built: gauge("Homes that burn readily, and stand where fire can reach another such building.", closeBuiltIn),
  food_days: gauge(
    "How many days the food in the stores would last.",
    (world, settlement) =>
      stockOf(world, settlement, world.catalog.wares.food).stored / Math.max(1, mealsPerDay(world, settlement)),
  ),
  wealth_per_head: gauge(
    "The treasury and the price of all the goods in its buildings, for each resident.",
    (world, settlement) => wealthOf(world, settlement) / headsIn(world, settlement),
  ),
  recent_deaths: gauge("How many have died lately.", (world, settlement) =>
    recently(world, settlement, ["person.died"]),
  ),
  recent_losses: gauge("Deaths, leavings, lost harvests and burnt buildings of late.", (world, settlement) =>
    recently(world, settlement, ["person.died", "household.left", "harvest.lost", "building.burnt"]),
  ),
  day_of_season: gauge("From 1.", ({ catalog, agenda }) => dateAt(catalog, agenda.tick).dayOfSeason),
  days_until_lean: gauge("By the calendar. It is 0 while the lean season lasts.", ({ catalog, agenda }) =>
    Math.min(daysInYear(catalog), daysUntilLean(catalog, agenda.tick)),
  ),
  temperature: gauge("Of the open air, in °C.", ({ sky, agenda }) => sky.at(agenda.tick).temperature),
  season_swing: gauge("By how many degrees this season is warmer than usual.", ({ sky, agenda }) =>
    sky.swingAt(agenda.tick),
  ),
  lean_season_swing: gauge("The same for the present or the coming lean season.", leanSeasonSwing),
  recent_dryness: gauge("The mean `dryness` of the weather of late: 1 is fair, and rain is near 0.", (world) =>
    ofRecentWeather(world, ({ dryness }) => dryness),
  ),
};

export type GaugeName = keyof typeof GAUGES;
