// The land as nature left it: a pure function of the seed, the map and the position. It takes no id and no roll of the world's.
import { boxAround, distance, forEachTile, type Point } from "../../core/geometry.ts";
import { fractionOf, mix } from "../../core/random.ts";
import { ChunkCache } from "./chunk-cache.ts";
import { type Ground, WITH_TREE } from "./grounds.ts";

export const GROVE_RADIUS = 5;

export abstract class Landscape {
  private readonly tiles = new ChunkCache(() => (x, y) => this.tileAt(x, y));
  /** By number. */
  readonly grounds: readonly Ground[];
  /** `depth` tells no two tiles apart that are further than this from the bank. */
  readonly bankReach: number = Infinity;
  private readonly groves = new Map<string, Point[]>();

  constructor(
    private readonly seed: number,
    /** As `groundTable` gives it. */
    private readonly table: readonly Ground[],
  ) {
    this.grounds = table.slice(0, table.length - WITH_TREE);
  }

  /** Tiles from the nearest bank: positive in the water, negative on land. */
  abstract depth(x: number, y: number): number;

  /** How thickly trees grow, from 0 to 1. */
  abstract woods(x: number, y: number): number;

  /** The id of its land. */
  abstract biome(x: number, y: number): string;

  /** Bits that belong to one tile, for choosing how things there look. */
  bitsAt(x: number, y: number): number {
    return mix(mix(this.seed, x), y);
  }

  ground(x: number, y: number): Ground {
    return this.table[this.tiles.get(x, y)];
  }

  /** The same, without surveying the chunk around it. It is for tiles that lie far apart. */
  sample(x: number, y: number): Ground {
    return this.table[this.tileAt(x, y)];
  }

  /** Water stays as it is. */
  cleared({ clearsTo }: Ground): Ground {
    return this.table[clearsTo];
  }

  /** The trees that make the grove around a spot, nearest first. They are felled in this order. */
  groveAround(middle: Point): readonly Point[] {
    const key = `${middle.x},${middle.y}`;
    let grove = this.groves.get(key);
    if (!grove) {
      const trees: Point[] = [];
      forEachTile(boxAround(middle, GROVE_RADIUS), (x, y) => {
        if (this.ground(x, y).hasTree && distance(middle, { x, y }) <= GROVE_RADIUS) trees.push({ x, y });
      });
      grove = trees.sort((first, second) => distance(middle, first) - distance(middle, second));
      this.groves.set(key, grove);
    }
    return grove;
  }

  /** The number of its ground, and `WITH_TREE` more if a tree stands there. */
  protected abstract tileAt(x: number, y: number): number;

  /** One tile in each square of four may bear a tree, so that trunks keep apart. `chance` is that of the square. */
  protected bearsTree(x: number, y: number, chance: number): boolean {
    const square = this.bitsAt(x >> 1, ~(y >> 1));
    return (square & 3) === (x & 1) + 2 * (y & 1) && fractionOf(square) < chance;
  }
}
