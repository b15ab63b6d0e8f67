// The parts that give a land's own houses and workshops their outlines.
import { beam, block, type Brush, curve, DARK_WOOD, line, oval, PALE_WOOD, SNOW, STONE, tone, WOOD } from "./brush.ts";
import type { BuildingPlan } from "./plan.ts";

type Painters = Partial<Record<BuildingPlan["parts"][number], (brush: Brush, plan: BuildingPlan) => void>>;

const COPPER = "#c4763c";

function paintLine(brush: Brush, hang: (x: number) => void): void {
  for (const x of [-19, 19]) beam(brush, x, 0, x, -42, 2.5);
  beam(brush, -22, -39, 22, -39, 2);
  for (const x of [-9, 9]) hang(x);
}

/** Each stands on the ground, at the origin. */
export const LAND_GEAR: Painters = {
  wheel(brush) {
    oval(brush, 0, -2, 26, 7, "#5b9bc8", "#d6c48f");
    for (let spoke = 0; spoke < 6; spoke++) {
      const [across, down] = [Math.cos(spoke * 0.524) * 29, Math.sin(spoke * 0.524) * 29];
      beam(brush, -across, -30 - down, across, -30 + down, 3, PALE_WOOD);
    }
    brush.beginPath();
    brush.arc(0, -30, 22, 0, Math.PI * 2);
    Object.assign(brush, { strokeStyle: DARK_WOOD, lineWidth: 5 }).stroke();
    oval(brush, 0, -30, 4, 4, WOOD, DARK_WOOD);
  },
  oast(brush, { roofing }) {
    block(brush, -24, -70, 48, 68, "#b4623f", [0, 0, 8, 8], DARK_WOOD);
    block(brush, -5, -48, 10, 14, "#241816", 2);
    curve(brush, "M-28 -68L-5 -128H5L28 -68Q0 -60 -28 -68Z", roofing.isSnowy ? SNOW : "#7a4030", DARK_WOOD);
    curve(brush, "M-6 -127L-3 -146L9 -140L6 -127Z", "#f4f0e4", DARK_WOOD);
    line(brush, 6, -135, 20, -135, "#f4f0e4", 2);
  },
  press(brush) {
    for (const x of [-15, 15]) beam(brush, x, 0, x, -48, 5);
    beam(brush, -19, -46, 19, -46, 6);
    beam(brush, 0, -58, 0, -20, 4, PALE_WOOD);
    beam(brush, -13, -58, 13, -56, 2.5);
    block(brush, -11, -21, 22, 19, tone(WOOD, 0.2), 3, DARK_WOOD);
  },
  lathe(brush) {
    for (const x of [-13, 13]) beam(brush, x, 0, x, -20, 3);
    beam(brush, -16, -17, 16, -17, 5, PALE_WOOD);
    curve(brush, "M24 0Q26 -66 -8 -74Q22 -62 21 0Z", WOOD, DARK_WOOD);
    line(brush, -7, -73, -3, -4, "#d8c49a", 1.2);
  },
  crocks(brush) {
    for (const [x, y] of [
      [0, -17],
      [-10, -7],
      [9, -6],
    ]) {
      oval(brush, x, y, 8, 9, "#c47a4a", DARK_WOOD);
      oval(brush, x, y - 8, 4.5, 2, "#f0e2c0", DARK_WOOD);
    }
  },
  still(brush) {
    block(brush, -13, -12, 22, 12, STONE, 2, DARK_WOOD);
    curve(
      brush,
      "M-13 -12Q-20 -32 -5 -36Q-9 -50 -2 -54L20 -34V-14H18V-32L3 -44L1 -36Q16 -32 9 -12Z",
      COPPER,
      DARK_WOOD,
    );
    block(brush, 14, -13, 11, 13, "#7cb8a0", 3, DARK_WOOD);
  },
  pelts: (brush) =>
    paintLine(brush, (x) =>
      curve(
        brush,
        `M${x - 7} -38H${x + 7}Q${x + 3} -26 ${x + 8} -14L${x} -8L${x - 8} -14Q${x - 3} -26 ${x - 7} -38Z`,
        tone("#9a7350", x / 40),
        DARK_WOOD,
      ),
    ),
  linen: (brush) =>
    paintLine(brush, (x) => block(brush, x - 7, -39, 14, 33, x < 0 ? "#f4f0e4" : "#7fa4e0", 1, "#8a8478")),
  oven(brush) {
    curve(brush, "M-18 -4Q-20 -36 0 -36Q20 -36 18 -4Q0 2 -18 -4Z", "#dcb484", DARK_WOOD);
    block(brush, -6, -18, 12, 13, "#241816", [6, 6, 0, 0]);
  },
};

/** Each is part of the house itself, and is painted from its doorstep. */
export const LAND_TRIM: Painters = {
  horns(brush, { left, right, depth }) {
    for (const x of [left + 12, right - 12])
      for (const side of [-1, 1]) beam(brush, x - side * 7, -depth - 28, x + side * 11, -depth - 62, 4, PALE_WOOD);
  },
  crowsteps(brush, { left, right, depth }) {
    for (const [x, side] of [
      [left - 2, 1],
      [right + 2, -1],
    ])
      for (let step = 6; step >= 0; step--)
        block(brush, x - 8 + side * step * 2, -66 - (step * (depth - 14)) / 6, 16, 17, tone(STONE, 0.25), 2, "#4a443e");
  },
  banks(brush, { left, right, roofing }) {
    const turf = roofing.isSnowy ? SNOW : roofing.color;
    for (const [x, side] of [
      [left + 8, -1],
      [right - 8, 1],
    ])
      curve(brush, `M${x} 1V-60Q${x + side * 20} -56 ${x + side * 32} -2Z`, turf, tone(turf, -0.4));
  },
};
