// Houses of plaster and paper under swept roofs, and a well. A tile is 32 pixels.
import { box, moved, oval, path, stroke, svg, times } from "./drawing.ts";

const TIMBER = "#4a2c22";
const LACQUER = "#a8382a";
/** The eaves reach this far past the plot, on each side. */
const OVERHANG = 16;
const WALL = 52;
const SLATE = { tile: "#4f6678", light: "#6f8898", dark: "#2c3a4a" };
const JADE = { tile: "#47786c", light: "#6c9c88", dark: "#27463f" };

function lantern(x: number, y: number, isLit: boolean) {
  return moved(x, y, [
    stroke("M0 -11V-6M0 7V11", TIMBER),
    oval(0, 0, 5.6, 6.6, isLit ? "#ffb060" : "#d0402c", "#6c1e16"),
    oval(0, 0, 2.4, 6.4, isLit ? "#fff0b8" : "#e45c3c"),
    [-7.4, 5.6].map((top) => box(-3, top, 6, 2, "#2b1c14")),
  ]);
}

function screen(x: number, y: number, width: number, height: number, isLit: boolean) {
  const [columns, rows] = [Math.round(width / 6), Math.round(height / 7)];
  const bars = [
    ...times(columns - 1, (bar) => `M${x + (width * (bar + 1)) / columns} ${y}v${height}`),
    ...times(rows - 1, (bar) => `M${x} ${y + (height * (bar + 1)) / rows}h${width}`),
  ];
  return [box(x, y, width, height, isLit ? "#fff0a8" : "#b4ab94", TIMBER), stroke(bars.join(""), TIMBER, 0.8)];
}

/** Its eaves are at 0, and its ridge `rise` above them. */
function roof(width: number, rise: number, inset: number, { tile, light, dark }: typeof SLATE) {
  const eaves = `Q${width - 10} 0 ${width - 30} 0H30Q10 0 1 -11`;
  const outline = `M1 -11Q${inset * 0.8} ${-rise * 0.35} ${inset} ${-rise}H${width - inset}Q${width - inset * 0.8} ${-rise * 0.35} ${width - 1} -11${eaves}Z`;
  const count = Math.round(width / 9);
  const ribs = times(count - 1, (rib) => {
    const share = (rib + 1) / count;
    const [top, foot] = [inset + (width - 2 * inset) * share, width * share];
    const lift = Math.max(0, 22 - Math.min(foot, width - foot)) * 0.3;
    return `M${top} ${-rise}Q${top + (foot - top) * 0.25} ${-rise * 0.35} ${foot} ${-2 - lift}`;
  }).join("");
  return [
    path(outline, tile, dark),
    moved(1.4, 0, stroke(ribs, dark, 1.2)),
    stroke(ribs, light, 2.2),
    stroke(`M${width - 1} -11${eaves}`, dark, 4),
    moved(0, -1, stroke(`M${width - 1} -11${eaves}`, light, 1.2)),
    stroke(`M${inset - 7} ${-rise - 8}q2 7 12 7H${width - inset - 5}q10 0 12 -7`, dark, 6),
    stroke(`M${inset - 7} ${-rise - 9}q2 7 12 7H${width - inset - 5}q10 0 12 -7`, light, 1.6),
  ];
}

function house(tiles: number, deep: number, colors: typeof SLATE, isLit: boolean) {
  const [plot, height] = [tiles * 32, deep * 32 + 52];
  const door = Math.floor((tiles - 1) / 2) * 32 + 16;
  const bays = times(tiles, (bay) => bay * 32 + 16).filter((middle) => middle !== door);
  const front = [
    box(2, -WALL - 8, plot - 4, WALL + 4, "#efe4c8", TIMBER),
    box(2, -20, plot - 4, 14, "#7a5238", TIMBER),
    bays.map((middle) => screen(middle - 10, -40, 20, 16, isLit)),
    screen(door - 12, -42, 24, 35, isLit),
    box(2, -WALL - 6, plot - 4, 14, "#1a142840"),
    times(tiles + 1, (post) =>
      box(Math.min(plot - 6, Math.max(1, post * 32 - 2.5)), -WALL - 6, 5, WALL, LACQUER, TIMBER),
    ),
    box(-1, -8, plot + 2, 7.5, "#9a968c", "#55504a"),
    box(door - 14, -5, 28, 4.5, "#bab6aa", "#55504a"),
  ];
  return svg(plot + 2 * OVERHANG, height, [
    moved(OVERHANG, height, front),
    moved(0, height - WALL + 2, roof(plot + 2 * OVERHANG, deep * 32 - 16, Math.min(40, plot * 0.3), colors)),
    [9, plot + 23].map((x) => lantern(x, height - 42, isLit)),
  ]);
}

function well(isLit: boolean) {
  return svg(64, 80, [
    path("M14 58V72Q32 86 50 72V58Z", "#8c887e", "#4a4640"),
    stroke("M14 65Q32 79 50 65M24 65v5M40 65v5M32 72v7", "#5c5850"),
    oval(32, 58, 18, 8, "#b4b0a4", "#4a4640"),
    oval(32, 58, 13, 5, "#27506c", "#4a4640"),
    [12, 48].map((x) => box(x, 26, 4, 34, LACQUER, TIMBER)),
    lantern(32, 43, isLit),
    moved(0, 32, roof(64, 18, 18, SLATE)),
  ]);
}

const HOUSES = [
  [3, 2, JADE],
  [3, 3, SLATE],
  [4, 3, JADE],
  [5, 3, SLATE],
  [7, 3, JADE],
] as const;

export const buildings = Object.fromEntries(
  [false, true].flatMap((isLit): [string, string][] => {
    const ending = isLit ? "-night.svg" : ".svg";
    return [
      ...HOUSES.map(([tiles, deep, colors]): [string, string] => [
        `house-${tiles}x${deep}${ending}`,
        house(tiles, deep, colors, isLit),
      ]),
      [`well${ending}`, well(isLit)],
    ];
  }),
);
