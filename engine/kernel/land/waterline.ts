// Where the water's edge has moved from where nature left it. No change here ever blocks a tile, so none can strand anyone.
import { CHUNK_SIZE, ChunkLayer } from "../../core/chunk-layer.ts";
import { type Box, clamp } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { fractionOf } from "../../core/random.ts";
import { Records } from "../../core/records.ts";
import type { DerivedIndex } from "../../core/store.ts";
import { Cost, type Ground } from "./grounds.ts";
import type { Landscape } from "./landscape.ts";

/** The water within a box stands so many hundredths of a tile further up its banks, or further down. */
export interface WaterLevel extends Box {
  readonly rise: number;
}

/** A bank's shift is kept in these parts of a tile, as a signed byte. */
const PARTS = 16;
/** A rise fades to nothing over so many tiles at the edges of its box. */
const TAPER = 24;
/** The lie of the land changes over so many rows, and keeps a rise from as little as this share of its reach. */
const LIE = { rows: 14, least: 0.72 };

/** From 0 to 1, changing smoothly from row to row. Each `salt` gives another. */
export function waveAt(landscape: Landscape, salt: number, y: number, rows: number): number {
  const knot = Math.floor(y / rows);
  const along = y / rows - knot;
  const [before, after] = [knot, knot + 1].map((each) => fractionOf(landscape.bitsAt(salt, each)));
  return before + (after - before) * along * along * (3 - 2 * along);
}

export class Waterline implements DerivedIndex {
  readonly levels = new Records<WaterLevel, SettlementId>();
  readonly banks = new ChunkLayer();
  private standing: readonly WaterLevel[] = [];

  /** Whether the water there has ever moved, or may be about to. */
  touches(x: number, y: number): boolean {
    return this.banks.hasChunkAt(x, y);
  }

  setLevel(settlement: SettlementId, level: WaterLevel): void {
    if (level.rise === 0) this.levels.delete(settlement);
    else this.levels.set(settlement, level);
    this.rebuild();
    // The chunks are kept when the water has gone, so that whoever draws them knows to look again.
    for (let y = level.top & -CHUNK_SIZE; y <= level.bottom; y += CHUNK_SIZE)
      for (let x = level.left & -CHUNK_SIZE; x <= level.right; x += CHUNK_SIZE) this.banks.chunkToChange(x, y);
  }

  /** In tiles of depth: positive where the bank has been cut away, and negative where silt has been left. */
  shiftAt(x: number, y: number): number {
    return ((this.banks.get(x, y) << 24) >> 24) / PARTS;
  }

  setShift(x: number, y: number, tiles: number): void {
    this.banks.set(x, y, clamp(Math.round(tiles * PARTS), -127, 127) & 0xff);
  }

  /** In tiles of depth. */
  riseAt(landscape: Landscape, x: number, y: number): number {
    let rise = 0;
    for (const { left, top, right, bottom, rise: most } of this.standing) {
      const inside = Math.min(x - left, right - x, y - top, bottom - y);
      if (inside <= 0) continue;
      const lie = most < 0 ? 1 : LIE.least + (1 - LIE.least) * waveAt(landscape, 0, y, LIE.rows);
      rise += (most / 100) * Math.min(1, inside / TAPER) * lie;
    }
    return Math.min(rise, landscape.bankReach - 1);
  }

  /** Whatever the water takes can be waded. What low water lays bare is soft mud, and cannot. */
  groundAt(landscape: Landscape, x: number, y: number, natural: Ground): Ground {
    const [shift, rise] = [this.shiftAt(x, y), Math.max(0, this.riseAt(landscape, x, y))];
    if (shift === 0 && rise === 0) return natural;
    const depth = landscape.depth(x, y) + shift;
    if (natural.isWater ? depth > 0 : !natural.isPassable) return natural;
    if (depth + rise > 0) return shallowsOf(landscape, natural.hasTree && depth <= 0);
    return natural.isWater ? (landscape.grounds.find(({ isBuildable }) => isBuildable) ?? natural) : natural;
  }

  /** As it is drawn, given the landscape's own. Water that lies over land stays shallow. */
  depthAt(landscape: Landscape, x: number, y: number, natural: number): number {
    const [bed, rise] = [natural + this.shiftAt(x, y), this.riseAt(landscape, x, y)];
    const depth = bed + rise;
    if (natural > 0 && bed > 0) return bed + Math.min(rise, 0.7);
    return depth > 0 ? Math.min(depth, 0.35 + depth / 25) : depth;
  }

  rebuild(): void {
    this.standing = this.levels.ids().map((id) => this.levels.require(id));
  }

  equalsRebuild(): boolean {
    const ids = this.levels.ids();
    return ids.length === this.standing.length && ids.every((id, at) => this.levels.get(id) === this.standing[at]);
  }
}

/** A ford, or the same made of whatever water the land has. */
function shallowsOf({ grounds }: Landscape, hasTree: boolean): Ground {
  const ford = grounds.find(({ isWater, isPassable }) => isWater && isPassable);
  if (ford && !hasTree) return ford;
  const water = ford ?? grounds.find(({ isWater }) => isWater) ?? grounds[0];
  return { ...water, hasTree, isPassable: true, cost: Cost.thicket };
}
