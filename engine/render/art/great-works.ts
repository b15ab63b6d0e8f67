// The great works, each with a silhouette that can be told from across the map.
import {
  basket,
  beam,
  block,
  type Brush,
  type Corner,
  cornersOf,
  curve,
  DARK_WOOD,
  fade,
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
import {
  GLOOM,
  paintArcade,
  paintFace,
  paintGreatWheel,
  paintHip,
  paintLedge,
  paintOpening,
  paintPennant,
  paintPool,
  tapering,
  WATER,
} from "./great-parts.ts";
import type { BuildingPlan } from "./plan.ts";

const TURF = "#6f9a48";
const LAMP = "#ffd27a";

function paintYard(brush: Brush, { left, right, depth, roofing }: BuildingPlan, color: string): void {
  const ground = roofing.isSnowy ? SNOW : color;
  block(brush, left, -depth, right - left, depth + 2, `${ground}90`, 16);
  block(brush, left + 5, -depth + 5, right - left - 10, depth - 7, ground, 12);
}

function paintBeacon(brush: Brush, plan: BuildingPlan): void {
  const x = (plan.left + plan.right) / 2;
  paintYard(brush, plan, "#b4aa98");
  shadow(brush, x + 26, -34, 96, 56);
  for (const side of [-1, 1]) paintFace(brush, tapering(x + side * 58, 0, 16, 74, 8));
  paintFace(brush, tapering(x, 0, 58, 122, 7));
  paintFace(brush, tapering(x, -124, 46, 86, 5));
  paintFace(brush, tapering(x, -212, 36, 62, 2));
  for (const [y, half] of [
    [-126, 58],
    [-214, 47],
    [-278, 43],
  ])
    paintLedge(brush, x, y, half);
  paintOpening(brush, x, 0, 15, 46, WOOD);
  line(brush, x, -45, x, 0, DARK_WOOD, 1.5);
  for (const foot of [-78, -156]) paintOpening(brush, x, foot, 5, 24, LAMP);
  for (const side of [-1, 1]) {
    const at = x + side * 16;
    paintOpening(brush, at, -222, 10, 40);
    curve(
      brush,
      `M${at - 8} -232Q${at - 5} -236 ${at - 5} -246Q${at} -254 ${at + 5} -246Q${at + 5} -236 ${at + 8} -232Z`,
      "#d9a93c",
      "#6b4a22",
    );
  }
  haze(brush, x, -316, 46, 42, "#ffb648", 0.6, 0.1);
  curve(
    brush,
    `M${x - 17} -300Q${x - 23} -320 ${x - 8} -329Q${x - 6} -318 ${x + 2} -346Q${x + 23} -322 ${x + 17} -300Z`,
    "#e8782a",
  );
  curve(brush, `M${x - 9} -300Q${x - 11} -314 ${x + 1} -328Q${x + 12} -312 ${x + 9} -300Z`, LAMP);
  shape(brush, tapering(x, -284, 11, 18, -11), "#3a3436", GLOOM);
  for (let merlon = -2; merlon <= 2; merlon++) paintFace(brush, cornersOf(x + merlon * 18 - 6, -291, 12, 13));
}

function paintAqueduct(brush: Brush, { left, right, roofing }: BuildingPlan): void {
  const [middle, end] = [(left + right) / 2, right - 70];
  shadow(brush, middle + 10, -12, (right - left) * 0.56, 34);
  paintArcade(brush, left + 2, end, -4, 96, 5);
  paintArcade(brush, left + 2, end, -104, 48, 11);
  paintLedge(brush, (left + end) / 2, -106, (end - left) / 2 + 3);
  block(brush, left, -172, end - left, 18, tone(STONE, 0.35), 2, "#4a443e");
  paintPool(brush, left + 1, -168, end - left - 2, 9, roofing.isSnowy);
  paintLedge(brush, (left + end) / 2, -158, (end - left) / 2 + 3);
  const x = end + 32;
  paintFace(brush, tapering(x, -10, 36, 172, 4));
  paintOpening(brush, x, -132, 7, 26);
  paintHip(brush, roofing, x, -180, 42, 38, 4);
  paintOpening(brush, x, -22, 15, 58, "#4a4650");
  block(brush, x - 34, -26, 68, 18, tone(STONE, 0.35), 5, "#4a443e");
  paintPool(brush, x - 30, -23, 60, 12, roofing.isSnowy);
  paintFace(brush, cornersOf(x - 34, -10, 68, 12));
  block(brush, x - 4, -66, 8, 48, fade(brush, -66, -18, tone(WATER, 0.3), "#eaf6ff"), 3);
  haze(brush, x, -19, 18, 8, "#ffffff", 0.8, 0.2);
}

function paintTerraces(brush: Brush, { left, right, depth, roofing }: BuildingPlan): void {
  const spread = scatter(23);
  const [middle, reach] = [(left + right) / 2, (right - left) / 2];
  const CROPS = ["#dcb955", "#5f9a3c", "#8a5a9c", "#c9d060", "#47863a"];
  const [WALL, STEP] = [20, (depth + 14) / CROPS.length];
  const halfOf = (tier: number) => reach * (1 - tier * 0.15);
  const rim = (tier: number, y: number, bow: number) =>
    Array.from({ length: 21 }, (_, at): Corner => {
      const along = at / 10 - 1;
      return [middle + along * halfOf(tier), y - bow * along ** 4];
    });
  shadow(brush, middle + 18, -depth * 0.4, reach * 1.1, depth * 0.5);
  CROPS.forEach((crop, tier) => {
    const foot = -tier * STEP;
    const [bottom, top] = [rim(tier, foot, 26), rim(tier, foot - WALL, 26)];
    const back = rim(tier + 0.3, foot - WALL - STEP - 26, -14).toReversed();
    shape(brush, [...top, ...back], roofing.isSnowy ? SNOW : "#7a5c3a", "#4c3a24");
    for (const row of roofing.isSnowy ? [] : [38, 29, 20, 11, 3])
      for (let along = -0.93; along < 0.94; along += 8 / halfOf(tier)) {
        const y = foot - WALL - row - 26 * along ** 4;
        oval(brush, middle + along * halfOf(tier), y - 3, 4.2, 5.5, tone(crop, spread(-0.2, 0.18)), tone(crop, -0.4));
      }
    paintFace(brush, [...bottom, ...top.toReversed()]);
    for (let stair = 0; stair * 6 < STEP; stair++)
      block(brush, middle - 12, foot - 6 - stair * 6, 24, 6, tone(STONE, 0.4 - (stair % 2) * 0.12), 1, "#4a443e");
  });
  const crown = -CROPS.length * STEP - 6;
  paintFace(brush, cornersOf(middle - 22, crown - 30, 44, 32));
  paintOpening(brush, middle, crown + 2, 7, 20);
  paintHip(brush, roofing, middle, crown - 28, 31, 26, 5);
  for (const side of [-1, 1])
    oval(brush, middle + side * 46, crown - 26, 9, 30, fade(brush, crown - 56, crown, "#4f8440", "#27482c"), "#1e3422");
}

function paintHeadframe(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth, roofing } = plan;
  const spread = scatter(29);
  paintYard(brush, plan, "#7c6e60");
  const heap = `M${right - 120} -46Q${right - 84} ${-depth - 30} ${right - 58} ${-depth - 14}Q${right - 22} -120 ${right} -40Z`;
  curve(brush, heap, roofing.isSnowy ? SNOW : "#66584e", "#3c3430");
  for (let lump = 0; lump < 50; lump++) {
    const up = spread(0, 1);
    oval(
      brush,
      right - 62 + spread(-50, 50) * (1 - up),
      -48 - up * (depth - 50),
      spread(3, 6),
      spread(2, 4),
      tone("#7a6658", spread(-0.3, 0.25)),
    );
  }
  const [house, x] = [left + 52, left + 150];
  shadow(brush, x - 20, -24, 130, 44);
  paintFace(brush, tapering(left + 26, -70, 13, 130, 4));
  paintLedge(brush, left + 26, -204, 13);
  paintFace(brush, cornersOf(house - 46, -84, 92, 82));
  paintHip(brush, roofing, house, -82, 54, 58, 30);
  for (const side of [-1, 1]) paintOpening(brush, house + side * 22, -26, 8, 34, LAMP);
  block(brush, x - 30, -40, 60, 34, GLOOM, 3, DARK_WOOD);
  beam(brush, house + 44, -6, x - 12, -196, 6, DARK_WOOD);
  for (let tier = 0; tier < 4; tier++) {
    const [foot, top, wide, narrow] = [-tier * 49, -(tier + 1) * 49, 40 - tier * 6, 34 - tier * 6];
    for (const side of [-1, 1]) if (tier > 0) beam(brush, x + side * wide, foot, x - side * narrow, top, 3);
    beam(brush, x - narrow - 5, top, x + narrow + 5, top, 4.5);
  }
  for (const side of [-1, 1]) beam(brush, x + side * 40, 0, x + side * 16, -200, 8);
  line(brush, x - 22, -244, house + 20, -116, "#d8c49a", 1.8);
  line(brush, x + 2, -200, x + 2, -34, "#d8c49a", 1.8);
  paintGreatWheel(brush, x, -222, 32);
  block(brush, x - 9, -38, 22, 18, WOOD, [0, 0, 5, 5], DARK_WOOD);
  for (const y of [-9, -2]) line(brush, x + 40, y, right - 4, y, "#58504c", 2);
  for (let lump = 0; lump < 6; lump++)
    oval(brush, right - 46 + lump * 5, -27 - (lump % 2) * 3, 4.5, 4, "#a4623e", "#3c3430");
  shape(brush, tapering(right - 34, -9, 14, 17, -5), WOOD, DARK_WOOD);
  for (const side of [-1, 1]) oval(brush, right - 34 + side * 9, -7, 5, 5, "#58504c", GLOOM);
}

