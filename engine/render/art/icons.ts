// Icons: the built-in outlines, which are filled in any colour, and packs' pictures.
import outlines from "virtual:icon-outlines";
import type { IconName } from "../../core/icons.ts";
import { newBrush } from "./bake.ts";
import type { Brush } from "./brush.ts";
import { type Decoded, packArt } from "./pack-art.ts";

/** The side of the square that the outlines are drawn in. */
const DRAWN_SIZE = 512;
/** For one whose picture cannot be used. */
const STAND_IN: IconName = "crate";
const SAMPLE_SIZE = 32;
/** Out of 255, how far the channels of a picture of one grey may differ. */
const GREY_WITHIN = 24;

function fit(brush: Brush, { image, width, height }: Decoded, size: number): void {
  const scale = size / Math.max(width, height);
  brush.imageSmoothingEnabled = scale * brush.getTransform().a < 2;
  brush.imageSmoothingQuality = "high";
  brush.drawImage(image, (size - width * scale) / 2, (size - height * scale) / 2, width * scale, height * scale);
}

const verdicts = new WeakMap<Decoded, boolean>();

function isOneGrey(picture: Decoded): boolean {
  const brush = newBrush(SAMPLE_SIZE, SAMPLE_SIZE);
  fit(brush, picture, SAMPLE_SIZE);
  const { data } = brush.getImageData(0, 0, SAMPLE_SIZE, SAMPLE_SIZE);
  const channels = data.filter((_, at) => at % 4 < 3 && data[at - (at % 4) + 3] > 127);
  return Math.max(...channels) - Math.min(...channels) <= GREY_WITHIN;
}

/** Whether it takes the colour that it is painted in. */
export function isTinted(name: string): boolean {
  const icon = packArt.icon(name);
  const picture = icon && packArt.picture(icon.file);
  if (!picture) return true;
  if (!verdicts.has(picture)) verdicts.set(picture, isOneGrey(picture));
  return icon.tinted ?? verdicts.get(picture) ?? true;
}

function paintPicture(brush: Brush, picture: Decoded, size: number, color: string | undefined): void {
  if (color === undefined) return fit(brush, picture, size);
  const side = Math.ceil(size * brush.getTransform().a);
  const work = newBrush(side, side);
  fit(work, picture, side);
  Object.assign(work, { globalCompositeOperation: "source-in", fillStyle: color }).fillRect(0, 0, side, side);
  brush.drawImage(work.canvas, 0, 0, size, size);
}

/** With its upper left corner at the origin. */
export function paintIcon(brush: Brush, name: string, size: number, color: string): void {
  const picture = packArt.picture(packArt.icon(name)?.file ?? "");
  brush.save();
  if (picture) paintPicture(brush, picture, size, isTinted(name) ? color : undefined);
  else {
    brush.scale(size / DRAWN_SIZE, size / DRAWN_SIZE);
    brush.fillStyle = color;
    for (const outline of outlines[Object.hasOwn(outlines, name) ? name : STAND_IN]) brush.fill(new Path2D(outline));
  }
  brush.restore();
}
