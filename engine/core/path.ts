// A timed walk along straight legs. The world, the scene and the renderer all place a walker with it.
import type { Point } from "./geometry.ts";

/** x, y and ticks since departure, for each corner in turn. Flat, because every walker has one. */
export type Path = readonly number[];

export const NUMBERS_PER_CORNER = 3;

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
  const last = path.length - NUMBERS_PER_CORNER;
  return { x: path[last], y: path[last + 1] };
}
