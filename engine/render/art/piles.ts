// What a building holds, stacked where it can be seen, so that a store looks as full as it is.
import type { SeenBuilding } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { basket, logEnd, type Brush } from "./brush.ts";
import type { BuildingPlan } from "./plan.ts";

export const PILE_FRAME: Frame = { left: -2, top: -46, width: 100, height: 50 };
const SPACING = { logs: { across: 9.4, up: 8 }, basket: { across: 19, up: 19 } };

export interface Pile {
  /** Its lower left corner. */
  readonly x: number;
  readonly y: number;
  readonly look: keyof typeof SPACING;
  readonly columns: number;
  readonly count: number;
}

function spaceOf({ shape, left, right }: BuildingPlan, isFinished: boolean) {
  if (!isFinished) return { x: left - 30, y: 12, width: 48, height: 26 };
  if (shape === "shed") return { x: left + 10, y: -2, width: Math.min(94, right - left - 18), height: 40 };
  return shape === "campfire" ? { x: 22, y: 2, width: 29, height: 16 } : { x: left - 8, y: 9, width: 40, height: 38 };
}

export function pileOf(plan: BuildingPlan, { stock, isFinished, progress }: SeenBuilding): Pile {
  const { x, y, width, height } = spaceOf(plan, isFinished);
  const { look = "logs", fullness = 0 } = stock ?? {};
  const columns = Math.floor(width / SPACING[look].across);
  const rows = Math.floor(height / SPACING[look].up);
  // Every other row of logs is one short, and on a site what is built in has left the pile.
  const room = columns * rows - (look === "logs" ? rows >> 1 : 0);
  return { x, y, look, columns, count: Math.ceil(room * Math.max(0, isFinished ? fullness : fullness - progress)) };
}

export function paintPile(brush: Brush, { look, columns, count }: Pile): void {
  const { across, up } = SPACING[look];
  for (let row = 0, left = count; left > 0; row++) {
    const shift = look === "logs" && columns > 1 ? row % 2 : 0;
    for (let column = 0; column < columns - shift && left > 0; column++, left--) {
      const x = (column + 0.5 + shift / 2) * across;
      if (look === "logs") logEnd(brush, x, -3 - row * up, 4.6);
      else basket(brush, x, -2 - row * up, 7.5);
    }
  }
}
