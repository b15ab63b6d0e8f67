// Wandering to a neighbouring place, which keeps what people know of the land fresh.
import { purpose } from "../../core/random.ts";
import { hourOfDay } from "../../core/time.ts";
import { goTo, type Step } from "../../world/minds/plan.ts";
import { luckOf } from "../common/luck.ts";
import type { Action } from "../mind/action.ts";
import { relieve } from "../mind/body.ts";
import { pastime } from "./pastime.ts";

const WANDERING = purpose("wandering");
const PLACES_CONSIDERED = 6;
const DAYLIGHT = { from: 6, until: 19 };
const APPEAL_IN_THE_DARK = 0.25;

export const wander: Action = {
  id: "wander",

  offer(situation, offer) {
    const { world, person, here, settlement } = situation;
    const sources = world.sources.in(settlement);
    const buildings = world.buildings.standingIn(settlement);
    const luck = luckOf(world, person, WANDERING);

    for (let tries = 0; tries < PLACES_CONSIDERED; tries++) {
      const index = luck.between(0, sources.length + buildings.length - 1);
      const place: number = index < sources.length ? sources[index] : buildings[index - sources.length];
      const isWorthSeeing = index < sources.length || world.buildings.kind(place).sight;
      if (!isWorthSeeing || place === world.whereabouts.place(person)) continue;
      if (world.places.distanceFrom(place, here) > world.catalog.tuning.wander_tiles) continue;

      const pressure = situation.pressures.wandering;
      const hour = hourOfDay(world.agenda.tick);
      const isLight = hour >= DAYLIGHT.from && hour < DAYLIGHT.until;
      const appeal = pressure.score * (isLight ? 1 : APPEAL_IN_THE_DARK);
      const plan = (): Step[] => [goTo(place), pastime(situation, "gaze", { task: "look" })];
      return offer({
        motive: "wander.stroll",
        authority: isLight ? pressure.authority : "whim",
        appeal,
        place,
        pressure,
        plan,
      });
    }
  },

  tasks: {
    look(world, person) {
      relieve(world, person, world.catalog.servedBy.wandering, world.catalog.tuning.wander_relief);
      return true;
    },
  },
};
