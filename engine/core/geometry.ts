// Points and boxes, in tiles. Whole coordinates are the middles of tiles.
import { leastBy } from "./extremes.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point with whole coordinates. With a class of its own, V8 keeps them inline instead of boxing two fractions. */
export class Tile implements Point {
  readonly x: number;
  readonly y: number;

  constructor(x: number, y: number) {
    this.x = x | 0;
    this.y = y | 0;
  }
}

export interface Circle extends Point {
  readonly radius: number;
}

export function nearestTile({ x, y }: Point): Point {
  return new Tile(Math.round(x), Math.round(y));
}

export function shifted(point: Point, by: Point): Point {
  return new Tile(point.x + by.x, point.y + by.y);
}

/** Those that are as near keep their order. */
export function byNearness<Item extends Point>(items: readonly Item[], to: Point): Item[] {
  return items.toSorted((first, second) => distance(first, to) - distance(second, to));
}

export function nearestOf<Item extends Point>(items: readonly Item[], to: Point): Item | undefined {
  return leastBy(items, (item) => distance(item, to));
}

/** The tile that lies so far from one point toward another. A negative way leads away from it. */
export function toward(from: Point, to: Point, tiles: number): Point {
  const share = tiles / (distance(from, to) || 1);
  return nearestTile({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
}

/** Includes all four edges. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function length(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

export function distance(from: Point, to: Point): number {
  return length(to.x - from.x, to.y - from.y);
}

/** From a point to the nearest part of the straight line between two others. */
export function distanceToLeg(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * across + (point.y - from.y) * down) / (across * across + down * down || 1);
  const share = clamp(along, 0, 1);
  return length(from.x + across * share - point.x, from.y + down * share - point.y);
}

export function boxAround({ x, y }: Point, reach: number): Box {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

export function boxBetween(from: Point, to: Point): Box {
  return {
    left: Math.min(from.x, to.x),
    top: Math.min(from.y, to.y),
    right: Math.max(from.x, to.x),
    bottom: Math.max(from.y, to.y),
  };
}

export function widened(box: Box, margin: number): Box {
  return { left: box.left - margin, top: box.top - margin, right: box.right + margin, bottom: box.bottom + margin };
}

export function middleOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function overlaps(first: Box, second: Box): boolean {
  return (
    first.left <= second.right && second.left <= first.right && first.top <= second.bottom && second.top <= first.bottom
  );
}

export function forEachTile(box: Box, visit: (x: number, y: number) => void): void {
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) visit(x, y);
  }
}

export function everyTile(box: Box, holds: (x: number, y: number) => boolean): boolean {
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) {
      if (!holds(x, y)) return false;
    }
  }
  return true;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

export const BEARINGS = { north: { x: 0, y: -1 }, south: { x: 0, y: 1 }, east: { x: 1, y: 0 }, west: { x: -1, y: 0 } };
