// Eating. Only what is carried is eaten, so a meal from a store or a bush is first picked up.
import { type BuildingId, NONE, type PersonId, type PlaceId, type SourceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { settleUp } from "../../kernel/goods/payments.ts";
import { available, harvest, useUp, withdraw } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Options, type Planner, type Situation } from "../../kernel/mind/action.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { Band, type Pressure } from "../../kernel/mind/pressure.ts";
import { doing, doingAs, goTo, type Step } from "../../kernel/people/plan.ts";
import { expectsFood, lookAtSource, lookIntoLarder } from "../../kernel/perception/sight.ts";
import { bestKnownSource, lookClosely, lookInto, placeToSearch } from "../work/finding.ts";
import { isLeanTime } from "../work/scarcity.ts";
import { nearestSupply } from "../work/suppliers.ts";
import { mealEaten, preferredFood } from "./hooks.ts";
import type { World } from "./world.ts";

function isHoarder(world: World, person: PersonId): boolean {
  return world.people.traits(person).some(({ hoards }) => hoards);
}

function meal(world: World): Step {
  return doing("eat", minutes(world.catalog.tuning.meal_minutes), "eat", { motive: "eat.carried" });
}

const eatInHand: Planner<World> = ({ world }) => [meal(world)];

const eatFromStore: Planner<World> = ({ world }, { place }) => [goTo(place), handling(world, "take"), meal(world)];

const eatRaw: Planner<World> = ({ world }, { place }) => [
  goTo(place),
  handling(world, "take_raw"),
  doing("eat", minutes(world.catalog.tuning.meal_minutes), "eat_raw"),
];

const eatFromSource: Planner<World, SourceId> = ({ world }, { place }) => {
  const { minutes_per_unit, pose } = world.sources.kind(place);
  return [goTo(place), doingAs(world.catalog, pose, minutes(minutes_per_unit), "pick"), meal(world)];
};

const goAndLook: Planner<World, SourceId> = ({ world }, { place }) => lookInto(world, place);

/** Nobody eats a meal that they have no room for, unless they already feel hungry. */
function wouldEat({ nourishes = 1 }: Good, hunger: Pressure): boolean {
  return hunger.level >= nourishes || hunger.band > Band.nominal;
}

/** What is saved for winter is left alone while there is anything else. */
function isKeptBack({ world, settlement }: Situation<World>, larder: BuildingId): boolean {
  const isReserve = world.buildings
    .bins(larder)
    .all.every(({ ware }) => ware.goods.every((good) => good.saved_for_winter));
  return isReserve && !isLeanTime(world, settlement);
}

function nearestLarder(situation: Situation<World>): BuildingId {
  let larder: BuildingId = NONE;
  for (const candidate of situation.neighbourhood.larders) {
    const isNearer = larder === NONE || nearness(situation, candidate) > nearness(situation, larder);
    if (isNearer && !isKeptBack(situation, candidate) && expectsFood(situation.world, situation.person, candidate))
      larder = candidate;
  }
  return larder;
}

/** With no proper food to be had, the starving turn to what was meant for the mill and the oven. */
function offerRaw(situation: Situation<World>, options: Options): void {
  const { world, person, settlement, here } = situation;
  const pressure = situation.pressures.food;
  for (const good of world.catalog.goods.all.filter(({ nourishes_raw }) => nourishes_raw !== undefined)) {
    const request = { ware: world.catalog.wares.of(good), use: "seed", fewest: 1 } as const;
    const place = nearestSupply(world, settlement, here, request, person)?.building;
    if (place === undefined) continue;
    options
      .add("eat.raw", eatRaw)
      .worth(pressure.authority, pressure.score * nearness(situation, place))
      .at(place)
      .serving(pressure)
      .fetching(good, 1, NONE);
  }
}

