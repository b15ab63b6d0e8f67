// A timed walk along straight legs. The world, the scene and the renderer all place a walker with it.
import { type Point, Tile } from "./geometry.ts";

/** x, y and ticks since departure, for each corner in turn. Flat, because every walker has one. */
export type Path = readonly number[];

export const NUMBERS_PER_CORNER = 3;

/** Room for so many corners, to fill with `setCorner`. */
export function pathOf(corners: number): number[] {
  return new Array<number>(corners * NUMBERS_PER_CORNER);
}

export function setCorner(path: number[], corner: number, { x, y }: Point, ticks: number): void {
  path[corner * NUMBERS_PER_CORNER] = x;
  path[corner * NUMBERS_PER_CORNER + 1] = y;
  path[corner * NUMBERS_PER_CORNER + 2] = ticks;
}

export function straightPath(from: Point, to: Point, ticks: number): Path {
  const path = pathOf(2);
  setCorner(path, 0, from, 0);
  setCorner(path, 1, to, ticks);
  return path;
}

/** The same way, walked so many times as fast. */
export function atPace(path: Path, pace: number): Path {
  if (pace === 1) return path;
  let ticks = -1;
  return path.map((value, at) =>
    at % NUMBERS_PER_CORNER < 2 ? value : (ticks = Math.max(ticks + 1, Math.round(value / pace))),
  );
}

/** One after another, where each begins at the end of the last. */
export function joined(paths: readonly Path[]): Path {
  const whole = [...paths[0]];
  for (const path of paths.slice(1)) {
    const begun = durationOf(whole);
    whole.push(
      ...path.slice(NUMBERS_PER_CORNER).map((value, at) => (at % NUMBERS_PER_CORNER < 2 ? value : begun + value)),
    );
  }
  return whole;
}

export function durationOf(path: Path): number {
  return path[path.length - 1];
}

export function cornersOf(path: Path): Point[] {
  const corners: Point[] = [];
  for (let at = 0; at < path.length; at += NUMBERS_PER_CORNER) corners.push({ x: path[at], y: path[at + 1] });
  return corners;
}

export function pointOnPath(path: Path, elapsed: number): Point {
  for (let to = NUMBERS_PER_CORNER; to < path.length; to += NUMBERS_PER_CORNER) {
    if (elapsed >= path[to + 2]) continue;
    const from = to - NUMBERS_PER_CORNER;
    const share = Math.max(0, (elapsed - path[from + 2]) / (path[to + 2] - path[from + 2]));
    return {
      x: path[from] + (path[to] - path[from]) * share,
      y: path[from + 1] + (path[to + 1] - path[from + 1]) * share,
    };
  }
  return endOf(path);
}

export function endOf(path: Path): Point {
  const last = path.length - NUMBERS_PER_CORNER;
  return new Tile(path[last], path[last + 1]);
}
