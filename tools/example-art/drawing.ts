// Shapes as SVG, sheets of them, and pictures made pixel by pixel.
import { encode } from "fast-png";

export type Shapes = string | readonly Shapes[];

const flattened = (shapes: Shapes): string[] => (typeof shapes === "string" ? [shapes] : shapes.flatMap(flattened));
const tidy = (text: string) => text.replace(/\d+\.\d{2,}/g, (number) => String(Math.round(Number(number) * 100) / 100));
const paint = (fill: string, edge?: string) => `fill="${fill}"${edge ? ` stroke="${edge}"` : ""}`;

export const path = (data: string, fill: string, edge?: string) => `<path d="${data}" ${paint(fill, edge)}/>`;
export const stroke = (data: string, color: string, width = 1) =>
  `<path d="${data}" ${paint("none", color)} stroke-width="${width}"/>`;
export const oval = (x: number, y: number, across: number, down: number, fill: string, edge?: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" ${paint(fill, edge)}/>`;
export const box = (x: number, y: number, width: number, height: number, fill: string, edge?: string, radius = 1) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint(fill, edge)}/>`;
export const moved = (x: number, y: number, ...shapes: Shapes[]) =>
  `<g transform="translate(${x} ${y})">${flattened(shapes).join("")}</g>`;
export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export function svg(width: number, height: number, ...shapes: Shapes[]) {
  const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">`;
  return tidy(`${root}\n${flattened(shapes).join("\n")}\n</svg>\n`);
}

/** `tags` has the frames of each, side by side in one picture. The JSON is as Aseprite writes it. */
export function sheet(name: string, width: number, height: number, tags: Record<string, Shapes[]>, duration = 125) {
  const all = Object.values(tags).flat();
  let from = 0;
  const json = {
    frames: all.map((_, index) => ({
      filename: `${name} ${index}`,
      frame: { x: index * width, y: 0, w: width, h: height },
      duration,
    })),
    meta: {
      image: `${name}.svg`,
      frameTags: Object.entries(tags).map(([tag, { length }]) => ({ name: tag, from, to: (from += length) - 1 })),
    },
  };
  return {
    [`${name}.svg`]: svg(
      width * all.length,
      height,
      all.map((frame, index) => moved(index * width, 0, frame)),
    ),
    [`${name}.json`]: JSON.stringify(json),
  };
}

/** `colorAt` gives red, green, blue and alpha. */
export function png(width: number, height: number, colorAt: (x: number, y: number) => number[]) {
  const data = new Uint8ClampedArray(times(width * height, (at) => colorAt(at % width, Math.floor(at / width))).flat());
  return encode({ width, height, data });
}

/** The same seed gives the same numbers, so that making the files again changes none. */
export function scatter(seed: number) {
  let state = seed;
  return (lowest: number, highest: number) => {
    state = (state * 16_807 + 11) % 2_147_483_647;
    return lowest + ((state % 10_007) / 10_007) * (highest - lowest);
  };
}