function paintDyke(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth, roofing } = plan;
  const spread = scatter(31);
  const [middle, reach, turf] = [(left + right) / 2, (right - left) / 2, roofing.isSnowy ? SNOW : TURF];
  paintYard(brush, plan, "#7fb055");
  for (let y = -depth + 14; y < -76; y += 26) paintPool(brush, left + 14, y, 2 * reach - 28, 8, roofing.isSnowy);
  paintPool(brush, middle - 9, -depth + 14, 18, depth - 60, roofing.isSnowy);
  for (let bloom = 0; bloom < (roofing.isSnowy ? 0 : 90); bloom++)
    oval(
      brush,
      spread(left + 12, right - 12),
      -depth + 27 + 26 * (bloom % 3) + spread(0, 8),
      1.8,
      1.8,
      bloom % 2 ? "#ffe066" : "#fff6e8",
    );
  shape(
    brush,
    tapering(middle, 0, reach, 58, 24),
    fade(brush, -58, 0, tone(turf, 0.14), tone(turf, -0.32)),
    tone(turf, -0.5),
  );
  block(brush, left + 23, -72, 2 * reach - 46, 15, roofing.isSnowy ? SNOW : "#c9b083", 5, tone(turf, -0.5));
  paintFace(brush, tapering(middle, 1, reach, 17, 7));
  for (let x = left + 30; x < right - 26; x += 22) beam(brush, x, -58, x, -70, 2.2, PALE_WOOD);
  paintFace(brush, tapering(middle, 2, 36, 66, 5));
  paintOpening(brush, middle, 2, 16, 42, tone(WOOD, -0.2));
  paintPool(brush, middle - 16, -10, 32, 13, roofing.isSnowy);
  for (const side of [-1, 1]) beam(brush, middle + side * 20, -60, middle + side * 20, -98, 4.5);
  beam(brush, middle - 26, -96, middle + 26, -96, 4.5);
  paintGreatWheel(brush, middle, -98, 11);
  const [x, hub] = [left + 84, -176];
  paintFace(brush, tapering(x, -62, 32, 108, 14), "planks");
  paintOpening(brush, x, -62, 8, 26);
  paintHip(brush, roofing, x, -168, 25, 26, 6);
  for (let sail = 0; sail < 4; sail++) {
    brush.save();
    brush.translate(x, hub);
    brush.rotate(0.5 + (sail * Math.PI) / 2);
    block(brush, 16, 0, 62, 17, "#f0e2c0", 1, DARK_WOOD);
    for (let bar = 24; bar < 78; bar += 9) line(brush, bar, 0, bar, 17, "#7a523380");
    beam(brush, 0, 0, 80, 0, 3);
    brush.restore();
  }
  oval(brush, x, hub, 5, 5, "#58504c", GLOOM);
}

