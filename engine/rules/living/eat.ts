// Eating. Only what is carried is eaten, so a meal from a store or a bush is first picked up.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type PlaceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo, type Step } from "../../world/minds/plan.ts";
import type { World } from "../../world/world.ts";
import { carriedFood, harvest, useUp, withdraw } from "../common/transfers.ts";
import { nearness, type Action, type Options, type Planner, type Situation } from "../mind/action.ts";
import { relieve } from "../mind/body.ts";
import { Band, type Pressure } from "../mind/pressure.ts";
import { expectsStock, lookAt } from "../perception/sight.ts";
import { bestKnownSource, placeToSearch } from "./finding.ts";

/** Picking a meal takes longer than fetching one, and searching may find none. */
const PICKING_APPEAL = 0.75;
const SEARCHING_APPEAL = 0.5;

function meal(world: World): Step {
  return doing("eat", minutes(world.catalog.tuning.meal_minutes), "eat", { motive: "eat.carried" });
}

const eatInHand: Planner = ({ world }) => [meal(world)];

const eatFromStore: Planner = ({ world }, { place }) => [
  goTo(place),
  doing("reach", minutes(world.catalog.tuning.handling_minutes), "take"),
  meal(world),
];

const eatFromSource: Planner = ({ world }, { place }) => {
  const { minutes_per_unit, pose } = world.sources.kind(place);
  return [goTo(place), doing(pose, minutes(minutes_per_unit), "pick"), meal(world)];
};

const goAndLook: Planner = (_, { place }) => [goTo(place), doing("gaze", 1)];

/** Nobody eats a meal that they have no room for, unless they already feel hungry. */
function wouldEat({ nourishes }: Good, hunger: Pressure): boolean {
  return nourishes !== undefined && (hunger.level >= nourishes || hunger.band > Band.nominal);
}

function nearestStockedStore(situation: Situation, good: Good): PlaceId {
  let store = NONE;
  for (const candidate of situation.neighbourhood.storesByGood[good.index]) {
    const isNearer = store === NONE || nearness(situation, candidate) > nearness(situation, store);
    if (isNearer && expectsStock(situation.world, situation.person, candidate, good)) store = candidate;
  }
  return store;
}

function offerFood(situation: Situation, good: Good, options: Options): void {
  const pressure = situation.pressures.food;
  const offerAt = (motive: string, planner: Planner, place: PlaceId, share: number) => {
    const appeal = pressure.score * share * nearness(situation, place);
    options.add(motive, planner).worth(pressure.authority, appeal).at(place).serving(pressure).fetching(good, 1, place);
  };

  const store = nearestStockedStore(situation, good);
  if (store !== NONE) offerAt("eat.from_store", eatFromStore, store, 1);
  if (pressure.band === Band.nominal) return;

  const source = bestKnownSource(situation, good, 1);
  if (source !== NONE) offerAt("eat.from_source", eatFromSource, source, PICKING_APPEAL);
  else if (store === NONE) {
    const place = placeToSearch(situation, good);
    if (place !== NONE) offerAt("eat.search", goAndLook, place, SEARCHING_APPEAL);
  }
}

export const eat: Action = {
  id: "eat",
  isBreak: true,

  offer(situation, options) {
    const { world, person } = situation;
    const pressure = situation.pressures.food;
    const carried = carriedFood(world, person);
    if (!carried) {
      for (const good of world.catalog.goods.all) {
        if (wouldEat(good, pressure)) offerFood(situation, good, options);
      }
    } else if (wouldEat(carried, pressure)) {
      const option = options.add("eat.carried", eatInHand).worth(pressure.authority, pressure.score);
      option.serving(pressure).fetching(carried, 1, NONE);
    }
  },

  tasks: {
    take(world, person, { place, good = "" }) {
      withdraw(world, person, place, world.catalog.goods.get(good), 1);
      lookAt(world, person, place);
      return carriedFood(world, person) !== undefined;
    },
    pick(world, person, { place }) {
      harvest(world, person, place, 1);
      lookAt(world, person, place);
      return carriedFood(world, person) !== undefined;
    },
    eat(world, person) {
      const food = carriedFood(world, person);
      if (!food?.nourishes) return false;
      useUp(world, person, food, 1, "eaten");
      relieve(world, person, world.catalog.servedBy.food, food.nourishes);
      return true;
    },
  },
};
