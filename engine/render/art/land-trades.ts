// What only some lands build: drying racks, salt pans, peat stacks, a mason's crane and the like.
import {
  beam,
  block,
  type Brush,
  cornersOf,
  curve,
  DARK_WOOD,
  haze,
  line,
  oval,
  PALE_WOOD,
  scatter,
  shadow,
  shape,
  SNOW,
  STONE,
  tone,
  WOOD,
} from "./brush.ts";
import { paintRoof, paintWall } from "./materials.ts";
import type { BuildingPlan } from "./plan.ts";

const IRON = "#3c3834";
const WICKER = "#b8945a";
const MOUTH = "#241816";

/** Paints around the middle of the front wall, and is given half of its width. */
function centred(paint: (brush: Brush, half: number, plan: BuildingPlan) => void) {
  return (brush: Brush, plan: BuildingPlan): void => {
    brush.save();
    brush.translate((plan.left + plan.right) / 2, 0);
    paint(brush, (plan.right - plan.left) / 2, plan);
    brush.restore();
  };
}

const racks = centred((brush, half, { roofing, growth }) => {
  shadow(brush, 8, -14, half + 8, 24);
  for (const foot of [-30, -2]) {
    for (const x of [10 - half, 0, half - 10])
      for (const side of [-9, 9]) beam(brush, x + side, foot, x - side / 4, foot - 58, 3);
    for (const rail of [52, 30]) {
      beam(brush, 2 - half, foot - rail, half - 2, foot - rail, 2.5, PALE_WOOD);
      for (let x = 20 - half; x < half - 16; x += growth > 0 ? 7 : 19)
        oval(brush, x, foot - rail + 9, 2.4, 8, tone(roofing.color, ((x * 7) % 5) / 30), DARK_WOOD);
    }
  }
});

const traps = centred((brush, half) => {
  shadow(brush, 6, -10, half + 4, 20);
  for (let x = 6 - half; x < half; x += 10) beam(brush, x, -34, x, -62, 2);
  for (const y of [-40, -46, -52]) line(brush, 4 - half, y, half - 4, y, WICKER, 3.5);
  for (const [x, y] of [
    [-14, -26],
    [-38, -6],
    [2, -4],
  ]) {
    curve(brush, `M${x} ${y - 12}L${x + 42} ${y - 3}V${y + 1}L${x} ${y + 8}Z`, WICKER, DARK_WOOD);
    for (const hoop of [11, 22]) line(brush, x + hoop, y - 11 + hoop / 5, x + hoop, y + 7 - hoop / 6, WOOD, 1.5);
    oval(brush, x, y - 2, 5, 10, MOUTH, WICKER);
  }
});

const decoy = centred((brush, half) => {
  oval(brush, 0, -20, half, 22, "#5b8f9c", "#6f7a48");
  for (let hoop = 0; hoop < 7; hoop++) {
    const [x, y, size] = [half - 14 - hoop * 14, -30 + hoop * 3, 8 + hoop * 3.4];
    const arch = `M${x - size / 2} ${y}Q${x - size / 2} ${y - size * 1.8} ${x} ${y - size * 1.8}Q${x + size / 2} ${y - size * 1.8} ${x + size / 2} ${y + 4}`;
    curve(brush, arch, "#e6dcc430", DARK_WOOD);
  }
  for (let x = 6 - half; x < half; x += 4) line(brush, x, 2, x + 1, -9 - ((x * x) % 7), "#a9b068", 2);
  oval(brush, 14 - half, -24, 6, 3.5, "#8a6a4a", DARK_WOOD);
  oval(brush, 19 - half, -29, 2.6, 2.6, "#2f6a48");
});

const cauldron = centred((brush, half, { roofing }) => {
  shadow(brush, 8, -6, half + 10, 16);
  for (const side of [-1, 1]) beam(brush, side * (half - 2), -4, 0, -74, 3);
  paintWall(brush, cornersOf(8 - half, -20, 2 * half - 16, 20), "stone");
  block(brush, -7, -13, 14, 13, MOUTH, [7, 7, 0, 0]);
  line(brush, 0, -72, 0, -42, IRON, 1.5);
  curve(brush, "M-19 -40Q-23 -17 0 -17Q23 -17 19 -40Z", IRON, MOUTH);
  oval(brush, 0, -40, 19, 6, roofing.color, MOUTH);
});

const crane = centred((brush, half) => {
  haze(brush, 0, -20, half + 10, 34, "#d8d2c4", 0.8, 0.5);
  beam(brush, 24 - half, -20, 24 - half, -112, 6);
  beam(brush, 4 - half, -8, 24 - half, -70, 3.5);
  beam(brush, 24 - half, -62, 24, -104, 3.5);
  beam(brush, 14 - half, -106, 32, -106, 5);
  line(brush, 26, -104, 26, -70, "#d8c49a", 1.4);
  for (const [x, y] of [
    [14, -70],
    [6, -14],
    [32, -14],
    [19, -28],
    [-34, -12],
  ])
    block(brush, x, y, 25, 14, tone(STONE, 0.4 - y / 900), 1.5, "#4a443e");
});

const mound = centred((brush, half, { roofing }) => {
  shadow(brush, 12, -20, half + 16, 38);
  const turf = roofing.isSnowy ? SNOW : roofing.color;
  curve(brush, `M${-half} -8Q${-half} -92 0 -92Q${half} -92 ${half} -8Q0 6 ${-half} -8Z`, turf, tone(turf, -0.45));
  haze(brush, -12, -64, 26, 20, "#ffffff", 0.2, 0.2);
  paintWall(brush, cornersOf(-7, -102, 14, 14), "stone");
  paintWall(
    brush,
    [
      [-26, 0],
      [-22, -38],
      [0, -52],
      [22, -38],
      [26, 0],
    ],
    "stone",
  );
  block(brush, -10, -32, 20, 32, "#40587e", [10, 10, 0, 0], MOUTH);
});

