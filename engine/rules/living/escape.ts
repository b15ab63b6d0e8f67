// Getting away from dangerous heat.
import type { Point } from "../../core/geometry.ts";
import type { Step } from "../../world/minds/plan.ts";
import type { Action, Situation } from "../mind/action.ts";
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

export const escape: Action = {
  id: "escape",
  isBreak: true,

  offer(situation, offer) {
    const pressure = situation.pressures.escape;
    if (pressure.band === Band.nominal) return;
    const plan = (): Step[] => [
      { kind: "go_to_tile", tile: coolestWithinReach(situation) },
      pastime(situation, "gaze"),
    ];
    offer({ motive: "escape.heat", authority: pressure.authority, appeal: pressure.score, pressure, plan });
  },
};
