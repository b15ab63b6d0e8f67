// What walls and roofs are made of. Each fills whatever outline it is given.
import type { BuildingLook } from "../../kernel/content/buildings-schema.ts";
import {
  block,
  type Brush,
  type Corner,
  DARK_WOOD,
  fade,
  line,
  oval,
  scatter,
  shape,
  SNOW,
  STONE,
  tone,
  trace,
  within,
  WOOD,
} from "./brush.ts";

export type Walling = BuildingLook["walls"][number];
export type Roofing = BuildingLook["roofs"][number] & { readonly isSnowy: boolean };

function boundsOf(outline: readonly Corner[]) {
  const xs = outline.map(([x]) => x);
  const ys = outline.map(([, y]) => y);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

type Bounds = ReturnType<typeof boundsOf>;

/** Calls `lay` for each piece of a bond, row by row from the bottom, with every other row shifted by half. */
function inCourses(
  { left, right, top, bottom }: Bounds,
  width: number,
  height: number,
  lay: (x: number, y: number) => void,
): void {
  for (let y = bottom - height, row = 0; y > top - height * 2; y -= height, row++) {
    for (let x = left - (row % 2) * (width / 2); x < right; x += width) lay(x, y);
  }
}

const WALLS: Record<Walling, (brush: Brush, bounds: Bounds, spread: ReturnType<typeof scatter>) => void> = {
  timber(brush, { left, right, top, bottom }, spread) {
    block(brush, left, top, right - left, bottom - top, "#f0e2c0");
    for (let stain = 0; stain < 14; stain++)
      oval(brush, spread(left, right), spread(top, bottom), spread(4, 10), 3, "#c9b48a30");
    const bays = Math.max(1, Math.round((right - left) / 52));
    for (let post = 0; post <= bays; post++) {
      const x = left + 2 + ((right - left - 4) * post) / bays;
      line(brush, x, top, x, bottom, DARK_WOOD, 4);
    }
    line(brush, left, bottom - 14, right, bottom - 14, DARK_WOOD, 2.5);
    line(brush, left, bottom - 50, right, bottom - 50, DARK_WOOD, 3);
    line(brush, left, bottom - 34, left + 13, bottom - 14, DARK_WOOD, 2.5);
    line(brush, right, bottom - 34, right - 13, bottom - 14, DARK_WOOD, 2.5);
  },
  logs(brush, { left, right, top, bottom }, spread) {
    for (let y = bottom - 8; y > top - 8; y -= 8) {
      const color = tone("#96683c", spread(-0.1, 0.08));
      block(brush, left, y, right - left, 8, fade(brush, y, y + 8, tone(color, 0.16), tone(color, -0.36)));
    }
  },
  planks(brush, { left, right, top, bottom }, spread) {
    for (let x = left; x < right; x += 8)
      block(brush, x, top, 8, bottom - top, tone("#a87c4c", spread(-0.14, 0.1)), 0, "#5c3d2490");
  },
  cob(brush, { left, right, top, bottom }, spread) {
    block(brush, left, top, right - left, bottom - top, "#e2bc8c");
    for (let daub = 0; daub < 30; daub++)
      oval(brush, spread(left, right), spread(top, bottom), spread(4, 11), 3, daub % 2 ? "#b8845430" : "#fff0d040");
  },
  turf(brush, bounds, spread) {
    inCourses(bounds, 16, 7, (x, y) => block(brush, x, y, 16, 7, tone("#5a4230", spread(-0.2, 0.16)), 2, "#2c2018"));
  },
  wattle(brush, bounds, spread) {
    block(brush, bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top, "#6a5430");
    inCourses(bounds, 18, 4, (x, y) => oval(brush, x + 9, y + 2, 8.5, 2.2, tone("#c4ac6c", spread(-0.16, 0.12))));
  },
  stone(brush, bounds, spread) {
    block(brush, bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top, "#6f675e");
    inCourses(bounds, 14, 8, (x, y) =>
      block(brush, x + 0.6, y + 0.6, 12.8, 6.8, tone(tone(STONE, 0.22), spread(-0.16, 0.16)), 2.5),
    );
  },
};

export function paintWall(brush: Brush, outline: readonly Corner[], walling: Walling): void {
  const bounds = boundsOf(outline);
  within(brush, outline, () => WALLS[walling](brush, bounds, scatter(Math.round(bounds.right))));
  shape(brush, outline, "#00000000", tone(WOOD, -0.55));
}

function thatch(brush: Brush, bounds: Bounds, color: string): void {
  const spread = scatter(7);
  inCourses(bounds, 2.2, 13, (x, y) => {
    const hem = y + 13 + spread(-2.5, 1.5);
    line(brush, x, hem - 2, x, hem + 1.5, tone(color, -0.34), 2.6);
    line(brush, x + spread(-1.5, 1.5), y - 5, x, hem - 1, tone(color, spread(-0.1, 0.2)), 2.4);
  });
}

function tiles(brush: Brush, bounds: Bounds, color: string, isRounded: boolean): void {
  const spread = scatter(9);
  const radius = isRounded ? 4.5 : 1;
  inCourses(bounds, 10, 8, (x, y) => {
    const drop = isRounded ? 0 : spread(-1, 1);
    block(brush, x, y - 3, 10, 12.4 + drop, tone(color, -0.42), [0, 0, radius, radius]);
    block(brush, x + 0.4, y - 3, 9.2, 11 + drop, tone(color, spread(-0.1, 0.13)), [0, 0, radius, radius]);
  });
}

/** `light` is how the slope faces the sun, from -1 to 1. `slant` shears its courses, for a slope seen from its end. */
export function paintRoof(brush: Brush, outline: readonly Corner[], roofing: Roofing, light = 0, slant = 0): void {
  const color = tone(roofing.color, light * 0.2);
  const bounds = boundsOf(outline);
  const middle = (bounds.left + bounds.right) / 2;
  const extra = Math.abs(slant) * (bounds.right - bounds.left);
  const laid = { ...bounds, top: bounds.top - extra, bottom: bounds.bottom + extra };
  shape(brush, outline, color);
  within(brush, outline, () => {
    brush.save();
    brush.transform(1, slant, 0, 1, 0, -slant * middle);
    if (roofing.covering === "thatch") thatch(brush, laid, color);
    else tiles(brush, laid, color, roofing.covering === "tiles");
    brush.restore();
    const snow = tone(SNOW, Math.min(0, light * 0.14));
    const [high, low] = roofing.isSnowy ? [snow, `${snow}c0`] : ["#fff2c030", "#20102830"];
    shape(brush, outline, fade(brush, bounds.top, bounds.bottom, high, low));
  });
  trace(brush, outline);
  brush.closePath();
  brush.strokeStyle = tone(roofing.color, -0.58);
  brush.lineWidth = 1.6;
  brush.stroke();
}
