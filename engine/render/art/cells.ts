// Painting one frame of a pack's sprite with the brush, so that it can be a part of any drawn picture.
import type { Point } from "../../core/geometry.ts";
import type { Cell, SpriteArt, Strip } from "../../scene/art-shapes.ts";
import { type Frame, newBrush } from "./bake.ts";
import { type Brush, SNOW, TILE } from "./brush.ts";
import { packArt } from "./pack-art.ts";
import { cellAt, type Showing, stripFor, type Surroundings } from "./variants.ts";

/**
 * What is `loose` is worn, held or in the air. The rest are anchored at their foot: what `rests` has nothing more, what
 * `stands` has a shadow, and what is `outdoors` has snow as well.
 */
export type Footing = "loose" | "rests" | "stands" | "outdoors";

export interface Chosen {
  readonly sprite: SpriteArt;
  readonly strip: Strip;
  readonly cell: Cell;
  readonly footing: Footing;
  readonly tint: string | undefined;
  readonly isSnowy: boolean;
}

const SNOW_OPACITY = 0.86;
/** The share of its height, from the ground up, that is taken to be walls or trunk. */
const BARE_FOOT = 0.36;

export function choose(
  sprite: SpriteArt,
  { footing, color }: { readonly footing: Footing; readonly color?: string },
  showing: Showing,
  surroundings: Surroundings,
): Chosen {
  const strip = stripFor(sprite, showing, surroundings);
  return {
    sprite,
    strip,
    cell: cellAt(strip, showing.seconds),
    footing,
    tint: sprite.tinted ? color : undefined,
    isSnowy: footing === "outdoors" && sprite.snow > 0 && !strip.when.seasons && surroundings.seasons[1] === "winter",
  };
}

/** Units of the art for each of its pixels. */
export function unitsOf({ pixels_per_tile }: SpriteArt): number {
  return TILE / pixels_per_tile;
}

export function isSmooth(sprite: SpriteArt): boolean {
  return sprite.smooth ?? sprite.pixels_per_tile > TILE;
}

/** The room that it takes, with its anchor at the origin. */
export function boundsOf({ sprite, strip, footing }: Pick<Chosen, "sprite" | "strip" | "footing">): Frame {
  const { width, height } = strip;
  const { x, y } = sprite.anchor ?? { x: width / 2, y: footing === "loose" ? height / 2 : height };
  const units = unitsOf(sprite);
  return { left: -x * units, top: -y * units, width: width * units, height: height * units };
}

/** Where one of the pixels of its own picture lies, from its anchor. */
export function pointOn(sprite: SpriteArt, { x, y }: Point): Point {
  const { left, top } = boundsOf({ sprite, strip: sprite.strips[0], footing: "stands" });
  return { x: left + x * unitsOf(sprite), y: top + y * unitsOf(sprite) };
}

/** In its own pixels, with the frame's corner at the origin. */
function paintPlain(brush: Brush, { sprite, strip, cell }: Chosen): void {
  const picture = packArt.picture(strip.file);
  if (!picture) return;
  const [across, down] = cell.isRotated ? [cell.height, cell.width] : [cell.width, cell.height];
  brush.save();
  brush.imageSmoothingEnabled = isSmooth(sprite) || brush.getTransform().a < 1;
  brush.imageSmoothingQuality = "high";
  brush.translate(cell.left, cell.top);
  if (cell.isRotated) brush.transform(0, -1, 1, 0, 0, cell.height);
  if (picture.image instanceof ImageBitmap)
    brush.drawImage(picture.image, cell.x, cell.y, across, down, 0, 0, across, down);
  else {
    // Browsers disagree on what a part of an SVG is, so it is drawn whole behind a window.
    brush.beginPath();
    brush.rect(0, 0, across, down);
    brush.clip();
    brush.drawImage(picture.image, -cell.x, -cell.y, picture.width, picture.height);
  }
  brush.restore();
}

function tint(work: Brush, color: string): void {
  const { width, height } = work.canvas;
  const outline = newBrush(width, height);
  outline.drawImage(work.canvas, 0, 0);
  Object.assign(work, { globalCompositeOperation: "multiply", fillStyle: color }).fillRect(0, 0, width, height);
  Object.assign(work, { globalCompositeOperation: "destination-in" }).drawImage(outline.canvas, 0, 0);
}

/** Snow lies on whatever has nothing above it, and `share` of the way down from there. `rim` is in pixels. */
function laySnow(work: Brush, share: number, rim: number): void {
  const { width, height } = work.canvas;
  const cap = newBrush(width, height);
  cap.drawImage(work.canvas, 0, 0);
  // Ever more is taken off further down, which softens its lower edge.
  cap.globalCompositeOperation = "destination-out";
  for (const [depth, alpha] of [
    [0.88, 0.3],
    [0.94, 0.5],
    [1, 1],
  ])
    Object.assign(cap, { globalAlpha: alpha }).drawImage(work.canvas, 0, Math.round(height * share * depth));
  cap.clearRect(0, height * (1 - BARE_FOOT), width, height);
  // Its outline stays, or it would be lost against the snow on the ground.
  cap.globalCompositeOperation = "destination-in";
  for (const [x, y] of [
    [rim, 0],
    [-rim, 0],
    [0, rim],
  ])
    cap.drawImage(work.canvas, x, y);
  Object.assign(cap, { globalCompositeOperation: "source-in", fillStyle: SNOW }).fillRect(0, 0, width, height);
  Object.assign(work, { globalCompositeOperation: "source-atop", globalAlpha: SNOW_OPACITY });
  work.drawImage(cap.canvas, 0, 0);
}

/** With its anchor at the origin. */
export function paintCell(brush: Brush, chosen: Chosen): void {
  const { sprite, strip } = chosen;
  const { left, top } = boundsOf(chosen);
  brush.save();
  brush.translate(left, top);
  brush.scale(unitsOf(sprite), unitsOf(sprite));
  if (chosen.tint === undefined && !chosen.isSnowy) paintPlain(brush, chosen);
  else {
    const { a: across, b: down } = brush.getTransform();
    const scale = Math.hypot(across, down);
    const work = newBrush(strip.width * scale, strip.height * scale);
    work.scale(scale, scale);
    paintPlain(work, chosen);
    work.resetTransform();
    if (chosen.tint !== undefined) tint(work, chosen.tint);
    if (chosen.isSnowy) laySnow(work, sprite.snow, Math.round((scale * 1.2) / unitsOf(sprite)));
    brush.drawImage(work.canvas, 0, 0, work.canvas.width / scale, work.canvas.height / scale);
  }
  brush.restore();
}
