// The inside of a building that is walked into, painted tile by tile from its plan.
import {
  beam,
  block,
  type Brush,
  cornersOf,
  DARK_WOOD,
  line,
  OUTLINE,
  oval,
  PALE_WOOD,
  scatter,
  shadow,
  STONE,
  TILE,
  tone,
  WOOD,
} from "./brush.ts";
import { paintWall } from "./materials.ts";
import type { BuildingPlan } from "./plan.ts";

/** How far up the picture the back wall rises. */
const BACK_WALL = 30;
const WARES = ["#b0503c", "#d8b45c", "#4a7090", "#e8dcc0", "#5c8450"];

/** Each stands on the tile whose middle is the origin. */
const PIECES: Record<string, ((brush: Brush, spread: ReturnType<typeof scatter>) => void) | undefined> = {
  c(brush) {
    block(brush, -16, -6, 32, 19, WOOD, 0, DARK_WOOD);
    block(brush, -16, -14, 32, 12, PALE_WOOD, 0, DARK_WOOD);
  },
  t(brush) {
    for (const x of [-9, 9]) beam(brush, x, 0, x, 11, 2.5);
    oval(brush, 0, -3, 15, 10, tone(WOOD, 0.3), DARK_WOOD);
    block(brush, -6, -10, 5, 7, "#e8dcc0", 1, DARK_WOOD);
    oval(brush, 5, -3, 4, 2.5, "#f6eeda", "#b8a888");
  },
  h(brush) {
    paintWall(brush, cornersOf(-17, -16 - BACK_WALL, 34, BACK_WALL + 26), "stone");
    block(brush, -11, -14, 22, 23, "#241816", [10, 10, 0, 0]);
    oval(brush, 0, 3, 7, 6, "#f08a2c");
    oval(brush, 0, 4, 3.5, 3.5, "#ffe08a");
  },
  b(brush, spread) {
    block(brush, -12, -24, 24, 39, WOOD, 3, DARK_WOOD);
    block(brush, -10, -20, 20, 11, "#f6eeda", 4, "#b8a888");
    block(brush, -11, -9, 22, 22, WARES[Math.floor(spread(0, WARES.length))], 3, DARK_WOOD);
  },
  s(brush, spread) {
    block(brush, -15, -34, 30, 44, DARK_WOOD, 1);
    for (const y of [-20, -6, 8]) {
      for (const x of [-12, -4, 4])
        block(brush, x, y - 9, 7, 9, WARES[Math.floor(spread(0, WARES.length))], 2, OUTLINE);
      block(brush, -15, y, 30, 2.5, tone(WOOD, 0.25));
    }
  },
  k(brush) {
    block(brush, -11, -14, 22, 26, WOOD, 7, DARK_WOOD);
    for (const y of [-4, 6]) line(brush, -10, y, 10, y, "#3c3834", 1.6);
    oval(brush, 0, -12, 9.5, 4, PALE_WOOD, DARK_WOOD);
  },
  r(brush, spread) {
    for (let rock = 0; rock < 4; rock++)
      oval(brush, spread(-8, 8), -10 + rock * 6, spread(9, 14), spread(7, 10), tone(STONE, spread(-0.4, 0)), "#3a3430");
  },
};

export function paintRoom(
  brush: Brush,
  { left, right, depth, walling, shape }: BuildingPlan,
  plan: readonly string[],
): void {
  const spread = scatter(plan.join("").length);
  const isDug = shape === "delve";
  const [near, far] = [left + TILE / 2, right - TILE / 2];
  const back = TILE - depth;
  shadow(brush, 8, -depth / 2 + 6, (right - left) * 0.66, depth * 0.7);
  for (let y = back; y < 0; y += 8)
    block(
      brush,
      near,
      y,
      far - near,
      8,
      tone(isDug ? "#6c5c4c" : "#bf9560", spread(-0.07, 0.07)),
      0,
      isDug ? undefined : "#7a523360",
    );
  paintWall(brush, cornersOf(near, back - BACK_WALL - 8, far - near, BACK_WALL + 8), walling);
  if (!isDug) block(brush, -22, -TILE * 2.2, 44, TILE * 1.5, "#9c4a3c", 4, "#e6c88a");

  plan.forEach((row, down) =>
    row.split("").forEach((letter, across) => {
      brush.save();
      brush.translate(left + (across + 0.5) * TILE, (down + 0.5) * TILE - depth);
      const isWithin = down > 0 && down < plan.length - 1 && across > 0 && across < row.length - 1;
      if (letter === "#" && isWithin) block(brush, -TILE / 2, -TILE / 2, TILE, TILE, DARK_WOOD);
      PIECES[letter]?.(brush, spread);
      brush.restore();
    }),
  );

  const cut = isDug ? tone(STONE, -0.45) : DARK_WOOD;
  for (const x of [near - 2, far - 12]) block(brush, x, back - BACK_WALL - 10, 14, BACK_WALL + 10 - back, cut, 2);
  block(brush, near, -TILE + 8, -near - 16, TILE - 8, cut, 2);
  block(brush, 16, -TILE + 8, far - 16, TILE - 8, cut, 2);
}
