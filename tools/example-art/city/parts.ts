// What the city's buildings are made of. A tile is 32 pixels, and `isLit` is for the picture by night.
import { box, moved, oval, path, stroke, svg, times, type Shapes } from "../drawing.ts";

/** What `scatter` gives. */
type Chance = (lowest: number, highest: number) => number;

export const EDGE = "#1e232b";
export const STEEL = "#59636f";
const GLASS = "#3c4c5e";
const LAMPS = ["#ffd98a", "#ffe9b8", "#ffc470", "#9fe4ff", "#ffd98a", "#e9b0ff"];
const WASHING = ["#e8e4da", "#d8486c", "#3cb4cc", "#f0c040", "#7a8ce0"];

export const among = <Item>(items: readonly Item[], chance: Chance) => items[Math.floor(chance(0, items.length))];
export const flat = (x: number, y: number, width: number, height: number, fill: string) =>
  box(x, y, width, height, fill, undefined, 0);

/** The same picture by day and by night. */
export function dayAndNight(name: string, width: number, height: number, draw: (isLit: boolean) => Shapes) {
  return { [`${name}.svg`]: svg(width, height, draw(false)), [`${name}-night.svg`]: svg(width, height, draw(true)) };
}

/** Some are lit, and some have a blind half down. */
export function pane(x: number, y: number, width: number, height: number, isLit: boolean, chance: Chance) {
  const [lamp, isHome, blind] = [among(LAMPS, chance), chance(0, 1) < 0.62, chance(-0.6, 0.7)];
  return [
    box(x, y, width, height, isLit && isHome ? lamp : GLASS, EDGE),
    blind > 0.15 ? flat(x + 0.5, y + 0.5, width - 1, height * blind, isLit && isHome ? "#e0a860" : "#a9a596") : [],
    stroke(`M${x + width / 2} ${y}v${height}`, EDGE, 0.8),
    flat(x - 1.5, y + height, width + 3, 2, "#c6c8c6"),
  ];
}

export function cooler(x: number, y: number) {
  return moved(
    x,
    y,
    box(0, 0, 15, 10, "#c9ccc9", EDGE),
    oval(5.5, 5, 3.2, 3.2, STEEL),
    stroke("M11 3h2M11 6h2", STEEL),
  );
}

export function dish(x: number, y: number) {
  return moved(x, y, stroke("M0 0v9", EDGE, 1.4), oval(0, 0, 5, 6.5, "#dcdfe0", EDGE), stroke("M0 1l6 -4", EDGE));
}

export function washing(x: number, y: number, length: number, chance: Chance) {
  const hung = times(Math.floor(length / 10), (at) =>
    box(x + 3 + at * 10, y + 1.5, 7, chance(6, 12), among(WASHING, chance), "#00000050"),
  );
  return [stroke(`M${x} ${y}q${length / 2} 4 ${length} 0`, EDGE, 0.7), hung];
}

export function neon(data: string, color: string, isLit: boolean, width = 2.4) {
  if (!isLit) return [stroke(data, "#00000060", width + 1), stroke(data, `${color}a0`, width)];
  return [
    stroke(data, `${color}50`, width + 5),
    stroke(data, color, width + 0.8),
    stroke(data, "#ffffff", width / 2.6),
  ];
}

/** `x` is its middle, and `y` its foot. */
export function door(x: number, y: number, isLit: boolean, color = "#2d6a72") {
  return moved(x, y, [
    box(-14, -40, 28, 40, color, EDGE),
    [-11, 2].map((left) => flat(left, -36, 9, 22, isLit ? "#fff0c0" : "#51687c")),
    box(-19, -45, 38, 5, STEEL, EDGE),
  ]);
}

export function shutter(x: number, y: number, width: number, height: number, color = "#8c949c") {
  const slats = times(Math.floor(height / 4), (slat) => `M${x} ${y + 4 * slat + 3}h${width}`);
  return [box(x, y, width, height, color, EDGE), stroke(slats.join(""), "#00000038", 0.9)];
}

export function ribs(x: number, y: number, width: number, height: number) {
  return stroke(
    times(Math.floor(width / 6), (rib) => `M${x + 6 * rib + 4} ${y + 2}v${height - 4}`).join(""),
    "#00000030",
    1.6,
  );
}

export function tag(x: number, y: number, color: string, chance: Chance) {
  const loops = times(4, () => `q${chance(1, 5)} ${chance(-15, -8)} ${chance(4, 7)} 0t3 ${chance(-2, 2)}`);
  return stroke(`M${x} ${y}${loops.join("")}`, color, 1.7);
}

export function stains(width: number, top: number, bottom: number, chance: Chance) {
  return times(Math.round(width / 26), () => {
    const y = chance(top, bottom - 40);
    return flat(chance(2, width - 12), y, chance(3, 10), chance(14, bottom - y), "#1a1c2412");
  });
}

/** A flat roof seen from above, `deep` pixels of it, over a front wall. */
export function shell(width: number, height: number, deep: number, wall: string, top = 0) {
  return [
    box(1, top + deep, width - 2, height - top - deep - 0.5, wall, EDGE),
    box(1, top + 1, width - 2, deep, "#9a9d9f", EDGE),
    flat(5, top + 5, width - 10, deep - 9, "#62666e"),
    flat(5, top + 5, width - 10, 3, "#4a4e56"),
    flat(1.5, top + deep + 1.5, width - 3, 4, "#00000030"),
    flat(1.5, height - 6, width - 3, 5, "#00000028"),
  ];
}

export function solar(x: number, y: number, count: number) {
  return times(count, (at) => [
    path(`M${x + at * 25 + 3} ${y}h21l-3 17h-21Z`, "#27407a", "#b9c2cc"),
    stroke(`M${x + at * 25 + 1.5} ${y + 8.5}h21M${x + at * 25 + 13.5} ${y}l-3 17`, "#6f8cc8", 0.6),
  ]);
}

export function tank(x: number, y: number, color = "#3f7fb0", radius = 13, height = 24) {
  return moved(x, y, [
    path(`M${-radius} ${-height}V0a${radius} 5 0 0 0 ${2 * radius} 0V${-height}Z`, color, EDGE),
    stroke(`M${-radius} ${-height / 2}a${radius} 5 0 0 0 ${2 * radius} 0`, "#00000040"),
    flat(-radius + 3, -height + 3, 3, height - 2, "#ffffff30"),
    oval(0, -height, radius, 5, color, EDGE),
    oval(0, -height, radius - 1, 4, "#ffffff38"),
  ]);
}

export function awning(x: number, y: number, width: number, colors: readonly string[]) {
  const stripes = times(Math.round(width / 12), (at) => at);
  const each = width / stripes.length;
  return stripes.map((at) =>
    path(`M${x + at * each} ${y}h${each}v14q${-each / 2} 6 ${-each} 0Z`, colors[at % 2], "#00000060"),
  );
}
