// The land of a scenario's map: its picture where that is painted, and elsewhere its layers of noise and thresholds.
import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { Catalog } from "../../catalog/catalog.ts";
import { length } from "../../core/geometry.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { BANK_REACH, depthsIn } from "./banks.ts";
import { ChunkCache } from "./chunk-cache.ts";
import { groundTable, WITH_TREE } from "./grounds.ts";
import { Landscape } from "./landscape.ts";
import type { Area, Filling, Layer, Layout } from "./layout.ts";
import { STANDARD_WORLD } from "./settlements.ts";

/** Along each axis. */
export const MAP_MIDDLE = STANDARD_WORLD / 2;

const LAYERS = purpose("map layers");
const BENDING = purpose("map roughness");
/** The chance that a square of four tiles has a tree, in dense forest. */
const DENSEST = 0.63;
/** A depth is kept in a byte. */
const DEPTH = { zero: 128, stepsATile: 8 };
/** A picture's lines bend about once in this many times its roughness. */
const BEND_LENGTH = 10;

function noiseFor(seed: number, purposeKey: number, subject = 0): NoiseFunction2D {
  const random = streamFor(seed, purposeKey, subject);
  return createNoise2D(() => random.fraction());
}

/** It is keyed by its name, so that adding a layer leaves the others alone. `x` and `y` are from the map's middle. */
function fieldOf(seed: number, layer: Layer): (x: number, y: number) => number {
  const { name, size, octaves, strength, base, slope, peaks } = layer;
  const noise = noiseFor(seed, LAYERS, purpose(name));
  const scale = strength / (2 - 2 / (1 << octaves));
  return (x, y) => {
    let level = base + (slope.x * x + slope.y * y) / 100;
    for (let fineness = 1; fineness < 1 << octaves; fineness *= 2) {
      // Simplex noise is 0 at its origin, whatever the seed.
      const shift = 17.3 * fineness;
      level += (scale / fineness) * noise((x * fineness) / size + shift, (y * fineness) / size - 0.7 * shift);
    }
    for (const peak of peaks) level += peak.height * Math.max(0, 1 - length(x - peak.x, y - peak.y) / peak.radius);
    return level;
  };
}

export class MappedLandscape extends Landscape {
  override readonly bankReach = BANK_REACH;
  private readonly fields: ((x: number, y: number) => number)[];
  /** Of each layer at the tile in hand. NaN until an area asks. */
  private readonly levels: Float64Array;
  private readonly bend: NoiseFunction2D;
  private readonly depths = new ChunkCache((chunk) => {
    const depthAt = depthsIn(chunk, (x, y) => this.ground(x, y).isWater);
    return (x, y) => DEPTH.zero + Math.round(depthAt(x, y) * DEPTH.stepsATile);
  });

  constructor(
    seed: number,
    catalog: Catalog,
    private readonly layout: Layout,
    /** As in a painting's `entries`. */
    private readonly entryAt: (column: number, row: number) => number,
  ) {
    super(seed, groundTable(catalog, layout.grounds));
    this.fields = layout.layers.map((layer) => fieldOf(seed, layer));
    this.levels = new Float64Array(layout.layers.length);
    this.bend = noiseFor(seed, BENDING);
  }

  /** The number of the ground that roads are drawn as. */
  get road(): number | undefined {
    return this.layout.road;
  }

  depth(x: number, y: number): number {
    const depth = (this.depths.get(x, y) - DEPTH.zero) / DEPTH.stepsATile;
    return depth <= -BANK_REACH ? -Infinity : depth;
  }

  woods(x: number, y: number): number {
    return this.layout.grounds[this.filled("ground", x, y) ?? this.layout.ground].trees;
  }

  biome(x: number, y: number): string {
    return this.filled("land", x, y) ?? this.layout.land;
  }

  protected tileAt(x: number, y: number): number {
    const number = this.filled("ground", x, y) ?? this.layout.ground;
    return this.bearsTree(x, y, this.layout.grounds[number].trees * DENSEST) ? number + WITH_TREE : number;
  }

  private filled<Part extends keyof Filling>(part: Part, x: number, y: number): Filling[Part] {
    const [east, south] = [x - MAP_MIDDLE, y - MAP_MIDDLE];
    const painted = this.paintedAt(east, south)?.[part];
    if (painted !== undefined) return painted;
    this.levels.fill(NaN);
    return this.layout.areas.find((area) => area[part] !== undefined && this.fits(area, east, south))?.[part];
  }

  private fits({ where }: Area, x: number, y: number): boolean {
    const { levels } = this;
    return where.every(({ layer, above = -Infinity, below = Infinity }) => {
      if (Number.isNaN(levels[layer])) levels[layer] = this.fields[layer](x, y);
      return levels[layer] >= above && levels[layer] < below;
    });
  }

  private paintedAt(x: number, y: number): Filling | undefined {
    const { picture } = this.layout;
    if (!picture) return undefined;
    const { width, height, tilesPerPixel, roughness, repeats, palette } = picture;
    const pixelOf = (along: number, pixels: number, shift: number) => {
      const span = BEND_LENGTH * roughness + 2;
      const bent = roughness > 0 ? along + roughness * this.bend(x / span + shift, y / span - shift) : along;
      const pixel = Math.floor(bent / tilesPerPixel) + (pixels >> 1);
      return repeats ? ((pixel % pixels) + pixels) % pixels : pixel;
    };
    const [column, row] = [pixelOf(x, width, 11.3), pixelOf(y, height, 57.9)];
    if (column < 0 || row < 0 || column >= width || row >= height) return undefined;
    const entry = this.entryAt(column, row);
    return entry === 0 ? undefined : palette[entry - 1];
  }
}
