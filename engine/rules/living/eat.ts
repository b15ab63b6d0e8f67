// Eating. Only what is carried is eaten, so a meal from a store or a bush is first picked up.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type PlaceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo, type Step } from "../../world/minds/plan.ts";
import type { World } from "../../world/world.ts";
import { carriedFood, harvest, useUp, withdraw } from "../common/transfers.ts";
import { nearness, type Action, type Option, type Situation } from "../mind/action.ts";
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

function offerFood(situation: Situation, good: Good, pressure: Pressure, offer: (option: Option) => void): void {
  const { world, person, neighbourhood } = situation;
  const { authority, score } = pressure;
  const offerAt = (motive: string, place: PlaceId, worth: number, steps: () => Step[]) => {
    const appeal = score * worth * nearness(situation, place);
    offer({ motive, authority, appeal, place, pressure, good, plan: () => [goTo(place), ...steps()] });
  };

  let store = NONE;
  for (const candidate of neighbourhood.storesByGood[good.index]) {
    const isNearer = store === NONE || nearness(situation, candidate) > nearness(situation, store);
    if (isNearer && expectsStock(world, person, candidate, good)) store = candidate;
  }
  if (store !== NONE) {
    const ticks = minutes(world.catalog.tuning.handling_minutes);
    offerAt("eat.from_store", store, 1, () => [doing("reach", ticks, "take"), meal(world)]);
  }
  if (pressure.band === Band.nominal) return;

  const source = bestKnownSource(situation, good, 1);
  if (source !== NONE) {
    const { minutes_per_unit, pose } = world.sources.kind(source);
    offerAt("eat.from_source", source, PICKING_APPEAL, () => [
      doing(pose, minutes(minutes_per_unit), "pick"),
      meal(world),
    ]);
  } else if (store === NONE) {
    const place = placeToSearch(situation, good);
    if (place !== NONE) offerAt("eat.search", place, SEARCHING_APPEAL, () => [doing("gaze", 1)]);
  }
}

export const eat: Action = {
  id: "eat",
  isBreak: true,

  offer(situation, offer) {
    const { world, person } = situation;
    const pressure = situation.pressures.food;
    // Nobody eats a meal that they have no room for, unless they already feel hungry.
    const wouldEat = ({ nourishes }: Good) =>
      nourishes && (pressure.level >= nourishes || pressure.band > Band.nominal);

    const carried = carriedFood(world, person);
    if (carried) {
      if (!wouldEat(carried)) return;
      const { authority, score: appeal } = pressure;
      return offer({ motive: "eat.carried", authority, appeal, pressure, good: carried, plan: () => [meal(world)] });
    }
    for (const good of world.catalog.goods.all) {
      if (wouldEat(good)) offerFood(situation, good, pressure, offer);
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
