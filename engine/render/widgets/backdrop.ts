// The backgrounds of panels, buttons and fields, as textures that stretch from their middles.
import { NineSliceSprite } from "pixi.js";
import type { Background } from "../../interface/theme.ts";
import { bake, Gallery } from "../art/bake.ts";
import { block, type Brush } from "../art/brush.ts";

/** Room around a raised background for its shadow. */
const SHADOW = 12;
const CORNER = 12;
const SIDE = CORNER * 2 + 8;
const RESOLUTION = 3;

const gallery = new Gallery();

function paintBackground(brush: Brush, { fill, border, radius, raised }: Background): void {
  const edge = raised ? 2 : 1;
  if (raised)
    Object.assign(brush, { shadowColor: "#100a0490", shadowBlur: 7 * RESOLUTION, shadowOffsetY: 2 * RESOLUTION });
  block(brush, 0, 0, SIDE, SIDE, fill, radius);
  brush.shadowColor = "transparent";
  const isOpaque = fill.length === 7;
  // A canvas dithers a gradient, and stretching would turn that into a chequer. So the sheen is a flat rim.
  if (isOpaque)
    block(
      brush,
      edge + 0.5,
      edge + 0.5,
      SIDE - 2 * edge - 1,
      SIDE - 2 * edge - 1,
      "#00000000",
      radius - 1,
      "#ffffff20",
    );
  if (raised) block(brush, 3, 3, SIDE - 6, SIDE - 6, "#00000000", radius - 3, "#c9a25c58");
  brush.beginPath();
  brush.roundRect(edge / 2, edge / 2, SIDE - edge, SIDE - edge, Math.max(0, radius - edge / 2));
  Object.assign(brush, { strokeStyle: border, lineWidth: edge }).stroke();
}

export class Backdrop {
  readonly view: NineSliceSprite;
  private readonly margin: number;

  constructor(readonly background: Background) {
    const margin = (this.margin = background.raised ? SHADOW : 0);
    const frame = { left: -margin, top: -margin, width: SIDE + 2 * margin, height: SIDE + 2 * margin };
    const texture = gallery.get(JSON.stringify(background), () =>
      bake(frame, (brush) => paintBackground(brush, background), RESOLUTION, false),
    );
    const slice = margin + (background.raised ? CORNER : background.radius);
    this.view = new NineSliceSprite({
      texture,
      leftWidth: slice,
      topHeight: slice,
      rightWidth: slice,
      bottomHeight: slice,
      anchor: { x: 0, y: 0 },
      x: -margin,
      y: -margin,
    });
  }

  resize(width: number, height: number): void {
    this.view.setSize(width + 2 * this.margin, height + 2 * this.margin);
  }
}

/** A plain rounded bar, to be tinted. */
export const BAR: Background = { fill: "#ffffffff", border: "#00000000", radius: 4 };
