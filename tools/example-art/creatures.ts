// A spotted deer and a dog, from the side and facing right.
import { moved, oval, path, sheet, stroke, times } from "./drawing.ts";

/** `swing` runs from -1 to 1. */
function legs(hips: number[], top: number, foot: number, swing: number, colors: string[], width: number) {
  return hips.map((x, leg) => stroke(`M${x} ${top}L${x + swing * (leg % 2 ? 4 : -4)} ${foot}`, colors[leg % 2], width));
}

function stag(swing: number, isGrazing: boolean) {
  const [coat, edge] = ["#c8803c", "#5c3418"];
  const [x, y] = isGrazing ? [52, 48] : [48, 20];
  return [
    legs([19, 22, 36, 39], 38, 57, swing, ["#70401c", "#985c2c"], 2.4),
    oval(14, 31, 3, 2.4, "#fff6e4", edge),
    stroke(`M38 33L${x - 2} ${y}`, edge, 8),
    oval(28, 35, 14, 7.5, coat, edge),
    stroke(`M38 33L${x - 2} ${y}`, coat, 6.2),
    times(7, (spot) => oval(19 + spot * 3, 32 + (spot % 2) * 3.4, 0.9, 0.9, "#fff6e4")),
    moved(x, y, [
      stroke("M-2 -3Q-7 -10 -4 -17M-4 -9l4 -3M-5 -12l-4 -3", "#eee0c0", 1.4),
      path("M-3 -2L-9 -6L-4 1Z", coat, edge),
      path("M-4 -3Q2 -5 8 1Q7 4 -3 3Z", coat, edge),
      oval(1, -1, 0.8, 0.8, "#20140c"),
      oval(7.5, 1.4, 1, 1, "#20140c"),
    ]),
  ];
}

const SWINGS = [0, 1, 0, -1];

export const deer = sheet(
  "deer",
  64,
  60,
  { stand: [stag(0, false)], walk: SWINGS.map((swing) => stag(swing, false)), graze: [stag(0, true)] },
  150,
);

/** It is pale, to be tinted with the colour of its coat. `tail` is the height of the tip. */
function hound(swing: number, tail: number) {
  const [coat, edge] = ["#ffffff", "#585048"];
  const wag = `M10 14Q5 13 3 ${tail}`;
  return [
    legs([11, 13, 21, 23], 17, 26, swing * 0.7, ["#989088", "#d8d0c8"], 2.6),
    stroke(wag, edge, 3.8),
    stroke(wag, coat, 2.2),
    path("M8 16Q8 11 14 11.5H21L24 7L28 11L25 18Q23 21 18 20H12Q8 20 8 16Z", coat, edge),
    path("M22 8Q22 3 27 3.5Q30 4 30.5 6.5L34 7.5Q35 11.5 29 12Q22 13 22 8Z", coat, edge),
    path("M25 3.5Q21 3 21.5 10Q25 11 25 3.5Z", "#887868", edge),
    oval(28.4, 6.6, 0.8, 0.9, "#181010"),
    oval(33.8, 8, 1.2, 1.1, "#181010"),
  ];
}

export const dog = sheet(
  "dog",
  36,
  28,
  {
    wag: [5, 8, 11, 8].map((tail) => hound(0, tail)),
    trot: SWINGS.map((swing) => hound(swing, 7)),
    droop: [hound(0, 22)],
  },
  110,
);