function paintStaveHall(brush: Brush, { left, right, depth, roofing }: BuildingPlan): void {
  const [x, reach] = [(left + right) / 2, (right - left) / 2];
  shadow(brush, x + 22, -depth * 0.36, reach * 1.2, depth * 0.5);
  const TIERS = [
    { foot: -8, half: 0.94, wall: 46, rise: 62 },
    { foot: -110, half: 0.66, wall: 30, rise: 60 },
    { foot: -194, half: 0.38, wall: 26, rise: 44 },
    { foot: -258, half: 0.14, wall: 26, rise: 66 },
  ];
  paintFace(brush, cornersOf(left + 2, -10, 2 * reach - 4, 11));
  TIERS.forEach(({ foot, half: share, wall, rise }, tier) => {
    const [half, eave] = [reach * share, foot - wall];
    const ridge = tier + 1 < TIERS.length ? reach * TIERS[tier + 1].half + 6 : 0;
    paintFace(brush, cornersOf(x - half, eave, 2 * half, wall), "planks");
    const lights = Math.round(half / 13);
    for (let light = 0; light < lights; light++)
      block(
        brush,
        x - half + ((light + 0.5) * 2 * half) / lights - 4,
        eave + 10,
        8,
        13,
        tier % 2 ? LAMP : GLOOM,
        [4, 4, 0, 0],
        DARK_WOOD,
      );
    paintHip(brush, roofing, x, eave + 2, half + 13, rise, ridge);
    for (const side of ridge > 0 ? [-1, 1] : []) {
      const [at, y] = [x + side * ridge, eave + 2 - rise];
      curve(
        brush,
        `M${at - side * 6} ${y + 2}q${side * 20} -4 ${side * 20} -26l${side * 11} 2l${-side * 7} 5q0 20 ${-side * 18} 24Z`,
        "#b8742e",
        DARK_WOOD,
      );
    }
  });
  paintPennant(brush, x, -346, 26);
  paintFace(
    brush,
    [
      [x - 30, 2],
      [x - 30, -52],
      [x, -92],
      [x + 30, -52],
      [x + 30, 2],
    ],
    "logs",
  );
  for (const side of [-1, 1]) beam(brush, x + side * 40, -42, x - side * 10, -106, 6, "#b8742e");
  block(brush, x - 14, -44, 28, 46, fade(brush, -44, 2, GLOOM, "#8a5428"), [14, 14, 0, 0], DARK_WOOD);
}

