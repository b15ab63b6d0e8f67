// Everything built that is not a house: sheds, wells, fires, towers, arbours and bridges.
import {
  beam,
  block,
  type Brush,
  cornersOf,
  DARK_WOOD,
  fade,
  haze,
  line,
  oval,
  scatter,
  shadow,
  SNOW,
  STONE,
  tone,
  WOOD,
} from "./brush.ts";
import { FARMLAND } from "./farmland.ts";
import { paintFittings } from "./fittings.ts";
import { GREAT_WORKS } from "./great-works.ts";
import { paintGable, paintHouse } from "./houses.ts";
import { LAND_TRADES } from "./land-trades.ts";
import { paintRoof, paintWall } from "./materials.ts";
import type { BuildingPlan } from "./plan.ts";
import { WORKS } from "./works.ts";

function paintShed(brush: Brush, plan: BuildingPlan): void {
  const { left, right, depth } = plan;
  shadow(brush, 14, -16, (right - left) * 0.74, depth * 0.58);
  paintWall(brush, cornersOf(left + 4, -54, right - left - 8, 52), plan.walling);
  block(brush, left + 4, -54, right - left - 8, 52, fade(brush, -54, -2, "#140c14c0", "#140c1460"));
  if (plan.walling !== "logs")
    for (const y of [-3, -22]) block(brush, left + 4, y - 1, right - left - 8, 3.5, tone(WOOD, 0.15), 0, DARK_WOOD);
  for (const x of [left + 5, right - 5]) beam(brush, x, 1, x, -52, 5);
  paintRoof(
    brush,
    [
      [left - 7, -47],
      [left + 3, -depth - 28],
      [right - 3, -depth - 28],
      [right + 7, -47],
    ],
    plan.roofing,
  );
  paintFittings(brush, plan);
}

function paintWell(brush: Brush, plan: BuildingPlan): void {
  shadow(brush, 7, -3, 34, 15);
  oval(brush, 0, -6, 20, 10, tone(STONE, -0.15), DARK_WOOD);
  paintWall(
    brush,
    [
      [-20, -22],
      [20, -22],
      [20, -6],
      [11, 2],
      [-11, 2],
      [-20, -6],
    ],
    "stone",
  );
  oval(brush, 0, -22, 20, 9, tone(STONE, 0.3), DARK_WOOD);
  oval(brush, 0, -22, 14, 5.5, "#1e3444");
  for (const x of [-18, 18]) beam(brush, x, -19, x, -52, 3.5);
  beam(brush, -18, -43, 23, -43, 3);
  line(brush, 0, -43, 0, -33, "#d8c49a", 1.2);
  block(brush, -4, -34, 8, 8, tone(WOOD, 0.2), [0, 0, 2, 2], DARK_WOOD);
  paintRoof(
    brush,
    [
      [-27, -49],
      [-20, -71],
      [20, -71],
      [27, -49],
    ],
    plan.roofing,
  );
}

function paintCampfire(brush: Brush): void {
  const spread = scatter(5);
  haze(brush, 0, -14, 34, 24, "#2c221c", 0.6, 0.4);
  oval(brush, 0, -14, 16, 9, "#2e2622");
  for (const [x, toX] of [
    [-11, 6],
    [11, -6],
    [0, 1],
  ])
    beam(brush, x, -10, toX, -21, 4, DARK_WOOD);
  for (let stone = 0; stone < 12; stone++) {
    const angle = Math.PI * (1 + stone / 6);
    oval(
      brush,
      Math.cos(angle) * 19,
      -14 + Math.sin(angle) * 11,
      spread(4.5, 6),
      spread(3.4, 4.4),
      tone(STONE, spread(-0.1, 0.25)),
      "#4a443e",
    );
  }
}

function paintTower(brush: Brush, plan: BuildingPlan): void {
  const deck = -112;
  shadow(brush, 16, -18, 62, 32);
  for (const side of [-1, 1]) beam(brush, side * 30, -44, side * 22, deck, 4, DARK_WOOD);
  for (const side of [-1, 1]) {
    beam(brush, side * 37, -8, -side * 32, -58, 3);
    beam(brush, side * 32, -58, -side * 27, deck + 4, 3);
  }
  for (const side of [-1, 1]) {
    beam(brush, side * 38, 0, side * 27, deck - 46, 6);
    beam(brush, side * 7, 3, side * 7, deck, 2, tone(WOOD, 0.25));
  }
  for (let rung = -6; rung > deck; rung -= 9) beam(brush, -7, rung, 7, rung, 1.5, tone(WOOD, 0.25));
  paintWall(brush, cornersOf(-35, deck - 20, 70, 24), "planks");
  paintGable(brush, plan, { left: -32, right: 32, foot: deck - 46, eave: deck - 46, rise: 18, run: 18, overhang: 10 });
}

