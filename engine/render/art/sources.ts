// What the land offers, each with as much showing as it has left. A grove is drawn by its trees.
import type { GoodLook, Scene, SeenSource } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import { beam, block, haze, line, oval, scatter, shadow, shape, SNOW, tone, type Brush } from "./brush.ts";
import { paintBush } from "./plants.ts";

export const SOURCE_FRAME: Frame = { left: -36, top: -44, width: 76, height: 62 };

interface Bearing extends GoodLook {
  /** From 0 to 6. */
  readonly plenty: number;
  readonly season: Scene["season"];
}

function paintStalks(brush: Brush, { color, plenty, season }: Bearing, tallest: number): void {
  const spread = scatter(12);
  const green = season === "winter" ? "#b0a888" : "#5c9440";
  for (let stalk = 0; stalk < 36; stalk++) {
    const [x, y, lean] = [spread(-20, 20), stalk / 2.6 - 8, spread(-4, 4)];
    const isStanding = stalk % 6 < plenty;
    const top = y - (isStanding ? spread(0.6, 1) * tallest : 4);
    line(brush, x, y, x + lean * Number(isStanding), top, tone(green, spread(-0.2, 0.2)), 1.3);
    if (isStanding) oval(brush, x + lean, top, 1.6, 3.2, tone(color, spread(-0.15, 0.2)));
  }
}

function paintCaps(brush: Brush, { color, plenty }: Bearing): void {
  haze(brush, 0, -1, 26, 12, "#3c3420", 0.4, 0.3);
  for (const [x, y, size] of [
    [2, -6, 5],
    [-11, -3, 4],
    [13, -2, 3.6],
    [-3, 3, 5.5],
    [-17, 4, 3],
    [9, 6, 4],
  ].slice(0, plenty)) {
    line(brush, x, y, x, y - size * 1.2, "#f0e6d0", size * 0.6);
    block(brush, x - size, y - size * 2, size * 2, size, color, [size, size, 1, 1], tone(color, -0.5));
  }
}

function paintRocks(brush: Brush, { color, plenty, season }: Bearing): void {
  shadow(brush, 5, 2, 34, 11);
  for (const [x, y, whole] of [
    [-2, -4, 21],
    [17, 2, 12],
    [-19, 4, 11],
    [3, 9, 8],
  ]) {
    const size = whole * (0.35 + plenty * 0.11);
    const rock = tone("#96948e", x / 160);
    shape(
      brush,
      [
        [x - size, y],
        [x - size * 0.8, y - size],
        [x - size * 0.1, y - size * 1.5],
        [x + size * 0.8, y - size * 0.9],
        [x + size, y],
      ],
      rock,
      "#44403c",
    );
    shape(
      brush,
      [
        [x - size * 0.8, y - size],
        [x - size * 0.1, y - size * 1.5],
        [x + size * 0.8, y - size * 0.9],
        [x, y - size * 0.8],
      ],
      season === "winter" ? SNOW : tone(rock, 0.3),
    );
    line(brush, x - size * 0.5, y - size * 0.3, x + size * 0.5, y - size * 0.6, color, size / 5);
  }
}

function paintBank(brush: Brush, bearing: Bearing): void {
  const { look, color, plenty } = bearing;
  if (look === "bundle") return paintStalks(brush, bearing, 32);
  if (look === "blocks") {
    haze(brush, 0, -2, 28, 14, color, 1, 0.6);
    return oval(brush, 0, -2, 20 - plenty * 2, 9 - plenty, tone(color, -0.35));
  }
  for (let y = -10; y < 6; y += 5) block(brush, -14, y, 30, 4.6, tone("#a87c4c", y / 70), 1, "#4c3120");
  if (look === "bucket") return;
  beam(brush, 10, -4, 10, -16, 2);
  line(brush, 2, -6, 26, -34, "#d9b77e", 1.4);
  line(brush, 26, -34, 32, -4, "#ffffffa0", 0.6);
}

/** A trench cut in the turf, with what has been dug stacked beside it. */
function paintCutting(brush: Brush, { color, plenty }: Bearing): void {
  haze(brush, 0, -2, 36, 17, color, 0.8, 0.5);
  block(brush, -26, -10, 36, 13, tone(color, -0.45), 2);
  block(brush, -24, -3, 32, 5, "#3c5058", 2);
  for (let turf = 0; turf < plenty; turf++)
    block(brush, 12 + (turf % 2) * 10, 2 - (turf >> 1) * 6, 10, 6, tone(color, 0.15), 1, tone(color, -0.5));
}

/** A pool with a crust around it. */
function paintSpring(brush: Brush, { color, plenty }: Bearing): void {
  haze(brush, 0, -2, 22 + plenty * 2, 11 + plenty, color, 1, 0.7);
  oval(brush, 0, -2, 14, 7, "#7cbcc0", tone(color, -0.3));
  oval(brush, -3, -4, 4, 1.6, "#ffffffa0");
}

function paintTrail(brush: Brush, { color, plenty }: Bearing): void {
  haze(brush, 0, 0, 34, 11, "#8a7048", 0.7, 0.4);
  for (let print = 0; print <= plenty; print++) {
    for (const toe of [-1.3, 1.3]) oval(brush, print * 7 - 21, (print % 2) * 6 - 3 + toe, 2.2, 1, tone(color, -0.6));
  }
}

export function paintSource(brush: Brush, form: SeenSource["form"], bearing: Bearing): void {
  if (form === "bush") paintBush(brush, bearing.plenty, bearing.season, bearing.color);
  else if (form === "rocks") paintRocks(brush, bearing);
  else if (form === "shore") paintBank(brush, bearing);
  else if (form === "trail") paintTrail(brush, bearing);
  else if (bearing.look === "blocks") paintCutting(brush, bearing);
  else if (bearing.look === "bucket") paintSpring(brush, bearing);
  else if (bearing.look === "basket") paintCaps(brush, bearing);
  else paintStalks(brush, bearing, 18);
}
