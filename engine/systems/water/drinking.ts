// Drinking. A unit of water lasts someone a day, and they drink from it with their meals.
import { NONE, type PersonId, type PlaceId, type SettlementId } from "../../core/ids.ts";
import { hours, minutes } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Planner } from "../../kernel/mind/action.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import type { Household } from "../../kernel/people/households.ts";
import { doing, goTo, type Step } from "../../kernel/people/plan.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { drawOne, isSpring, nearestWater, originNear, waterAt, waterPlacesIn } from "./places.ts";
import type { World } from "./world.ts";

function quench(world: World, person: PersonId): void {
  relieveAll(world, person, "drink", 1);
}

function supply(world: World, person: PersonId, origin: PlaceId): void {
  world.drinkers.supply(person, origin, world.agenda.tick + hours(world.catalog.tuning.water.bucket_hours));
  quench(world, person);
}

/** What is in a home, a heap or a pair of hands came from the well or the river nearest to it. */
function supplyFrom(world: World, person: PersonId, place: PlaceId): void {
  const places = waterPlacesIn(world, world.people.settlement(person));
  supply(
    world,
    person,
    isSpring(world, place) ? place : (originNear(world, places, positionOf(world, person)) ?? NONE),
  );
}

function draw(world: World, person: PersonId, place: PlaceId): boolean {
  const isDrawn = drawOne(world, person, place);
  if (isDrawn) supplyFrom(world, person, place);
  return isDrawn;
}

/** Land with no well or watering place at all is taken to have springs and rain, as the open country is. */
function hasOnlySprings(world: World, places: readonly PlaceId[]): boolean {
  return !places.some((place) => isSpring(world, place));
}

function isKeptInWater({ buildings, catalog }: World, { home, isLodging }: Household): boolean {
  const { water, wares } = catalog;
  return !isLodging && !!water && wares.amounts(buildings.kind(home).household).some(({ ware }) => ware.has(water));
}

/** In a day. Whoever has none counted out at home draws their own, and springs never run out. */
export function waterExpectedToGo(
  world: World,
  settlement: SettlementId,
  ware: Ware,
  atHome: number,
): number | undefined {
  const { catalog, people, households } = world;
  if (!catalog.water || !ware.has(catalog.water) || catalog.servedBy.drink.length === 0) return undefined;
  if (hasOnlySprings(world, waterPlacesIn(world, settlement))) return 0;
  const drawers = households
    .in(settlement)
    .filter((id) => !isKeptInWater(world, households.get(id)))
    .flatMap((id) => people.membersOf(id))
    .filter((person) => people.stage(person).standing !== "infant");
  return atHome + drawers.length;
}

/** From what they have, or what is beside them. Returns whether there was any. */
export function drinkAtHand(world: World, person: PersonId): boolean {
  const { catalog, people } = world;
  if (catalog.servedBy.drink.length === 0) return false;
  const household = world.households.get(people.household(person));
  // A home's water is counted out once a day, for all who live there.
  const hasSome =
    world.drinkers.hasWater(person, world.agenda.tick) ||
    (waterAt(world, household.home) > 0 && isKeptInWater(world, household));
  if (hasSome) quench(world, person);
  else if (isAfield(world, person)) supply(world, person, NONE);
  else if (catalog.water && useUp(world, person, catalog.water, 1, "used") > 0) supplyFrom(world, person, NONE);
  else return drawInPassing(world, person);
  return true;
}

function drawInPassing(world: World, person: PersonId): boolean {
  const places = waterPlacesIn(world, world.people.settlement(person));
  if (hasOnlySprings(world, places)) {
    supply(world, person, NONE);
    return true;
  }
  const here = positionOf(world, person);
  const place = nearestWater(world, [...places, homeOf(world, person)], here);
  const isNear =
    place !== undefined && world.places.distanceFrom(place, here) <= world.catalog.tuning.water.in_passing_tiles;
  return isNear && draw(world, person, place);
}

/** Daily, after housekeeping. Whoever cannot go for water has it brought, so thirst kills only where there is none. */
export function shareOutWater(world: World, settlement: SettlementId): void {
  const { households, people } = world;
  const places = waterPlacesIn(world, settlement);
  const isFree = hasOnlySprings(world, places);
  const origins = new Map<PlaceId, PlaceId>();
  const originFor = (home: PlaceId) => {
    const origin = origins.get(home) ?? originNear(world, places, world.places.position(home)) ?? NONE;
    origins.set(home, origin);
    return origin;
  };
  for (const person of people.everyoneIn(settlement)) {
    const household = households.get(people.household(person));

    if (isFree || isAfield(world, person)) supply(world, person, NONE);
    else if (!household.isWanting && isKeptInWater(world, household)) supply(world, person, originFor(household.home));
    else if (isAbed(world, person) || bandFor(world, person, "drink") >= Band.urgent) {
      const place = nearestWater(world, [...places, household.home], world.places.position(household.home));
      if (!drinkAtHand(world, person) && place !== undefined) draw(world, person, place);
    }
  }
}

function sip(world: World, task: string): Step {
  return doing("eat", minutes(world.catalog.tuning.water.drink_minutes), task);
}

const drinkHere: Planner<World> = ({ world }) => [sip(world, "drink")];

const goAndDrink: Planner<World> = ({ world }, { place }) => [goTo(place), sip(world, "draw")];

export const drink: Action<World> = {
  id: "drink",
  suitsVisitors: true,
  serves: "drink",
  isBreak: true,
  worksAfield: true,

  offer(situation, options) {
    const { world, person, settlement, here, home } = situation;
    const pressure = situation.pressures.drink;
    if (pressure.band === Band.nominal) return;
    const places = waterPlacesIn(world, settlement);
    const isAtHand =
      situation.isAfield ||
      world.drinkers.hasWater(person, world.agenda.tick) ||
      (world.catalog.water && world.goods.held(person, world.catalog.water) > 0) ||
      hasOnlySprings(world, places);
    if (isAtHand) {
      options.add("drink.at_hand", drinkHere).worth(pressure.authority, pressure.score).serving(pressure);
      return;
    }
    const place = nearestWater(world, [...places, home], here);
    if (place === undefined) return;
    options
      .add("drink.fetch", goAndDrink)
      .worth(pressure.authority, pressure.score * nearness(situation, place))
      .at(place)
      .serving(pressure);
  },

  tasks: {
    drink: drinkAtHand,
    draw: (world, person, { place }) => waterAt(world, place) > 0 && draw(world, person, place),
  },
};
