// Getting warm, at a fire that can be seen or in the home that is remembered.
import { goTo, type Step } from "../../world/minds/plan.ts";
import { nearness, type Action } from "../mind/action.ts";
import { Band } from "../mind/pressure.ts";
import { sightOf } from "../perception/sight.ts";
import { pastime } from "./pastime.ts";

/** A fire shows from further off than a berry does. */
const GLOW = 2;
/** A fire has company and cheer that four walls lack. */
const HOME_APPEAL = 0.75;

export const keepWarm: Action = {
  id: "keep_warm",
  isBreak: true,

  offer(situation, offer) {
    const { world, person, here, home } = situation;
    const pressure = situation.pressures.warmth;
    if (pressure.band === Band.nominal) return;
    const { authority, score } = pressure;

    for (const place of situation.neighbourhood.hearths) {
      if (!world.buildings.isLit(place)) continue;
      if (world.places.distanceFrom(place, here) > sightOf(world, person) * GLOW) continue;
      const plan = (): Step[] => [goTo(place), pastime(situation, "sit")];
      offer({ motive: "warm.fire", authority, appeal: score * nearness(situation, place), place, pressure, plan });
    }
    const appeal = score * HOME_APPEAL * nearness(situation, home);
    const plan = (): Step[] => [goTo(home), pastime(situation, "sit", { indoors: true })];
    offer({ motive: "warm.home", authority, appeal, place: home, pressure, plan });
  },
};
