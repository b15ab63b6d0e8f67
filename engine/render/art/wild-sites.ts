// Dens, ruins and the other places of the wild, and the boulders of the fells.
import type { SeenSite } from "../../scene/shapes.ts";
import type { Frame } from "./bake.ts";
import {
  beam,
  block,
  type Brush,
  type Corner,
  curve,
  DARK_WOOD,
  haze,
  OUTLINE,
  oval,
  scatter,
  shadow,
  shape,
  SNOW,
  STONE,
  tone,
} from "./brush.ts";

export const SITE_FRAME: Frame = { left: -100, top: -104, width: 200, height: 140 };
export const BOULDER_FRAME: Frame = { left: -40, top: -58, width: 88, height: 72 };
export const BOULDER_VARIANTS = 4;

const DARKNESS = "#17110e";
const MOSS = "#6f8c48";

function boulder(brush: Brush, x: number, y: number, size: number, isSnowy: boolean, lean = 0): void {
  const top: Corner[] = [
    [x - size * 0.8, y - size * 0.9],
    [x + size * (lean - 0.15), y - size * 1.45],
    [x + size * 0.75, y - size],
  ];
  shape(
    brush,
    [[x - size, y], ...top, [x + size, y - size * 0.1], [x + size * 0.2, y + size * 0.15]],
    tone(STONE, -0.12),
    "#44403c",
  );
  shape(brush, [...top, [x + size * 0.1, y - size * 0.7]], isSnowy ? SNOW : tone(STONE, 0.3));
  shape(
    brush,
    [top[2], [x + size, y - size * 0.1], [x + size * 0.2, y + size * 0.15], [x + size * 0.1, y - size * 0.7]],
    "#1a142838",
  );
}

export function paintBoulder(brush: Brush, variant: number, isSnowy: boolean): void {
  shadow(brush, 6, 2, 38, 12);
  boulder(brush, 0, 0, 24 + variant * 3, isSnowy, variant / 6 - 0.2);
  boulder(brush, variant % 2 ? 20 : -20, 6, 11, isSnowy);
}

/** Courses of dressed stone, each column as high as it is given. */
function wall(brush: Brush, left: number, y: number, heights: readonly number[], isSnowy: boolean): void {
  const spread = scatter(left);
  heights.forEach((height, column) => {
    for (let course = 0; course < height; course++)
      block(
        brush,
        left + column * 15 + (course % 2) * 3,
        y - (course + 1) * 10,
        15,
        10,
        tone(STONE, spread(-0.2, 0.25)),
        1.5,
        "#4c4640",
      );
    if (height > 0)
      oval(brush, left + column * 15 + 8, y - height * 10, 7, 2.6, isSnowy ? SNOW : tone(MOSS, spread(-0.1, 0.2)));
  });
}

function mouth(brush: Brush, width: number, height: number, isCleared: boolean, isSnowy: boolean): void {
  curve(brush, `M${-width} 2Q${-width} ${-height} 0 ${-height}Q${width} ${-height} ${width} 2Z`, DARKNESS, OUTLINE);
  if (isCleared) for (const x of [-0.55, 0.5, 0]) boulder(brush, x * width, 3, width * 0.62, isSnowy);
  else
    for (const [x, y, lean] of [
      [-26, 14, 3],
      [18, 18, -3],
      [34, 9, 1],
    ])
      beam(brush, x, y, x + 9, y + lean, 1.6, "#efe6cc");
}

const PAINTERS: Record<SeenSite["look"], (brush: Brush, isSnowy: boolean, isCleared: boolean) => void> = {
  den(brush, isSnowy, isCleared) {
    haze(brush, 0, 8, 70, 22, "#7a6040", 0.8, 0.4);
    curve(brush, "M-58 4Q-44 -46 0 -48Q46 -46 60 4Z", "#7a5c3c", "#3c2a18");
    curve(brush, "M-50 -16Q-36 -48 0 -49Q40 -47 52 -16Q26 -34 0 -31Q-28 -33 -50 -16Z", isSnowy ? SNOW : MOSS);
    for (const root of [-24, -17, 20, 27]) beam(brush, root * 0.7, -33, root * 1.15, -6, 2, DARK_WOOD);
    mouth(brush, 16, 25, isCleared, isSnowy);
  },
  cave(brush, isSnowy, isCleared) {
    shadow(brush, 8, 2, 96, 20);
    for (const [x, y, size] of [
      [0, -8, 62],
      [-52, 2, 36],
      [54, 3, 38],
    ])
      boulder(brush, x, y, size, isSnowy);
    mouth(brush, 27, 50, isCleared, isSnowy);
  },
  ruin(brush, isSnowy) {
    shadow(brush, 8, -8, 90, 30);
    for (let flag = 0; flag < 12; flag++)
      block(
        brush,
        -52 + (flag % 6) * 17,
        -28 + Math.floor(flag / 6) * 12,
        15,
        10,
        tone(STONE, flag % 5 ? -0.1 : 0.15),
        2,
      );
    wall(brush, -68, -32, [3, 6, 7, 5, 2, 2, 4, 5, 3], isSnowy);
    wall(brush, -72, 4, [4, 2, 1, 0, 0, 0, 1, 3, 2], isSnowy);
  },
  shrine(brush, isSnowy) {
    shadow(brush, 12, 2, 40, 10);
    shape(
      brush,
      [
        [-15, 2],
        [-13, -62],
        [-2, -78],
        [12, -66],
        [16, 2],
      ],
      tone(STONE, 0.05),
      "#44403c",
    );
    shape(
      brush,
      [
        [-13, -62],
        [-2, -78],
        [12, -66],
        [0, -60],
      ],
      isSnowy ? SNOW : tone(MOSS, 0.2),
    );
    for (const ring of [8, 4]) oval(brush, 0, -42, ring, ring, "#00000000", "#5c564e");
    block(brush, -19, -7, 38, 10, tone(STONE, -0.1), 2, "#44403c");
    for (const [x, color] of [
      [-10, "#d8405c"],
      [1, "#f0c040"],
      [10, "#f4efe2"],
    ] as const)
      oval(brush, x, -9, 2.6, 2.2, color, OUTLINE);
  },
  quarry(brush, isSnowy) {
    haze(brush, 0, -2, 96, 34, "#c4bcb0", 0.9, 0.5);
    wall(brush, -76, -34, [2, 4, 5, 5, 6, 6, 5, 4, 4, 2], isSnowy);
  },
  glade(brush, isSnowy) {
    haze(brush, 0, 0, 70, 26, "#9a8258", 0.8, 0.4);
    oval(brush, 0, -2, 26, 9, "#e8e4d8", "#a09880");
    boulder(brush, -6, -4, 11, isSnowy);
    for (let print = 0; print < 14; print++)
      oval(brush, Math.cos(print * 2.4) * (34 + print * 2), Math.sin(print * 2.4) * 17, 2.2, 1.1, "#54402c");
  },
  herbs: (brush) => haze(brush, 0, 0, 56, 22, "#4c4028", 0.5, 0.4),
};

export function paintWildSite(brush: Brush, { look, isCleared }: SeenSite, isSnowy: boolean): void {
  PAINTERS[look](brush, isSnowy, isCleared);
}
