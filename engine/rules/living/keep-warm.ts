// Getting warm, at a fire that can be seen or in the home that is remembered.
import { goTo } from "../../world/minds/plan.ts";
import { nearness, type Action, type Planner } from "../mind/action.ts";
import { Band } from "../mind/pressure.ts";
import { sightOf } from "../perception/sight.ts";
import { pastime } from "./pastime.ts";

/** A fire shows from further off than a berry does. */
const GLOW = 2;
/** A fire has company and cheer that four walls lack. */
const HOME_APPEAL = 0.75;

const sitByFire: Planner = (situation, { place }) => [goTo(place), pastime(situation, "sit")];
const sitIndoors: Planner = (situation, { place }) => [goTo(place), pastime(situation, "sit", { indoors: true })];

export const keepWarm: Action = {
  id: "keep_warm",
  isBreak: true,

  offer(situation, options) {
    const { world, person, here, home } = situation;
    const pressure = situation.pressures.warmth;
    if (pressure.band === Band.nominal) return;
    const { authority, score } = pressure;

    for (const place of situation.neighbourhood.hearths) {
      if (!world.buildings.isLit(place)) continue;
      if (world.places.distanceFrom(place, here) > sightOf(world, person) * GLOW) continue;
      options
        .add("warm.fire", sitByFire)
        .worth(authority, score * nearness(situation, place))
        .at(place)
        .serving(pressure);
    }
    const appeal = score * HOME_APPEAL * nearness(situation, home);
    options.add("warm.home", sitIndoors).worth(authority, appeal).at(home).serving(pressure);
  },
};