function paintArbour(brush: Brush, { left, right, roofing }: BuildingPlan): void {
  const spread = scatter(11);
  shadow(brush, 8, -20, 64, 34);
  for (let x = left + 10; x < right - 16; x += 10) {
    line(brush, x, -26, x + 10, -66, "#d9c9a0", 1.3);
    line(brush, x + 10, -26, x, -66, "#d9c9a0", 1.3);
  }
  for (const x of [-26, 26]) beam(brush, x, -8, x, -20, 3);
  for (const y of [-33, -22]) block(brush, -32, y, 64, 7, tone(WOOD, 0.25), 2, DARK_WOOD);
  for (const x of [left + 6, right - 6]) beam(brush, x, 0, x, -62, 5, "#e6d9b8");
  beam(brush, left - 2, -60, right + 2, -60, 4, "#e6d9b8");
  for (let leaf = 0; leaf < 190; leaf++) {
    const isOnPost = leaf % 4 === 0;
    const x = isOnPost ? (leaf % 8 ? left + 6 : right - 6) + spread(-5, 5) : spread(left, right);
    const y = isOnPost ? spread(-62, -4) : spread(-84, -62) + Math.abs(x) * 0.1;
    const isRose = leaf > 150 && !roofing.isSnowy;
    const leafColor = roofing.isSnowy && !isOnPost ? "#e6eef4" : "#47863a";
    oval(
      brush,
      x,
      y,
      isRose ? 2.4 : 4.4,
      isRose ? 2.4 : 3.4,
      isRose ? tone("#e8607e", spread(0, 0.5)) : tone(leafColor, leaf / 600 - 0.22),
    );
  }
}

/** A knoll with a timbered mouth, over workings that are walked into. */
function paintDelve(brush: Brush, { left, right, depth, roofing }: BuildingPlan): void {
  const spread = scatter(17);
  const [middle, reach] = [(left + right) / 2, (right - left) / 2];
  shadow(brush, 18, -depth / 2 + 14, reach * 1.35, depth * 0.72);
  const turf = roofing.isSnowy ? SNOW : roofing.color;
  // Ledge upon ledge, from the back. Grass has taken all but the lowest.
  for (let y = -depth - 4; y < 0; y += 19) {
    const down = (y + depth + 4) / depth;
    const half = (reach - 16) * Math.min(1, 0.55 + 1.1 * Math.sqrt(down) * (1.15 - down * 0.6));
    for (let x = middle - half; x <= middle + half; x += spread(22, 32)) {
      const [at, across, tall] = [Math.min(-14, y + spread(-5, 5)), spread(19, 27), spread(15, 20)];
      const stone = tone(STONE, spread(-0.3, 0));
      oval(
        brush,
        x,
        at,
        across,
        tall,
        fade(brush, at - tall, at + tall, tone(stone, 0.3), tone(stone, -0.3)),
        "#4a443e",
      );
      const isGrown = y < -60 && spread(0, 1) < 0.85;
      if (isGrown)
        oval(
          brush,
          x - 1,
          at - tall * 0.4,
          across * 0.95,
          tall * 0.66,
          tone(turf, spread(-0.12, 0.12)),
          tone(turf, -0.3),
        );
    }
  }
  block(brush, -21, -56, 42, 56, fade(brush, -56, 0, "#0c0810", "#2a2024"), [8, 8, 0, 0]);
  for (const x of [-23, 23]) beam(brush, x, 1, x, -56, 6);
  beam(brush, -31, -57, 31, -57, 7);
  for (const x of [-7, 7]) line(brush, x * 0.7, -16, x, 16, "#58504c", 2);
  block(brush, 30, -44, 8, 11, "#ffd27a", 2, DARK_WOOD);
}

const PAINTERS = {
  ...LAND_TRADES,
  delve: paintDelve,
  house: paintHouse,
  shed: paintShed,
  well: paintWell,
  campfire: paintCampfire,
  tower: paintTower,
  arbour: paintArbour,
  ...FARMLAND,
  ...WORKS,
  ...GREAT_WORKS,
};

export function paintBuilding(brush: Brush, plan: BuildingPlan): void {
  PAINTERS[plan.shape](brush, plan);
}

/** The origin is its north-west corner. */
export function paintBridge(brush: Brush, length: number, width: number): void {
  const spread = scatter(length);
  block(brush, 10, width - 4, length - 20, 16, "#0c203450", 6);
  for (let x = 0; x < length; x += 8)
    block(brush, x, spread(1, 4), 8, width - 4, tone("#a87c4c", spread(-0.14, 0.12)), 1, "#4c3120c0");
  const spans = Math.round(length / 44);
  for (const y of [4, width]) {
    beam(brush, 4, y - 14, length - 4, y - 14, 3);
    for (let post = 0; post <= spans; post++)
      beam(brush, 4 + ((length - 8) * post) / spans, y + 3, 4 + ((length - 8) * post) / spans, y - 18, 4.5);
  }
}
