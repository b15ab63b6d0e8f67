// The ground around one settlement as flat arrays, for searching. It is a cache of the terrain.
import { type Box, contains, everyTile, forEachTile, length, type Point, Tile, widened } from "../../core/geometry.ts";
import { Cost } from "../land/grounds.ts";
import { Cover, type Terrain } from "../land/terrain.ts";

export function costOf(terrain: Terrain, x: number, y: number): number {
  const cover = terrain.cover(x, y);
  const { cost } = terrain.ground(x, y);
  if (cover === Cover.built || (cost === Cost.blocked && cover !== Cover.road)) return Cost.blocked;
  // Dear and not blocked, so that whoever is caught there still has a way out.
  if (terrain.isScorching(x, y)) return Cost.scorching;
  if (cover === Cover.road) return Cost.road;
  return cover === Cover.planted ? Cost.thicket : cost;
}

export class LocalMap {
  readonly width: number;
  /** A blocked rim surrounds the bounds, so that no search needs to check an edge. */
  readonly costs: Uint8Array;
  /** Where the rim begins. */
  private readonly left: number;
  private readonly top: number;
  private areas: Uint16Array | undefined;

  constructor(
    readonly bounds: Box,
    private readonly costAt: (x: number, y: number) => number,
  ) {
    this.left = (bounds.left - 1) | 0;
    this.top = (bounds.top - 1) | 0;
    this.width = (bounds.right - bounds.left + 3) | 0;
    this.costs = this.layer(costAt);
  }

  /** One byte for each tile, laid out as `costs` is. */
  layer(valueAt: (x: number, y: number) => number): Uint8Array {
    const layer = new Uint8Array(this.width * (this.bounds.bottom - this.bounds.top + 3));
    forEachTile(this.bounds, (x, y) => {
      layer[this.tileOf({ x, y })] = valueAt(x, y);
    });
    return layer;
  }

  refresh(changed: Box): void {
    const isOpen = (x: number, y: number) => contains(this.bounds, x, y) && this.costs[this.tileOf({ x, y })] > 0;
    // A change within open ground that leaves it all open or all blocked can part nothing and join nothing.
    const wasInTheOpen = everyTile(widened(changed, 1), isOpen);
    forEachTile(changed, (x, y) => {
      if (contains(this.bounds, x, y)) this.costs[this.tileOf({ x, y })] = this.costAt(x, y);
    });
    const isAlike = everyTile(changed, (x, y) => isOpen(x, y) === isOpen(changed.left, changed.top));
    if (!wasInTheOpen || !isAlike) this.areas = undefined;
    forEachTile(changed, (x, y) => {
      if (this.areas && !isOpen(x, y)) this.areas[this.tileOf({ x, y })] = 0;
    });
  }

  tileOf({ x, y }: Point): number {
    return ((y - this.top) * this.width + x - this.left) | 0;
  }

  pointOf(tile: number): Point {
    const row = (tile / this.width) | 0;
    return new Tile(tile - row * this.width + this.left, row + this.top);
  }

  /** Answers without a search. */
  connects(from: Point, to: Point): boolean {
    if (!contains(this.bounds, from.x, from.y) || !contains(this.bounds, to.x, to.y)) return false;
    this.areas ??= labelAreas(this.costs, this.width);
    const area = this.areas[this.tileOf(from)];
    return area !== 0 && area === this.areas[this.tileOf(to)];
  }

  /** The effort of walking straight, or Infinity if the line touches a blocked tile, even at a corner. */
  lineCost(from: Point, to: Point): number {
    const across = Math.abs(to.x - from.x);
    const down = Math.abs(to.y - from.y);
    const stepAcross = Math.sign(to.x - from.x);
    const stepDown = Math.sign(to.y - from.y) * this.width;
    const end = this.tileOf(to);
    let tile = this.tileOf(from);
    let lean = across - down;
    let total = this.costs[tile];
    let tiles = 1;
    while (tile !== end) {
      if (lean === 0 && !(this.costs[tile + stepAcross] && this.costs[tile + stepDown])) return Infinity;
      const goesAcross = lean >= 0;
      const goesDown = lean <= 0;
      if (goesAcross) tile += stepAcross;
      if (goesDown) tile += stepDown;
      lean += (goesDown ? 2 * across : 0) - (goesAcross ? 2 * down : 0);
      if (this.costs[tile] === Cost.blocked) return Infinity;
      // One hot tile spoils a line, however long and easy the rest of it is.
      total += this.costs[tile] === Cost.scorching ? Cost.scorching * (across + down) : this.costs[tile];
      tiles++;
    }
    return (total / tiles) * length(across, down);
  }
}

/** Numbers each connected stretch of open tiles, from 1. Nobody cuts a corner, so tiles that meet only at one are apart. */
export function labelAreas(open: Uint8Array, width: number): Uint16Array {
  const areas = new Uint16Array(open.length);
  const sides = [-1, 1, -width, width];
  let label = 0;
  for (let first = 0; first < areas.length; first++) {
    if (areas[first] !== 0 || open[first] === 0) continue;
    areas[first] = ++label;
    const frontier = [first];
    for (let tile = frontier.pop(); tile !== undefined; tile = frontier.pop()) {
      for (const side of sides) {
        if (areas[tile + side] !== 0 || open[tile + side] === 0) continue;
        areas[tile + side] = label;
        frontier.push(tile + side);
      }
    }
  }
  return areas;
}
