// Walking away for good.

import { NONE } from "../../core/ids.ts";
import { doing } from "../../world/minds/plan.ts";
import { EMIGRATED } from "../../world/people/people.ts";
import { pay } from "../common/payments.ts";
import { removeFromWorld } from "../life/death.ts";
import type { Action, Planner } from "../mind/action.ts";
import { roadOut } from "../travel/edges.ts";

const takeTheRoad: Planner = ({ world, settlement, here }) => [
  { kind: "go_to_tile", tile: roadOut(world, settlement, here) },
  doing("gaze", 1, "leave"),
];

export const emigrate: Action = {
  id: "emigrate",

  offer({ household }, options) {
    // Nothing that is here can help them any more, so not even hunger turns them back.
    if (household.leaving !== NONE) options.add("leave.for_good", takeTheRoad).worth("survival", 1);
  },

  tasks: {
    leave(world, person) {
      const { people } = world;
      const [settlement, household] = [people.settlement(person), people.household(person)];
      if (people.membersOf(household).length === 1) pay(world, settlement, "taken_away", household, NONE, Infinity);
      pay(world, settlement, "taken_away", person, NONE, Infinity);
      removeFromWorld(world, person, EMIGRATED, world.households.get(household).leaving);
      return false;
    },
  },
};
