// The land of a scenario that has no map: rivers from north to south, with vales along them and wild country between.
import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { Catalog } from "../../catalog/catalog.ts";
import { clamp } from "../../core/geometry.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { RIVER_GROUNDS } from "../content/maps.ts";
import { type Blend, blendAt, landOf, wildnessAt } from "./country.ts";
import { groundTable, type Nature, WITH_TREE } from "./grounds.ts";
import { Landscape } from "./landscape.ts";

const [MEADOW, WOODS, WATER, FORD, MARSH, CRAG] = RIVER_GROUNDS.keys();

const NATURES = RIVER_GROUNDS.map((id, number): Nature => {
  const isWater = number === WATER || number === FORD;
  const isPassable = number !== WATER && number !== CRAG;
  return { id, isWater, isPassable, trees: Number(number === WOODS), clearsTo: isWater ? number : MEADOW };
});

/** Rivers run north to south, this far apart, so that neighbouring settlements each have their own. */
export const RIVER_SPACING = 300;

/** A river is waded this often, except where it runs through a vale. A ford reaches so many tiles either way. */
const FORDS = { apart: 150, reach: 2, depth: 0.3 };

const LAND = purpose("land");

export class RiverCountry extends Landscape {
  private readonly noise: NoiseFunction2D;

  constructor(seed: number, catalog: Catalog) {
    super(seed, groundTable(catalog, NATURES));
    const random = streamFor(seed, LAND);
    this.noise = createNoise2D(() => random.fraction());
  }

  /** Where the river nearest to `x` crosses the row `y`. */
  riverMiddle(x: number, y: number): number {
    const river = Math.floor(x / RIVER_SPACING);
    const bends = this.noise(river * 7.3, y / 150) * 26 + this.noise(river * 7.3 + 50, y / 42) * 6;
    return (river + 0.5) * RIVER_SPACING + bends;
  }

  depth(x: number, y: number, { marsh } = this.blend(x, y)): number {
    const fromMiddle = Math.abs(x - this.riverMiddle(x, y));
    const channel = 3.1 + this.noise(x / 60 + 90, y / 35) * 0.8 - fromMiddle;
    const river =
      channel > 0 ? Math.min(channel, FORDS.depth + 0.7 * Math.max(0, this.fromFord(x, y) - FORDS.reach)) : channel;
    // Ponds keep away from rivers, where villages stand.
    const pond = fromMiddle > 60 ? (this.noise(x / 70 - 300, y / 70) - 0.8) * 30 - Math.max(0, 80 - fromMiddle) : -99;
    const pool = marsh > 0 ? (this.noise(x / 15 + 800, y / 12) - 1.5 + marsh) * 8 - Math.max(0, 16 - fromMiddle) : -99;
    return Math.max(river, pond, pool);
  }

  blend(x: number, y: number): Blend {
    return blendAt(this.noise, x, y);
  }

  biome(x: number, y: number): string {
    return landOf(this.blend(x, y));
  }

  /** Positive on bare rock that nobody can cross. */
  cragginess(x: number, y: number, { fells } = this.blend(x, y)): number {
    return fells > 0 ? this.noise(x / 19 - 500, y / 15) - 1.52 + fells : -1;
  }

  woods(x: number, y: number, { forest, heath, marsh, fells } = this.blend(x, y)): number {
    const cover = this.noise(x / 58 + 700, y / 58) * 0.75 + this.noise(x / 17 + 400, y / 17) * 0.3;
    return clamp((cover + 0.2 + 0.55 * forest - 0.75 * (heath + fells) - 0.6 * marsh) * 3, 0, 1);
  }

  /** In rows. */
  private fromFord(x: number, y: number): number {
    const row = Math.round(y / FORDS.apart) * FORDS.apart;
    const river = Math.floor(x / RIVER_SPACING);
    if (wildnessAt((river + 0.5) * RIVER_SPACING, row) === 0) return Infinity;
    return Math.abs(y - row - (this.bitsAt(river, row) % 16));
  }

  protected tileAt(x: number, y: number): number {
    const blend = this.blend(x, y);
    const depth = this.depth(x, y, blend);
    if (depth > 0) {
      const isRiver = Math.abs(x - this.riverMiddle(x, y)) < 5;
      return isRiver && this.fromFord(x, y) <= FORDS.reach ? FORD : WATER;
    }
    if (depth < -6 && this.cragginess(x, y, blend) > 0) return CRAG;
    const woods = this.woods(x, y, blend);
    const dry = woods > 0.35 ? WOODS : MEADOW;
    if (depth < -2 && this.bearsTree(x, y, 0.012 + woods * 0.62)) return dry + WITH_TREE;
    return blend.marsh > 0.5 ? MARSH : dry;
  }
}