function paintStall(brush: Brush, x: number, color: string): void {
  for (const side of [-1, 1]) beam(brush, x + side * 20, 2, x + side * 20, -34, 2.5);
  block(brush, x - 21, -12, 42, 12, tone(WOOD, 0.2), 1, DARK_WOOD);
  for (const side of [-1, 1]) basket(brush, x + side * 10, -10, 7, side < 0 ? "#9db7c4" : color);
  for (let stripe = 0; stripe < 6; stripe++)
    block(brush, x - 24 + stripe * 8, -50, 8, 20, stripe % 2 ? "#f6ecd4" : color, [0, 0, 4, 4], "#4c312080");
}

function paintWharf(brush: Brush, plan: BuildingPlan): void {
  const { left, right, roofing } = plan;
  const [x, half] = [left + 132, 120];
  paintYard(brush, plan, "#b4aa98");
  shadow(brush, x + 20, -50, 160, 52);
  block(brush, x - half + 4, -84, 2 * half - 8, 56, fade(brush, -84, -28, GLOOM, "#5a4638"));
  paintArcade(brush, x - half, x + half, -26, 60, 5);
  paintFace(brush, cornersOf(x - half - 4, -128, 2 * half + 8, 44), "timber");
  for (let pane = -2; pane <= 2; pane++) block(brush, x + pane * 48 - 7, -118, 14, 16, LAMP, 1, DARK_WOOD);
  paintHip(brush, roofing, x, -126, half + 14, 64, half - 34);
  paintFace(brush, cornersOf(x - 17, -216, 34, 40), "planks");
  oval(brush, x, -196, 10, 10, "#f6ecd4", DARK_WOOD);
  line(brush, x, -196, x + 5, -202, DARK_WOOD, 1.6);
  paintHip(brush, roofing, x, -214, 25, 34, 0);
  paintPennant(brush, x, -246, 22, "#3c78a8");
  ["#c8452e", "#3c78a8", "#5f9a3c"].forEach((color, stall) => paintStall(brush, x - 84 + stall * 84, color));
  const dock = right - 46;
  block(brush, dock - 42, -92, 84, 88, tone(STONE, 0.2), 6, "#4a443e");
  paintPool(brush, dock - 36, -86, 72, 76, roofing.isSnowy);
  beam(brush, dock, -40, dock, -160, 3);
  curve(
    brush,
    `M${dock - 24} -146H${dock + 24}Q${dock + 36} -100 ${dock + 27} -62Q${dock} -70 ${dock - 27} -62Q${dock - 16} -100 ${dock - 24} -146Z`,
    "#c9784a",
    "#6b3a22",
  );
  curve(
    brush,
    `M${dock - 35} -52Q${dock} -38 ${dock + 35} -52Q${dock + 28} -22 ${dock} -22Q${dock - 28} -22 ${dock - 35} -52Z`,
    WOOD,
    DARK_WOOD,
  );
}

export const GREAT_WORKS = {
  beacon: paintBeacon,
  aqueduct: paintAqueduct,
  terraces: paintTerraces,
  headframe: paintHeadframe,
  dyke: paintDyke,
  stave_hall: paintStaveHall,
  wharf: paintWharf,
};
