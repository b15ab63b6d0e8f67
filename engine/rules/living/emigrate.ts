// Walking away for good.

import { NONE } from "../../core/ids.ts";
import { doing } from "../../world/minds/plan.ts";
import { EMIGRATED } from "../../world/people/people.ts";
import { pay } from "../common/payments.ts";
import type { Action, Planner } from "../mind/action.ts";
import { canReach } from "../travel/walking.ts";
import { removeFromWorld } from "./survival.ts";

const takeTheRoad: Planner = ({ world, person, settlement, here }) => {
  const { left, right, top, bottom } = world.settlements.bounds(settlement);
  const edges = [
    { x: left, y: here.y },
    { x: here.x, y: bottom },
    { x: here.x, y: top },
    { x: right, y: here.y },
  ];
  return [
    { kind: "go_to_tile", tile: edges.find((tile) => canReach(world, person, tile)) ?? here },
    doing("gaze", 1, "leave"),
  ];
};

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
      removeFromWorld(world, person, EMIGRATED);
      return false;
    },
  },
};
