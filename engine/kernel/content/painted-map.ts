// Reads a painted map: a PNG in which each colour stands for an entry of a palette.
import { convertIndexedToRgb, decode, type DecodedPng, hasPngSignature } from "fast-png";
import { imageSize } from "image-size";
import { leastBy } from "../../core/extremes.ts";

const LONGEST_SIDE = 1024;
/** Flat colours take far less. It bounds what a file can unpack to. */
const MOST_KILOBYTES = 512;
const DAMAGED = { problem: "is damaged. Save it again." };

export interface Painting {
  readonly width: number;
  readonly height: number;
  /** Row after row: the place of each pixel's colour in the palette, from 1. It is 0 where it is transparent. */
  readonly entries: Uint8Array;
}

function hexOf(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

/** Each pixel as 0xrrggbb, or undefined where it is more transparent than not. */
function colorsIn(png: DecodedPng): (x: number, y: number) => number | undefined {
  const { width, palette, transparency } = png;
  const [data, channels, depth] = palette
    ? [convertIndexedToRgb(png), palette[0].length, 8]
    : [png.data, png.channels, png.depth];
  const most = (1 << depth) - 1;
  const sampleAt = (x: number, y: number, channel: number) => {
    if (depth >= 8) return data[(y * width + x) * channels + channel];
    const byte = data[y * Math.ceil((width * depth) / 8) + ((x * depth) >> 3)];
    return (byte >> (8 - depth - ((x * depth) & 7))) & most;
  };
  const inks = channels < 3 ? [0, 0, 0] : [0, 1, 2];
  return (x, y) => {
    const isClear =
      channels % 2 === 0
        ? sampleAt(x, y, channels - 1) < most / 2
        : !palette && transparency?.every((clear, channel) => sampleAt(x, y, channel) === clear);
    if (isClear) return undefined;
    return inks.reduce((color, channel) => (color << 8) | Math.round((sampleAt(x, y, channel) * 255) / most), 0);
  };
}

function strayColor(color: number, x: number, y: number, palette: readonly number[]): string {
  const gapTo = (other: number) =>
    [0, 8, 16].reduce((sum, shift) => sum + Math.abs(((color >> shift) & 255) - ((other >> shift) & 255)), 0);
  const nearest = leastBy(palette, gapTo);
  const hint = nearest === undefined ? "" : ` The nearest that it has is ${hexOf(nearest)}.`;
  return (
    `has the colour ${hexOf(color)} at pixel ${x}, ${y}, which the palette lacks.${hint} ` +
    "Add it to the palette, or paint with a hard brush."
  );
}

function decoded(bytes: Uint8Array): (Omit<Painting, "entries"> & { colorAt: ReturnType<typeof colorsIn> }) | string {
  const { width, height } = imageSize(bytes);
  if (Math.max(width, height) > LONGEST_SIDE)
    return `is ${width} by ${height} pixels. Make it at most 1,024 a side, and raise tiles_per_pixel.`;
  if (bytes.length > MOST_KILOBYTES * 1024)
    return `is ${Math.ceil(bytes.length / 1024)} kB. Make it at most ${MOST_KILOBYTES} kB, by saving it with compression.`;
  const png = decode(bytes, { checkCrc: true });
  return png.width === width && width * height > 0 ? { width, height, colorAt: colorsIn(png) } : DAMAGED.problem;
}

function read(bytes: Uint8Array, colors: readonly string[]): Painting | { problem: string } {
  if (!hasPngSignature(bytes)) return { problem: "is not a PNG picture. Save it as one." };
  let picture: ReturnType<typeof decoded>;
  try {
    picture = decoded(bytes);
  } catch {
    return DAMAGED;
  }
  if (typeof picture === "string") return { problem: picture };
  const { width, height, colorAt } = picture;
  const places = new Map(colors.map((color, position) => [parseInt(color.slice(1), 16), position + 1]));
  const entries = new Uint8Array(width * height);
  for (let pixel = 0; pixel < entries.length; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const color = colorAt(x, y);
    if (color === undefined) continue;
    const place = places.get(color);
    if (place === undefined) return { problem: strayColor(color, x, y, [...places.keys()]) };
    entries[pixel] = place;
  }
  return { width, height, entries };
}

/** A file never changes, and is asked for at each check and each new world. */
const known = new WeakMap<Uint8Array, { colors: string; outcome: ReturnType<typeof read> }>();

/** A problem follows the name of the file. */
export function readPainting(bytes: Uint8Array, colors: readonly string[]): Painting | { problem: string } {
  const earlier = known.get(bytes);
  if (earlier?.colors === colors.join()) return earlier.outcome;
  const outcome = read(bytes, colors);
  known.set(bytes, { colors: colors.join(), outcome });
  return outcome;
}
