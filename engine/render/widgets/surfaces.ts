// The backgrounds of panels, buttons and fields, as textures that stretch from their middles.
import { NineSliceSprite } from "pixi.js";
import type { Surface } from "../../interface/theme.ts";
import { bake, Gallery } from "../art/bake.ts";
import { block, fade, type Brush } from "../art/brush.ts";

/** Room around a raised surface for its shadow. */
const SHADOW = 12;
const CORNER = 12;
const SIDE = CORNER * 2 + 8;
const RESOLUTION = 3;

const gallery = new Gallery();

function paintSurface(brush: Brush, { fill, border, radius, isRaised }: Surface): void {
  const edge = isRaised ? 2 : 1;
  if (isRaised)
    Object.assign(brush, { shadowColor: "#100a0490", shadowBlur: 7 * RESOLUTION, shadowOffsetY: 2 * RESOLUTION });
  block(brush, 0, 0, SIDE, SIDE, fill, radius);
  brush.shadowColor = "transparent";
  const isOpaque = fill.length === 7;
  if (isOpaque) block(brush, 0, 0, SIDE, SIDE, fade(brush, 0, SIDE, "#ffffff1c", "#50280014"), radius);
  if (isRaised) block(brush, 3, 3, SIDE - 6, SIDE - 6, "#00000000", radius - 3, "#c9a25c58");
  brush.beginPath();
  brush.roundRect(edge / 2, edge / 2, SIDE - edge, SIDE - edge, Math.max(0, radius - edge / 2));
  Object.assign(brush, { strokeStyle: border, lineWidth: edge }).stroke();
}

export class Backdrop {
  readonly view: NineSliceSprite;
  private readonly margin: number;

  constructor(readonly surface: Surface) {
    const margin = (this.margin = surface.isRaised ? SHADOW : 0);
    const frame = { left: -margin, top: -margin, width: SIDE + 2 * margin, height: SIDE + 2 * margin };
    const texture = gallery.get(JSON.stringify(surface), () =>
      bake(frame, (brush) => paintSurface(brush, surface), RESOLUTION, false),
    );
    const slice = margin + (surface.isRaised ? CORNER : surface.radius);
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
export const BAR: Surface = { fill: "#ffffffff", border: "#00000000", radius: 4 };
