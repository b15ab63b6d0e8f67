// The plan of the district, and what is painted on its grounds.
import { box, moved, oval, png, scatter, stroke, svg, times, type Shapes } from "../drawing.ts";
import { among, cooler, EDGE, flat, pane, solar, tank } from "./parts.ts";

/** In tiles: a block, and what lies between two. */
const BLOCK = { width: 70, depth: 32 };
const [PAVEMENT, STREET, FRONTAGE] = [2, 7, 5];
const BETWEEN = 2 * PAVEMENT + STREET;
/** The player's block is paved up to here, and vacant beyond. */
const YARD_WIDTH = 47;

const COLORS = {
  yard: [0x90, 0x90, 0x90],
  lot: [0x70, 0x60, 0x40],
  pavement: [0xc0, 0xc0, 0xc0],
  street: [0x30, 0x30, 0x30],
  lineAcross: [0xff, 0xff, 0xff],
  lineDown: [0xff, 0xff, 0x00],
  frontage: [0x20, 0x20, 0x60],
  roofs: [0x50, 0x50, 0x70],
};

/** Which block a pixel belongs to along one axis, how far into it, and how far from the nearest block. */
function along(pixel: number, size: number) {
  const [period, from] = [size + BETWEEN, pixel - (BETWEEN >> 1) - 1];
  const within = (from + period) % period;
  return {
    block: Math.floor(from / period),
    within,
    out: within < size ? 0 : Math.min(within - size + 1, period - within),
  };
}

function groundAt(x: number, y: number): keyof typeof COLORS {
  const [across, down] = [along(x, BLOCK.width), along(y, BLOCK.depth)];
  const out = Math.max(across.out, down.out);
  if (out === 0 && across.block === 1 && down.block === 1) return across.within < YARD_WIDTH ? "yard" : "lot";
  if (out === 0) return down.within < BLOCK.depth - FRONTAGE ? "roofs" : "frontage";
  if (out <= PAVEMENT) return "pavement";
  if (out < (BETWEEN + 1) / 2 || Math.min(across.out, down.out) > 0) return "street";
  return across.out === 0 ? "lineAcross" : "lineDown";
}

export const plan = png(3 * (BLOCK.width + BETWEEN), 3 * (BLOCK.depth + BETWEEN), (x, y) => [
  ...COLORS[groundAt(x, y)],
  255,
]);

function frontage(isLit: boolean) {
  const chance = scatter(17);
  return ["#6c6f78", "#7a5c54", "#5e6e72", "#807c70"].map((wall, house) => [
    flat(house * 128, 0, 128, 160, wall),
    flat(house * 128, 0, 2, 160, EDGE),
    times(20, (at) => pane(house * 128 + 11 + (at % 4) * 29, 7 + Math.floor(at / 4) * 32, 19, 18, isLit, chance)),
  ]);
}

function roofs() {
  const chance = scatter(31);
  const clutter: ((x: number, y: number) => Shapes)[] = [
    (x, y) => solar(x, y, 3),
    (x, y) => tank(x + 30, y + 30, "#6c7c88"),
    (x, y) => [cooler(x, y), cooler(x + 22, y)],
    (x, y) => [box(x, y, 44, 26, "#5c7484", EDGE), stroke(`M${x + 22} ${y}v26`, EDGE)],
    (x, y) => oval(x + 30, y + 14, 30, 12, "#00000018"),
  ];
  return times(8, (at) => {
    const [x, y] = [(at % 4) * 128, (at >> 2) * 256];
    const fill = ["#585c66", "#625c5c", "#525c60", "#66645e"][(at + (at >> 2)) % 4];
    return [
      box(x + 0.5, y + 0.5, 127, 255, "#7c8084", EDGE, 0),
      flat(x + 5, y + 5, 118, 246, fill),
      times(3, (row) =>
        clutter[Math.floor(chance(0, clutter.length))](x + chance(12, 40), y + 22 + row * 76 + chance(0, 20)),
      ),
    ];
  });
}

/** It lies over the yard's slabs. */
function litter() {
  const chance = scatter(11);
  const here = (...shapes: Shapes[]) => moved(chance(40, 730), chance(40, 600), shapes);
  const hopscotch = times(5, (square) => box(square * 13, square % 2 ? -6 : 0, 13, 12, "none", "#f0b8d8a0"));
  return [
    times(7, () => here(oval(0, 0, chance(14, 30), chance(5, 10), "#44586c48"), oval(10, 4, 14, 5, "#44586c38"))),
    times(3, () => here(oval(0, 0, 12, 9, "#55585c", "#3c3e44"), stroke("M-7 -3h14M-8 0h16M-7 3h14", "#3c3e44"))),
    times(36, () => here(stroke("M0 0l-3 -5M0 0v-6M0 0l3 -4", "#5c8448", 1.2))),
    times(22, () => here(box(0, 0, chance(3, 7), 3.4, among(["#e8e4da", "#c85858", "#5890c0"], chance)))),
    here(hopscotch),
  ];
}

export const grounds = {
  "litter.svg": svg(800, 640, litter()),
  "frontage.svg": svg(512, 160, frontage(false)),
  "roofs.svg": svg(512, 512, roofs()),
  "line_across.svg": svg(96, 32, flat(16, 14, 56, 4, "#cfcab0")),
  "line_down.svg": svg(32, 96, flat(14, 16, 4, 56, "#cfcab0")),
};
