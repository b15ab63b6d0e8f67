// Carts, kilns, mine heads, and the stakes that mark out a road.
import {
  beam,
  block,
  cornersOf,
  curve,
  DARK_WOOD,
  haze,
  line,
  oval,
  PALE_WOOD,
  scatter,
  shadow,
  SNOW,
  STONE,
  TILE,
  tone,
  WOOD,
  type Brush,
} from "./brush.ts";
import { paintWall } from "./materials.ts";
import type { BuildingPlan } from "./plan.ts";

function paintWheel(brush: Brush, x: number, y: number, radius: number): void {
  for (let spoke = 0; spoke < 4; spoke++) {
    const [across, down] = [Math.cos(spoke * 0.785 + 0.3) * radius, Math.sin(spoke * 0.785 + 0.3) * radius];
    beam(brush, x - across, y - down, x + across, y + down, 1.6, PALE_WOOD);
  }
  brush.beginPath();
  brush.arc(x, y, radius, 0, Math.PI * 2);
  Object.assign(brush, { strokeStyle: DARK_WOOD, lineWidth: 4 }).stroke();
  oval(brush, x, y, 3, 3, WOOD, DARK_WOOD);
}

function paintCart(brush: Brush, { roofing }: BuildingPlan): void {
  shadow(brush, 8, -6, 66, 18);
  beam(brush, 44, -24, 82, -4, 3.5);
  curve(
    brush,
    "M-46 -38Q-54 -84 -36 -86Q0 -80 36 -86Q54 -84 46 -38Z",
    roofing.isSnowy ? SNOW : roofing.color,
    "#6b5a3c",
  );
  curve(brush, "M-46 -38L-47 -50Q0 -44 47 -50L46 -38Z", "#1a142820");
  for (const x of [-26, 0, 26]) line(brush, x, -40, x * 1.06, -82, "#6b5a3c70", 1.4);
  paintWall(brush, cornersOf(-47, -40, 94, 22), "planks");
  for (const x of [-27, 27]) paintWheel(brush, x, -15, 15);
}

function paintKiln(brush: Brush, { left, right, roofing }: BuildingPlan): void {
  const half = (right - left) / 2 - 4;
  const spread = scatter(6);
  brush.save();
  brush.translate((left + right) / 2, 0);
  shadow(brush, 12, -8, half * 1.5, 24);
  const dome = `M${-half} -4Q${-half} -62 -10 -68H10Q${half} -62 ${half} -4Q0 8 ${-half} -4Z`;
  curve(brush, dome, roofing.color, tone(roofing.color, -0.55));
  brush.save();
  brush.clip(new Path2D(dome));
  for (let patch = 0; patch < 60; patch++)
    block(brush, spread(-half, half), spread(-68, 0), 9, 4.5, tone(roofing.color, spread(-0.22, 0.2)), 2);
  haze(brush, half, -14, half, 56, "#1a1428", 0.4, 0.2);
  if (roofing.isSnowy) oval(brush, -3, -68, half, 16, SNOW);
  brush.restore();
  paintWall(brush, cornersOf(-9, -80, 18, 15), "stone");
  block(brush, -13, -24, 26, 26, tone(STONE, 0.1), [13, 13, 0, 0], DARK_WOOD);
  block(brush, -9, -20, 18, 22, "#241816", [9, 9, 0, 0]);
  oval(brush, 0, -3, 6, 3.5, "#e8782a");
  brush.restore();
}

function paintPit(brush: Brush): void {
  const spread = scatter(2);
  haze(brush, 0, -20, 62, 36, "#4a3a2c", 0.8, 0.5);
  block(brush, -26, -40, 52, 32, WOOD, 2, DARK_WOOD);
  block(brush, -20, -35, 40, 22, "#14100e", 2);
  for (const side of [-1, 1]) for (const foot of [-38, -6]) beam(brush, side * 30, foot, side * 22, -76, 4.5);
  beam(brush, -27, -74, 27, -74, 5);
  paintWheel(brush, 0, -74, 11);
  line(brush, 10, -72, 10, -22, "#d8c49a", 1.4);
  for (let lump = 0; lump < 14; lump++)
    oval(
      brush,
      spread(36, 60),
      spread(-14, 2),
      spread(3, 6),
      spread(2.5, 4),
      tone("#7a6658", spread(-0.2, 0.2)),
      "#3c3430",
    );
}

/** Along both edges of a road that is yet to be laid. */
function paintStakes(brush: Brush, { reach: [across, down] }: BuildingPlan): void {
  const isAcross = Math.abs(across) >= Math.abs(down);
  const stakes = Math.max(1, Math.round(Math.hypot(across, down) / 48));
  for (const edge of [-0.3, 1.3]) {
    const [x, y] = isAcross ? [0, (0.5 + edge) * TILE] : [edge * TILE, TILE / 2];
    line(brush, x, y - 7, x + across, y + down - 7, "#fff4d8");
    for (let stake = 0; stake <= stakes; stake++) {
      const [footX, footY] = [x + (across * stake) / stakes, y + (down * stake) / stakes];
      beam(brush, footX, footY, footX, footY - 11, 2.5, PALE_WOOD);
    }
  }
}

export const WORKS = {
  cart: paintCart,
  kiln: paintKiln,
  pit: paintPit,
  stakes: paintStakes,
  heap: (brush: Brush) => shadow(brush, 2, -2, 28, 9),
};
