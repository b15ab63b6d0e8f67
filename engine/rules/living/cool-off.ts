// Getting out of the heat of the day, beside water.

import { greatestBy } from "../../core/extremes.ts";
import { goTo } from "../../world/minds/plan.ts";
import { type Action, nearness, type Planner } from "../mind/action.ts";
import { relieveAll } from "../mind/body.ts";
import { Band } from "../mind/pressure.ts";
import { pastime } from "./pastime.ts";

const splash: Planner = (situation, { place }) => [goTo(place), pastime(situation, "sit", { task: "cool" })];

export const coolOff: Action = {
  id: "cool_off",
  serves: "cooling",
  isBreak: true,
  offer(situation, options) {
    const { world, settlement } = situation;
    const pressure = situation.pressures.cooling;
    const water = pressure.band > Band.nominal ? world.catalog.water : undefined;
    if (!water) return;
    const directory = world.directories.of(settlement);
    const ware = world.catalog.wares.of(water);
    const places = [...directory.sourcesOf(ware), ...directory.makersOf(ware)];
    const place = greatestBy(places, (each) => nearness(situation, each));
    if (place !== undefined)
      options
        .add("cool.water", splash)
        .worth(pressure.authority, pressure.score * nearness(situation, place))
        .at(place)
        .serving(pressure);
  },
  tasks: {
    cool(world, person) {
      relieveAll(world, person, "cooling", 1);
      return true;
    },
  },
};