const bottleKiln = centred((brush, half, { roofing }) => {
  shadow(brush, 14, -8, half + 12, 22);
  const bottle = "M-36 -3Q-40 -54 -15 -80Q-9 -90 -10 -122H10Q9 -90 15 -80Q40 -54 36 -3Q0 7 -36 -3Z";
  curve(brush, bottle, roofing.color, tone(roofing.color, -0.55));
  for (const [y, reach] of [
    [-34, 35],
    [-58, 28],
    [-84, 13],
    [-116, 10],
  ])
    curve(brush, `M${-reach} ${y}Q0 ${y + 8} ${reach} ${y}`, "#00000000", IRON);
  block(brush, -9, -22, 18, 23, MOUTH, [9, 9, 0, 0]);
  for (const x of [-44, 42, 52]) oval(brush, x, -3, 6, 7, "#d89a62", DARK_WOOD);
});

const beeWall = centred((brush, half, { roofing }) => {
  shadow(brush, 6, -2, half + 6, 12);
  paintWall(brush, cornersOf(2 - half, -50, 2 * half - 4, 50), "cob");
  for (const y of [-27, -5]) {
    for (let x = 20 - half; x < half - 10; x += 29) {
      block(brush, x - 10, y - 18, 20, 18, "#5c4630", [9, 9, 0, 0]);
      block(brush, x - 7, y - 14, 14, 14, "#d8b058", [7, 7, 1, 1], "#8a6a28");
    }
  }
  paintRoof(brush, cornersOf(-half - 2, -62, 2 * half + 4, 14), roofing);
});

const stack = centred((brush, half, { roofing }) => {
  shadow(brush, 10, -12, half + 12, 26);
  const top = half - 24;
  paintWall(
    brush,
    [
      [4 - half, -2],
      [-top, -58],
      [top, -58],
      [half - 4, -2],
    ],
    "turf",
  );
  paintRoof(
    brush,
    [
      [-top - 9, -50],
      [4 - top, -74],
      [top - 4, -74],
      [top + 9, -50],
    ],
    roofing,
  );
});

const lamp = centred((brush) => {
  shadow(brush, 5, -4, 14, 6);
  oval(brush, 0, -6, 8, 4, STONE, DARK_WOOD);
  beam(brush, 0, -6, 0, -62, 4, DARK_WOOD);
  block(brush, -7, -78, 14, 17, "#ffd27a", 2, IRON);
  curve(brush, "M-10 -78L0 -88L10 -78Z", IRON);
});

function pans(brush: Brush, { left, right, depth, roofing }: BuildingPlan): void {
  block(brush, left, -depth, right - left, depth, roofing.isSnowy ? SNOW : "#a89878", 6);
  const [across, down] = [(right - left - 8) / 3, (depth - 8) / 2];
  for (let pan = 0; pan < 6; pan++) {
    const [x, y] = [left + 7 + (pan % 3) * across, 7 - depth + Math.floor(pan / 3) * down];
    block(brush, x, y, across - 6, down - 6, ["#8fbcc4", "#c4dcdc", "#f2f4f0"][(pan * 2) % 3], 3, WOOD);
    if ((pan * 2) % 3 === 2)
      shape(
        brush,
        [
          [x + 10, y + 28],
          [x + 22, y + 6],
          [x + 34, y + 28],
        ],
        "#ffffff",
        "#b4bcbc",
      );
  }
}

function ridges(brush: Brush, { left, right, depth, growth, roofing }: BuildingPlan): void {
  const spread = scatter(4);
  const soil = roofing.isSnowy ? "#cdd6de" : "#5c4430";
  for (let x = left + 4; x < right - 16; x += 31) {
    block(brush, x, 4 - depth, 24, depth - 8, soil, 11, tone(soil, -0.3));
    line(brush, x + 8, 14 - depth, x + 8, -14, tone(soil, 0.15), 5);
    for (let y = 18 - depth; growth > 0 && y < -10; y += 12)
      oval(brush, x + 12 + spread(-2, 2), y, 2 + growth * 1.6, 2 + growth, tone(roofing.color, spread(-0.2, 0.2)));
  }
}

function fold(brush: Brush, { left, right, depth, roofing }: BuildingPlan): void {
  const spread = scatter(8);
  const [x, y, across, down] = [(left + right) / 2, -depth / 2, (right - left) / 2, depth / 2];
  oval(brush, x, y, across, down, roofing.isSnowy ? "#c8ccc8" : "#a8a05c90");
  oval(brush, x - across / 2, y - down / 2, 17, 14, roofing.isSnowy ? SNOW : roofing.color, DARK_WOOD);
  // The gap at the front is the gate.
  for (let angle = 1.75; angle < 7.68; angle += 0.09)
    for (const lift of [0, 6, 11]) {
      const [atX, atY] = [x + Math.cos(angle) * across, y + Math.sin(angle) * down - lift];
      oval(brush, atX + spread(-1.5, 1.5), atY, 6, 4.2, tone(STONE, spread(-0.1, 0.2) + lift / 60), "#4a443e");
    }
}

export const LAND_TRADES = {
  racks,
  traps,
  decoy,
  cauldron,
  crane,
  mound,
  bottle_kiln: bottleKiln,
  bee_wall: beeWall,
  stack,
  lamp,
  pans,
  ridges,
  fold,
};
