// The inside of a house, which shows when its roof fades.
import {
  block,
  cornersOf,
  DARK_WOOD,
  line,
  oval,
  scatter,
  shadow,
  tone,
  WOOD,
  type Brush,
  type Corner,
} from "./brush.ts";
import { paintWall } from "./materials.ts";
import type { BuildingPlan } from "./plan.ts";

const BLANKETS = ["#b0503c", "#4a7090", "#c9a044", "#5c8450"];
const BED_SPACING = 31;

function bedCount(plan: BuildingPlan): number {
  return Math.min(plan.beds, Math.floor((plan.right - plan.left - 56) / BED_SPACING));
}

/** Where a sleeper's head lies. Those with no bed lie on the floor. */
export function pillowOf(plan: BuildingPlan, sleeper: number): Corner {
  const spare = sleeper - bedCount(plan);
  return spare < 0
    ? [plan.left + 24 + sleeper * BED_SPACING, 18 - plan.depth]
    : [plan.left + 24 + (spare % 4) * 26, -34];
}

export function seatOf(plan: BuildingPlan, sitter: number): Corner {
  return [plan.right - 24 - (sitter % 4) * 22, -20 - (sitter % 2) * 12];
}

export function paintInterior(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth } = plan;
  const spread = scatter(3);
  shadow(brush, 8, -depth / 2 + 6, (right - left) * 0.66, depth * 0.7);
  for (let y = -depth; y < 0; y += 8)
    block(brush, left + 2, y, right - left - 4, 8, tone("#bf9560", spread(-0.08, 0.08)), 0, "#7a523360");
  paintWall(brush, cornersOf(left + 2, -depth - 28, right - left - 4, 30), plan.walling);
  oval(brush, right - 48, -30, 32, 17, "#9c4a3c", "#e6c88a");

  paintWall(brush, cornersOf(right - 46, -depth - 28, 36, 42), "stone");
  block(brush, right - 39, -depth - 8, 22, 22, "#241816", [10, 10, 0, 0]);
  oval(brush, right - 28, -depth + 9, 7, 5, "#f08a2c");
  oval(brush, right - 28, -depth + 10, 3.5, 3, "#ffe08a");

  for (let bed = 0; bed < bedCount(plan); bed++) {
    const [x, y] = pillowOf(plan, bed);
    block(brush, x - 13, y - 15, 26, 53, WOOD, 3, DARK_WOOD);
    block(brush, x - 11, y - 9, 22, 16, "#f6eeda", 4, "#b8a888");
    block(brush, x - 12, y + 7, 24, 28, BLANKETS[(bed + plan.whim) % BLANKETS.length], 3, DARK_WOOD);
    line(brush, x - 10, y + 11, x + 10, y + 11, "#ffffff80", 2.5);
  }
  for (const x of [left, right - 6]) block(brush, x, -depth - 29, 6, depth + 29, DARK_WOOD, 1);
  block(brush, left, -7, -left - 14, 8, DARK_WOOD, 1);
  block(brush, 14, -7, right - 14, 8, DARK_WOOD, 1);
}
