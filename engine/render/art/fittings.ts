// What tells one workshop from another: its sign, and the gear that stands outside it.
import type { Frame } from "./bake.ts";
import { beam, block, curve, DARK_WOOD, line, logEnd, oval, tone, WOOD, type Brush, type Corner } from "./brush.ts";
import { paintIcon } from "./icons.ts";
import { LAND_GEAR, LAND_TRIM } from "./land-fittings.ts";
import type { BuildingPlan } from "./plan.ts";

export const SAILS_FRAME: Frame = { left: -72, top: -72, width: 144, height: 144 };

const GEAR: Partial<Record<BuildingPlan["parts"][number], (brush: Brush, plan: BuildingPlan) => void>> = {
  ...LAND_GEAR,
  rack(brush, { whim }) {
    for (const x of [-15, 15]) beam(brush, x, 0, x, -32, 2.5);
    beam(brush, -18, -29, 18, -29, 2);
    const hung = ["#b98a4a", "#8fa8b4", "#7c9a58", "#a8623c"][whim];
    for (const x of [-9, -3, 3, 9]) oval(brush, x, -20 + (x % 2), 2.4, 7, tone(hung, x / 60), DARK_WOOD);
  },
  barrels(brush) {
    for (const [x, y] of [
      [-8, -3],
      [8, 0],
    ]) {
      block(brush, x - 8, y - 20, 16, 20, tone(WOOD, 0.15), 5, DARK_WOOD);
      for (const hoop of [6, 14]) line(brush, x - 7.5, y - hoop, x + 7.5, y - hoop, "#3c3834", 1.3);
      oval(brush, x, y - 19, 6.5, 2.4, tone(WOOD, 0.4), DARK_WOOD);
    }
  },
  anvil(brush) {
    block(brush, -7, -10, 14, 10, WOOD, 2, DARK_WOOD);
    curve(brush, "M-15 -21H11V-16H4L6 -10H-6L-4 -16Q-11 -16 -15 -21Z", "#5c646e", "#24282e");
  },
  trestle(brush) {
    for (const x of [-11, 11]) for (const side of [-5, 5]) beam(brush, x + side, 0, x - side, -18, 2);
    beam(brush, -19, -17, 17, -17, 7);
    logEnd(brush, 19, -17, 4.4);
  },
};

export const SIGNBOARD_FRAME: Frame = { left: -12, top: -12, width: 24, height: 24 };

/** Around the point that it is given. */
export function paintSignboard(brush: Brush, icon: string, x = 0, y = 0): void {
  block(brush, x - 11, y - 11, 22, 22, "#ecd9a8", 3, DARK_WOOD);
  brush.save();
  brush.translate(x - 9, y - 9);
  paintIcon(brush, icon, 18, "#4a2e18");
  brush.restore();
}

function paintSign(brush: Brush, { left, sign }: BuildingPlan): void {
  if (!sign) return;
  beam(brush, left + 2, -50, left - 28, -50, 2.5, DARK_WOOD);
  for (const x of [-22, -10]) line(brush, left + x, -50, left + x, -45, "#2b1c14");
  paintSignboard(brush, sign, left - 16, -35);
}

export function paintFittings(brush: Brush, plan: BuildingPlan): void {
  for (const part of plan.parts) LAND_TRIM[part]?.(brush, plan);
  paintSign(brush, plan);
  plan.parts
    .flatMap((part) => GEAR[part] ?? [])
    .forEach((paint, number) => {
      brush.save();
      brush.translate(plan.right + 14 - number * 38, 9 + number * 3);
      paint(brush, plan);
      brush.restore();
    });
}

export function hubOf({ left, right }: BuildingPlan): Corner {
  return [(left + right) / 2, -92];
}

/** Around their hub. */
export function paintSails(brush: Brush): void {
  brush.rotate(0.6);
  for (let sail = 0; sail < 4; sail++) {
    block(brush, 0, -66, 17, 50, "#f2e8d0", 1, DARK_WOOD);
    for (let y = -58; y < -16; y += 8) line(brush, 0, y, 17, y, "#7a523390");
    beam(brush, 0, 0, 0, -68, 3);
    brush.rotate(Math.PI / 2);
  }
  logEnd(brush, 0, 0, 5.5);
}
