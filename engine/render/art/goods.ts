// One of a good, in each of the ways that goods are kept. Each stands on the point that it is given.
import type { GoodLook } from "../../scene/shapes.ts";
import { basket, beam, block, DARK_WOOD, line, logEnd, oval, tone, WOOD, type Brush } from "./brush.ts";
import { boundsOf, choose, paintCell } from "./cells.ts";
import { packArt } from "./pack-art.ts";
import { ANY_DAY } from "./variants.ts";

const LARGEST_UNIT = 22;

interface Unit {
  /** The room that one takes in a pile. */
  readonly across: number;
  readonly up: number;
  paint(brush: Brush, x: number, y: number, color: string): void;
}

export const UNITS: Readonly<Record<GoodLook["look"], Unit>> = {
  logs: { across: 9.4, up: 8, paint: (brush, x, y) => logEnd(brush, x, y - 3, 4.6) },
  basket: { across: 19, up: 19, paint: (brush, x, y, color) => basket(brush, x, y - 2, 7.5, color) },
  sack: {
    across: 14,
    up: 13,
    paint(brush, x, y, color) {
      block(brush, x - 6.5, y - 13, 13, 13, "#c8ae7a", [4, 4, 5, 5], "#6b5430");
      oval(brush, x, y - 12, 5, 2.4, color, "#6b5430");
    },
  },
  bucket: {
    across: 13,
    up: 13,
    paint(brush, x, y, color) {
      block(brush, x - 5.5, y - 11, 11, 11, tone(WOOD, 0.2), [0, 0, 3, 3], DARK_WOOD);
      line(brush, x - 5, y - 4, x + 5, y - 4, DARK_WOOD);
      oval(brush, x, y - 11, 5.5, 2.2, color, DARK_WOOD);
    },
  },
  blocks: {
    across: 13,
    up: 8,
    paint(brush, x, y, color) {
      block(brush, x - 6, y - 8, 12, 8, color, 2, tone(color, -0.5));
      line(brush, x - 4, y - 6.4, x + 4, y - 6.4, tone(color, 0.3), 1.2);
    },
  },
  boards: {
    across: 28,
    up: 4,
    paint: (brush, x, y, color) => block(brush, x - 13, y - 4, 26, 3.8, color, 1, tone(color, -0.5)),
  },
  bundle: {
    across: 19,
    up: 9.5,
    paint(brush, x, y, color) {
      block(brush, x - 9, y - 9.5, 18, 9.5, color, 3.5, tone(color, -0.45));
      for (const side of [-4, 4]) line(brush, x + side, y - 9, x + side, y - 0.5, tone(color, -0.4));
    },
  },
};

/** A pack's sprite is stacked as it is drawn, and a little into the one below. */
export function unitOf({ look, sprite: id }: GoodLook): Unit {
  const sprite = packArt.sprite(id);
  if (!sprite) return UNITS[look];
  const { left, top, width, height } = boundsOf({ sprite, strip: sprite.strips[0], footing: "loose" });
  const scale = Math.min(1, LARGEST_UNIT / Math.max(width, height));
  return {
    across: width * scale,
    up: height * scale * 0.85,
    paint(brush, x, y, color) {
      brush.save();
      brush.translate(x, y);
      brush.scale(scale, scale);
      brush.translate(-left - width / 2, -top - height);
      paintCell(brush, choose(sprite, { footing: "loose", color }, {}, ANY_DAY));
      brush.restore();
    },
  };
}

/** Around the origin. */
export function paintLoad(brush: Brush, { look, color }: GoodLook): void {
  if (look !== "logs") return UNITS[look].paint(brush, 0, Math.min(6, UNITS[look].up / 2), color);
  for (const y of [2, -2.4]) {
    beam(brush, -11, y + 1.5, 11, y - 1.5, 4);
    logEnd(brush, 11.5, y - 1.5, 2.6);
  }
}