function offerFood(situation: Situation<World>, options: Options): void {
  const { world, person, settlement, here } = situation;
  const { food } = world.catalog.wares;
  const pressure = situation.pressures.food;
  const offerAt = <Place extends PlaceId>(
    motive: string,
    planner: Planner<World, Place>,
    place: Place,
    share: number,
  ) =>
    options
      .add(motive, planner)
      .worth(pressure.authority, pressure.score * share * nearness(situation, place))
      .at(place)
      .serving(pressure);

  const hoped = nearestLarder(situation);
  // Nobody who is starving is left to go round empty larders, and under rationing everyone knows which those are.
  const knowsBetter = pressure.band === Band.critical || world.assessments.of(settlement).rationing !== NONE;
  const larder = knowsBetter && hoped !== NONE && !world.goods.hands.food(hoped) ? NONE : hoped;
  if (larder !== NONE) offerAt("eat.from_store", eatFromStore, larder, 1);
  if (pressure.band === Band.nominal) return;
  // Someone really hungry asks around, and is told of the bakery's shelves and the heap by the road.
  const elsewhere =
    larder === NONE || pressure.band === Band.critical
      ? nearestSupply(world, settlement, here, { ware: food, use: "seed", fewest: 1 }, person)
      : undefined;
  if (elsewhere && elsewhere.building !== larder) offerAt("eat.ask_around", eatFromStore, elsewhere.building, 1);

  const source = bestKnownSource(situation, food, 1, false);
  if (larder === NONE && !elsewhere && pressure.band >= (source === NONE ? Band.urgent : Band.critical))
    offerRaw(situation, options);
  const { picking_appeal, searching_appeal } = world.catalog.tuning.needs.food;
  if (source !== NONE) offerAt("eat.from_source", eatFromSource, source, picking_appeal);
  else if (larder === NONE && !elsewhere) {
    const place = placeToSearch(situation, food, false);
    if (place !== NONE) offerAt("eat.search", goAndLook, place, searching_appeal);
  }
}

/** A visitor pays the treasury for what they take. One who cannot pay is fed all the same. */
function takeFood(world: World, person: PersonId, store: BuildingId, good: Good, wanted: number): number {
  const taken = withdraw(world, person, store, good, wanted);
  for (let unpaid = world.people.isVisitor(person) ? taken : 0; unpaid > 0; unpaid--)
    settleUp(world, person, world.people.settlement(person), good);
  return taken;
}

export function eatCarried(world: World, person: PersonId): boolean {
  const food = world.goods.hands.food(person);
  if (!food?.nourishes) return false;
  useUp(world, person, food, 1, "eaten");
  relieveAll(world, person, "food", food.nourishes);
  mealEaten.run(world, person, food);
  return true;
}

export const eat: Action<World> = {
  id: "eat",
  suitsVisitors: true,
  serves: "food",
  isBreak: true,
  worksAfield: true,

  offer(situation, options) {
    const { world, person } = situation;
    const pressure = situation.pressures.food;
    const carried = world.goods.hands.food(person);
    const meal = carried ?? world.catalog.wares.food.goods.at(0);
    if (!meal || !wouldEat(meal, pressure)) return;
    // A hoarder's last meal is for when there is no other.
    const isKeepingIt =
      carried &&
      !situation.isAfield &&
      pressure.band < Band.critical &&
      world.goods.held(person, carried) === 1 &&
      isHoarder(world, person);
    if (carried && !isKeepingIt)
      options
        .add("eat.carried", eatInHand)
        .worth(pressure.authority, pressure.score)
        .serving(pressure)
        .fetching(carried, 1, NONE);
    else if (!situation.isAfield) offerFood(situation, options);
  },

  tasks: {
    look: lookClosely,
    take(world, person, { place }) {
      if (!world.buildings.has(place)) return false;
      const { goods } = world.catalog.wares.food;
      const atHand = goods.filter((good) => available(world, place, good, person) > 0);
      const preferred = atHand.length > 1 ? preferredFood.first(world, person, atHand) : undefined;
      takeFood(
        world,
        person,
        place,
        preferred ?? atHand.at(0) ?? goods[0],
        isHoarder(world, person) && !world.goods.hands.food(person) ? 2 : 1,
      );
      const hasFood = world.goods.hands.food(person) !== undefined;
      if (hasFood) lookIntoLarder(world, person, place);
      else world.knowledge.remember(person, undefined, place, 0, world.agenda.tick);
      return hasFood;
    },
    pick(world, person, { place }) {
      if (!world.sources.has(place)) return false;
      harvest(world, person, place, 1);
      lookAtSource(world, person, place);
      return world.goods.hands.food(person) !== undefined;
    },
    eat: eatCarried,
    take_raw(world, person, { place, good = "" }) {
      if (!world.buildings.has(place)) return false;
      return takeFood(world, person, place, world.catalog.goods.get(good), 1) > 0;
    },
    eat_raw(world, person, plan) {
      const good = world.catalog.goods.get(plan.good ?? "");
      if (world.goods.held(person, good) === 0) return false;
      useUp(world, person, good, 1, "eaten");
      relieveAll(world, person, "food", good.nourishes_raw ?? 0);
      mealEaten.run(world, person, good);
      return true;
    },
  },
};
