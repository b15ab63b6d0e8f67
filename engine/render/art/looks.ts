// The one way from a thing to its texture: a pack's sprite if it has one, and otherwise the drawn art.
import type { Texture } from "pixi.js";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import { bake, type Frame, Gallery, newBrush } from "./bake.ts";
import { type Brush, shadow } from "./brush.ts";
import { boundsOf, choose, type Chosen, type Footing, isSmooth, paintCell, unitsOf } from "./cells.ts";
import { packArt } from "./pack-art.ts";
import type { Showing, Surroundings } from "./variants.ts";

export interface Look<Shown extends Showing = Showing> {
  readonly sprite: SpriteArt | undefined;
  readonly footing: Footing;
  /** For a sprite that is tinted. */
  readonly color?: string;
  /** Multiplied over it, whatever it is drawn from. */
  readonly wash?: number;
  /** How far back from its front edge the ground that it covers reaches, if that is known. */
  readonly depth?: number;
  drawn(showing: Shown): Texture;
}

/** Texels for each unit of art. Small things are seen from closer. */
const RESOLUTION = { loose: 4, rests: 4, stands: 3, outdoors: 2.5 };
/** For all the frames of one variant together, and for a texture's side. */
const MOST_TEXELS = 8_000_000;
const LONGEST_SIDE = 3072;
/** A pixel shines if it is this much brighter at night, out of 765. */
const BRIGHTER_BY = 60;
const HALO = 12;

const gallery = new Gallery();

function resolutionOf({ sprite, strip, footing }: Chosen, { width, height }: Frame): number {
  const units = unitsOf(sprite);
  const most = Math.min(
    Math.sqrt(MOST_TEXELS / (width * height * strip.cells.length)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const wanted = RESOLUTION[footing];
  // Pixel art stays even only if each pixel becomes a whole number of texels.
  const texels = Math.min(Math.ceil(wanted * units), Math.floor(most * units));
  return units >= 1 && texels >= 1 ? texels / units : Math.min(wanted, most);
}

/** By whole pixels of the sprite, so that they still fall on whole texels. */
function widened({ left, top, width, height }: Frame, by: number, units: number): Frame {
  const margin = Math.ceil(by / units) * units;
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The light falls from the upper left, as on the drawn art. */
function shadowOf(
  { left, width }: Frame,
  depth: number | undefined,
): [x: number, y: number, across: number, down: number] {
  if (depth === undefined) return [left + width * 0.56, -1, width * 0.52, Math.min(18, width * 0.19)];
  return [left + width / 2 + 12, -depth * 0.3, width * 0.7, depth * 0.58];
}

function bakeCell(chosen: Chosen, depth: number | undefined): Texture {
  const bounds = boundsOf(chosen);
  const hasShadow = chosen.sprite.shadow && ["stands", "outdoors"].includes(chosen.footing) && depth !== 0;
  const [x, y, across, down] = shadowOf(bounds, depth);
  const overhang = Math.max(x + across - bounds.left - bounds.width, y + down, bounds.top - y + down, 1);
  const frame = widened(bounds, hasShadow ? overhang : 1, unitsOf(chosen.sprite));
  const paint = (brush: Brush) => {
    if (hasShadow) shadow(brush, x, y, across, down);
    paintCell(brush, chosen);
  };
  return bake(frame, paint, resolutionOf(chosen, frame));
}

function keyOf({ sprite, strip, cell, footing, tint, isSnowy }: Chosen): string {
  return `${sprite.id} ${sprite.strips.indexOf(strip)} ${strip.cells.indexOf(cell)} ${footing} ${tint} ${isSnowy}`;
}

/** Undefined if it has yet to be painted. */
export function bakedCell(chosen: Chosen, depth?: number): Texture | undefined {
  return gallery.find(`${keyOf(chosen)} ${depth}`);
}

/** A `depth` of 0 is for what lies flat, and casts no shadow. */
export function textureOfCell(chosen: Chosen, depth?: number): Texture {
  return gallery.get(`${keyOf(chosen)} ${depth}`, () => bakeCell(chosen, depth));
}

/** For the ground. It has no margin, and repeats. */
export function repeatingTexture(chosen: Chosen): Texture {
  return gallery.get(`repeating ${keyOf(chosen)}`, () => {
    const frame = boundsOf(chosen);
    const isVector = !(packArt.picture(chosen.strip.file)?.image instanceof ImageBitmap);
    // A whole number of texels for each pixel, so that no seam shows.
    const texels = isVector ? Math.max(1, Math.floor(resolutionOf(chosen, frame) * unitsOf(chosen.sprite))) : 1;
    const { width, height } = chosen.strip;
    const paint = (brush: Brush) => {
      brush.scale(texels / unitsOf(chosen.sprite), texels / unitsOf(chosen.sprite));
      brush.translate(-frame.left, -frame.top);
      paintCell(brush, chosen);
    };
    const texture = bake({ left: 0, top: 0, width: width * texels, height: height * texels }, paint, 1);
    texture.source.addressMode = "repeat";
    texture.source.magFilter = isVector || isSmooth(chosen.sprite) ? "linear" : "nearest";
    return texture;
  });
}

export function textureOf<Shown extends Showing>(look: Look<Shown>, showing: Shown, around: Surroundings): Texture {
  return look.sprite ? textureOfCell(choose(look.sprite, look, showing, around), look.depth) : look.drawn(showing);
}

function pixelsOf(chosen: Chosen, { left, top, width, height }: Frame): ImageData {
  const brush = newBrush(width, height);
  brush.translate(-left, -top);
  paintCell(brush, { ...chosen, isSnowy: false });
  return brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
}

function bakeShine(night: Chosen, day: Chosen): Texture {
  const frame = widened(boundsOf(night), HALO, 1);
  const [lit, { data: unlit }] = [night, day].map((chosen) => pixelsOf(chosen, frame));
  const brightness = (data: Uint8ClampedArray, at: number) => data[at] + data[at + 1] + data[at + 2];
  for (let at = 0; at < unlit.length; at += 4)
    if (brightness(lit.data, at) < brightness(unlit, at) + BRIGHTER_BY) lit.data[at + 3] = 0;
  const mask = newBrush(lit.width, lit.height);
  mask.putImageData(lit, 0, 0);
  const paint = (brush: Brush) => {
    for (const blur of [HALO / 2.5, HALO / 6, 0])
      Object.assign(brush, { filter: `blur(${blur}px)` }).drawImage(mask.canvas, frame.left, frame.top);
  };
  return bake(frame, paint, 1);
}

/** For the map of light: what a picture for the night has that is brighter than by day. Other pictures have none. */
export function shineOf(night: Chosen, showing: Showing, around: Surroundings): Texture | undefined {
  if (!night.strip.when.night) return undefined;
  const day = choose(night.sprite, { ...night, color: night.tint }, showing, { ...around, isNight: false });
  return gallery.get(`shine ${keyOf(night)} ${night.sprite.strips.indexOf(day.strip)}`, () => bakeShine(night, day));
}
