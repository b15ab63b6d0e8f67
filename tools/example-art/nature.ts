// Cherry trees through the year, bamboo, a bush, flagstones and fallen petals.
import { moved, oval, path, png, scatter, type Shapes, sheet, stroke, svg, times } from "./drawing.ts";

const BARK = "#4c3430";
/** From shadow to light. */
const CROWNS: Partial<Record<string, string[]>> = {
  spring: ["#b8688c", "#e096b0", "#f4bccc", "#ffe4ea"],
  summer: ["#2c5c38", "#3f7c44", "#5c9c50", "#88bc64"],
  autumn: ["#842c24", "#b8442c", "#dc6c34", "#f4a048"],
};

/** Its foot is at 56, 108. */
function cherry(seed: number, shades?: string[]) {
  const spread = scatter(seed);
  const boughs = times(6, (bough) => [
    22 + bough * 13.5 + spread(-3, 3),
    28 + Math.abs(bough - 2.5) * 11 + spread(-6, 6),
  ]);
  const wood = [
    path("M49 108Q55 94 52 74H59Q59 94 64 108Q56 111 49 108Z", BARK, "#2b1c14"),
    boughs.map(([x, y]) => stroke(`M55 78Q${(x + 55) / 2} ${y + 24} ${x} ${y}`, BARK, 3)),
    stroke(boughs.map(([x, y]) => `M${x} ${y + 5}l-7 -9M${x} ${y + 7}l8 -9`).join(""), BARK, 1.4),
  ];
  if (!shades)
    return [wood, stroke(boughs.map(([x, y]) => `M${x - 7} ${y - 5}l6 7m3 0l7 -5`).join(""), "#f1f5fa", 2.2)];
  const clumps = [...boughs, [44, 52], [68, 54]].sort(([, first], [, second]) => first - second);
  const blossom = shades.map((shade, layer) =>
    clumps.map(([x, y]) =>
      times(layer === 0 ? 1 : 3, () => {
        const [size, stray] = [[18, 11, 7, 2.6][layer], [0, 6, 8, 10][layer]];
        return oval(
          x + spread(-stray, stray) - layer,
          y + spread(-stray, stray) * 0.6 - layer * 2.2,
          size,
          size * 0.8,
          shade,
        );
      }),
    ),
  );
  return [wood, blossom];
}

/** Its foot is at 36, 116. */
function bamboo(seed: number) {
  const spread = scatter(seed);
  return times(6, (cane) => {
    const [foot, lean, height] = [26 + cane * 4, (cane - 2.5) * 4 + spread(-2, 2), spread(72, 102)];
    const stem = `M0 0Q0 ${-height / 2} ${lean} ${-height}`;
    const leaves = times(9, (leaf) => {
      const [share, side] = [0.42 + leaf * 0.07, leaf % 2 ? 1 : -1];
      const blade = `q${side * 7} -8 ${side * spread(14, 20)} ${spread(0, 6)}q${-side * 8} 1 ${-side * 16} -2Z`;
      return path(
        `M${lean * share * share} ${-height * share}${blade}`,
        ["#2f6a3c", "#4c8c44", "#7cb454"][(leaf + cane) % 3],
      );
    });
    const joints = times(
      4,
      (joint) => `M${lean * (0.12 * (joint + 1)) ** 2 - 1.3} ${-height * 0.12 * (joint + 1)}h2.6`,
    );
    return moved(foot, 116 - (cane % 3) * 2, [
      stroke(stem, "#2c4c28", 4),
      stroke(stem, cane % 2 ? "#9cbc58" : "#78a448", 2.6),
      stroke(joints.join(""), "#2c4c28"),
      leaves,
    ]);
  });
}

function bush(berries: number) {
  const spread = scatter(9);
  return svg(44, 34, [
    path("M3 30Q0 6 22 4Q44 6 41 30Q22 36 3 30Z", "#2c5c38", "#1c3c28"),
    oval(20, 16, 15, 10, "#3f7c44"),
    times(14, () => oval(spread(9, 32), spread(9, 22), 2.8, 1.6, "#6ca858")),
    times(berries, () => oval(spread(8, 36), spread(11, 28), 2.2, 2.2, "#f08c2c", "#8c4414")),
  ]);
}

const cherries = (shades?: string[]) => [3, 8].map((seed) => cherry(seed, shades));

export const plants = {
  ...sheet(
    "cherry",
    112,
    112,
    Object.fromEntries(
      ["summer", "spring", "autumn", "winter"].flatMap((season) =>
        cherries(CROWNS[season]).map((tree, which): [string, Shapes[]] => [`${season}-${which + 1}`, [tree]]),
      ),
    ),
  ),
  "bamboo.svg": svg(88, 120, moved(8, 0, bamboo(5))),
  "bamboo-2.svg": svg(88, 120, moved(8, 0, bamboo(12))),
  "bush.svg": bush(0),
  "bush-ripe.svg": bush(11),
};

const TILE_SIDE = 128;

/** How far a pixel is from a spot, in a picture that is laid edge to edge. */
function apart(x: number, y: number, spot: { x: number; y: number }) {
  const wrapped = (gap: number) => Math.min(Math.abs(gap), TILE_SIDE - Math.abs(gap));
  return Math.hypot(wrapped(x - spot.x), wrapped(y - spot.y) * 1.25);
}

function flagstones() {
  const spread = scatter(4);
  const stones = times(20, (stone) => ({
    x: (stone % 4) * 32 + spread(4, 28),
    y: Math.floor(stone / 4) * 25.6 + spread(5, 20),
    shade: spread(-12, 12),
  }));
  return png(TILE_SIDE, TILE_SIDE, (x, y) => {
    const [near, next] = stones.toSorted((first, second) => apart(x, y, first) - apart(x, y, second));
    const joint = Math.min(1, (apart(x, y, next) - apart(x, y, near)) / 4) ** 2;
    const mixed = (moss: number, stone: number) => Math.round(moss + (stone + near.shade - moss) * joint);
    return [mixed(122, 184), mixed(126, 178), mixed(100, 162), 255];
  });
}

function petals() {
  const spread = scatter(7);
  const fallen = times(26, () => ({ x: spread(0, TILE_SIDE), y: spread(0, TILE_SIDE) }));
  return png(TILE_SIDE, TILE_SIDE, (x, y) => {
    const nearest = Math.min(...fallen.map((petal) => apart(x, y, petal)));
    return [250, 200, 214, 230 * Math.min(1, 3 - nearest)];
  });
}

export const grounds = {
  "flagstones.png": flagstones(),
  "petals.png": petals(),
  "bare.png": png(1, 1, () => [0, 0, 0, 0]),
};
