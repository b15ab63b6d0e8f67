// Getting away from dangerous heat.
import type { Point } from "../../core/geometry.ts";
import type { Action, Planner, Situation } from "../mind/action.ts";
import { Band } from "../mind/pressure.ts";
import { FURTHEST_HEAT, temperatureAt } from "../perception/temperature.ts";
import { canReach } from "../travel/walking.ts";
import { pastime } from "./pastime.ts";

// prettier-ignore
const DIRECTIONS = [[0, 1], [1, 0], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

function coolestWithinReach({ world, person, settlement, here }: Situation): Point {
  const tiles = DIRECTIONS.map(([across, down]) => ({
    x: here.x + across * FURTHEST_HEAT,
    y: here.y + down * FURTHEST_HEAT,
  }));
  return tiles
    .filter((tile) => canReach(world, person, tile))
    .reduce(
      (best, tile) => (temperatureAt(world, settlement, tile) < temperatureAt(world, settlement, best) ? tile : best),
      here,
    );
}

const flee: Planner = (situation) => [
  { kind: "go_to_tile", tile: coolestWithinReach(situation) },
  pastime(situation, "gaze"),
];

export const escape: Action = {
  id: "escape",
  isBreak: true,

  offer(situation, options) {
    const pressure = situation.pressures.escape;
    if (pressure.band === Band.nominal) return;
    options.add("escape.heat", flee).worth(pressure.authority, pressure.score).serving(pressure);
  },
};
