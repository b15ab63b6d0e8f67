// What a building holds, stacked where it can be seen, so that a store looks as full as it is.
import type { GoodLook, SeenBuilding } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import type { Brush } from "./brush.ts";
import { unitOf } from "./goods.ts";
import type { BuildingPlan } from "./plan.ts";

export const PILE_FRAME: Frame = { left: -2, top: -46, width: 116, height: 50 };

export interface Pile extends GoodLook {
  /** Its lower left corner. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly count: number;
}

function spaceOf({ shape, left, right }: BuildingPlan, isFinished: boolean) {
  if (!isFinished) return { x: left - 30, y: 12, width: 48, height: 26 };
  if (shape === "shed") return { x: left + 10, y: -2, width: Math.min(110, right - left - 18), height: 40 };
  if (shape === "heap") return { x: -20, y: 0, width: 40, height: 28 };
  return shape === "campfire" ? { x: 22, y: 2, width: 29, height: 16 } : { x: left - 12, y: 10, width: 30, height: 26 };
}

export function pileOf(plan: BuildingPlan, { stock, isFinished, progress }: SeenBuilding): Pile {
  const { x, y, width, height } = spaceOf(plan, isFinished);
  const { look = "logs", color = "", sprite, fullness = 0 } = stock ?? {};
  const unit = unitOf({ look, color, sprite });
  const columns = Math.floor(width / unit.across);
  const rows = Math.max(1, Math.floor(height / unit.up));
  // Every other row of logs is one short, and on a site what is built in has left the pile.
  const room = columns * rows - (look === "logs" ? rows >> 1 : 0);
  return {
    x,
    y,
    look,
    color,
    sprite,
    columns,
    count: Math.ceil(room * Math.max(0, isFinished ? fullness : fullness - progress)),
  };
}

export function paintPile(brush: Brush, pile: Pile): void {
  const { look, color, columns, count } = pile;
  const unit = unitOf(pile);
  for (let row = 0, left = count; left > 0; row++) {
    const shift = look === "logs" && columns > 1 ? row % 2 : 0;
    for (let column = 0; column < columns - shift && left > 0; column++, left--) {
      unit.paint(brush, (column + 0.5 + shift / 2) * unit.across, -row * unit.up, color);
    }
  }
}
