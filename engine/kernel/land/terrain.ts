// Owns the map that the land was laid out by, and what people and floods have done to it. Nothing else of the land is saved.
import type { Catalog } from "../../catalog/catalog.ts";
import { CHUNK_AREA, CHUNK_SIZE, ChunkLayer, tileInChunk } from "../../core/chunk-layer.ts";
import { type Box, forEachTile } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import type { Scenario } from "../content/kinds.ts";
import { paintingOf } from "../content/maps.ts";
import type { Ground } from "./grounds.ts";
import type { Landscape } from "./landscape.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { MappedLandscape } from "./mapped-landscape.ts";
import { RiverCountry } from "./river-country.ts";
import { type WaterLevel, Waterline } from "./waterline.ts";

export const Cover = { none: 0, cleared: 1, road: 2, planted: 3, built: 4, tilled: 5, floor: 6 } as const;

const MOST_WEAR = 255;
/** A path that nobody walks loses this share of its wear in a day. */
const DAILY_REGROWTH = 0.12;

/** The key of the one layout. */
const LAYOUT = 1;

export class Terrain implements Owner {
  private natural: Landscape;
  private readonly layouts = new Records<Layout>().naming({
    grounds: { id: "grounds" },
    land: "lands",
    areas: { land: "lands" },
    picture: { palette: { land: "lands" } },
  });
  /** A byte for each pixel of a painted map. */
  private readonly painting = new ChunkLayer();
  private readonly covers = new ChunkLayer();
  private readonly footfalls = new ChunkLayer();
  private readonly blazes = new ChunkLayer();
  private readonly waterline = new Waterline();
  private readonly watchers: ((changed: Box) => void)[] = [];
  readonly stores: Stores = {
    covers: this.covers,
    wear: this.footfalls,
    blazes: this.blazes,
    layout: this.layouts,
    painting: this.painting,
    waterLevels: this.waterline.levels,
    banks: this.waterline.banks,
  };
  readonly indexes: Indexes = {
    waterline: this.waterline,
    landscape: {
      rebuild: () => this.takeUpLayout(),
      equalsRebuild: () => this.natural instanceof MappedLandscape === (this.layouts.get(LAYOUT) !== undefined),
    },
  };

  constructor(
    private readonly seed: number,
    private readonly catalog: Catalog,
  ) {
    this.natural = new RiverCountry(seed, catalog);
  }

  get landscape(): Landscape {
    return this.natural;
  }

  /** Once, before anything stands on the land. */
  layOut(scenario: Scenario): void {
    if (!scenario.map) return;
    const painting = paintingOf(this.catalog, scenario);
    if (painting && "problem" in painting) throw new RangeError(`The map of ${scenario.id} ${painting.problem}`);
    this.layouts.set(LAYOUT, layoutOf(this.catalog, scenario.map, painting));
    painting?.entries.forEach((entry, pixel) => {
      if (entry > 0) this.painting.set(pixel % painting.width, Math.floor(pixel / painting.width), entry);
    });
    this.takeUpLayout();
  }

  /** For caches. They must hear at once, or a warm cache would answer differently from a cold one. */
  onCoverChanged(watcher: (changed: Box) => void): void {
    this.watchers.push(watcher);
  }

  cover(x: number, y: number): number {
    return this.covers.get(x, y);
  }

  /** The natural ground, or what clearing or the water has made of it. A road over water is a bridge. */
  ground(x: number, y: number): Ground {
    const natural = this.natural.ground(x, y);
    const land = this.cover(x, y) === Cover.none ? natural : this.natural.cleared(natural);
    return this.waterline.touches(x, y) ? this.waterline.groundAt(this.natural, x, y, land) : land;
  }

  /** As the landscape's `depth`, where the water stands today. */
  depth(x: number, y: number, natural = this.natural.depth(x, y)): number {
    return this.waterline.touches(x, y) ? this.waterline.depthAt(this.natural, x, y, natural) : natural;
  }

  /** Whether it is under water only because the water is up. */
  isFlooded(x: number, y: number): boolean {
    const rise = this.waterline.riseAt(this.natural, x, y);
    if (rise <= 0) return false;
    const depth = this.natural.depth(x, y) + this.waterline.shiftAt(x, y);
    return depth <= 0 && depth + rise > 0;
  }

  /** In hundredths of a tile. */
  waterRise(settlement: SettlementId): number {
    return this.waterline.levels.get(settlement)?.rise ?? 0;
  }

  setWaterLevel(settlement: SettlementId, level: WaterLevel): void {
    const changesGround = Math.max(level.rise, this.waterRise(settlement)) > 0;
    this.waterline.setLevel(settlement, level);
    if (changesGround) for (const watcher of this.watchers) watcher(level);
  }

  /** For good. `shifted` is given how far a tile's bank has moved so far, and what has been left as silt is never taken again. */
  shiftBanks(box: Box, shifted: (x: number, y: number, shift: number) => number): void {
    forEachTile(box, (x, y) => {
      const before = this.waterline.shiftAt(x, y);
      const after = shifted(x, y, before);
      const isSilt = before < 0 && this.natural.ground(x, y).isWater;
      if (after !== before && !(isSilt && after > before)) this.waterline.setShift(x, y, after);
    });
    for (const watcher of this.watchers) watcher(box);
  }

  setCover(box: Box, cover: number): void {
    forEachTile(box, (x, y) => this.covers.set(x, y, cover));
    for (const watcher of this.watchers) watcher(box);
  }

  /** Whether a burning building makes it too hot to cross. */
  isScorching(x: number, y: number): boolean {
    return this.blazes.get(x, y) > 0;
  }

  /** Counts a fire that has begun, or one that has ended, since two may overlap. */
  countBlaze(box: Box, by: 1 | -1): void {
    forEachTile(box, (x, y) => this.blazes.set(x, y, this.blazes.get(x, y) + by));
    for (const watcher of this.watchers) watcher(box);
  }

  /** From 0 to 1. */
  wear(x: number, y: number): number {
    return this.footfalls.get(x, y) / MOST_WEAR;
  }

  /** Whether people or the water have changed the chunk that holds this tile, if only by walking on it. */
  isTouched(x: number, y: number): boolean {
    return this.covers.hasChunkAt(x, y) || this.waterline.touches(x, y) || this.footfalls.hasChunkAt(x, y);
  }

  tread(x: number, y: number): void {
    const chunk = this.footfalls.chunkToChange(x, y);
    const tile = tileInChunk(x, y);
    if (chunk[tile] < MOST_WEAR) chunk[tile]++;
  }

  /** A day's regrowth of grass, in every chunk that the box touches. */
  regrowGrass(box: Box): void {
    for (let y = box.top & -CHUNK_SIZE; y <= box.bottom; y += CHUNK_SIZE) {
      for (let x = box.left & -CHUNK_SIZE; x <= box.right; x += CHUNK_SIZE) {
        if (!this.footfalls.hasChunkAt(x, y)) continue;
        const chunk = this.footfalls.chunkToChange(x, y);
        for (let tile = 0; tile < CHUNK_AREA; tile++) chunk[tile] = Math.floor(chunk[tile] * (1 - DAILY_REGROWTH));
      }
    }
  }

  private takeUpLayout(): void {
    const layout = this.layouts.get(LAYOUT);
    if (layout) this.natural = new MappedLandscape(this.seed, this.catalog, layout, (x, y) => this.painting.get(x, y));
  }
}
