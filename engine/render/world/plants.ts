// The trees, stumps and bushes that are in view.
import { Sprite, type Container, type Texture } from "pixi.js";
import { type Box, contains, forEachTile, nearestTile, type Point, widened } from "../../core/geometry.ts";
import type { GroundChunk, Scene, SeenSource } from "../../scene/shapes.ts";
import { Gallery, showTexture } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { choose } from "../art/cells.ts";
import { type Plant, sourceOf, stumpOf, treeOf } from "../art/flora.ts";
import { bakedCell, textureOfCell } from "../art/looks.ts";
import type { Easel } from "./easel.ts";
import type { Moment } from "./moment.ts";

/** A crown reaches this many tiles from its trunk. */
const CROWN = 4;
/** The camera may move this many tiles before the plants are chosen again. */
const SLACK = 3;
const THIN = 0.25;

function keyOf({ x, y }: Point): number {
  return y * 0x10000 + x;
}

/** A pack's sprite keeps the size that it was drawn at. */
function createSprite({ x, y }: Point, bits: number, isSized: boolean): Sprite {
  const share = (shift: number) => ((bits >> shift) & 15) / 15;
  const sprite = new Sprite({ x: (x + (share(4) - 0.5) * 0.4) * TILE, y: (y + (share(8) - 0.5) * 0.5) * TILE });
  sprite.scale = isSized ? 1 : 0.84 + share(12) * 0.32;
  sprite.zIndex = sprite.y;
  return sprite;
}

export class Plants {
  private readonly gallery = new Gallery();
  private readonly treesByChunk = new Map<string, GroundChunk["trees"]>();
  private sprites = new Map<number, Sprite>();
  private sources: readonly SeenSource[] = [];
  private season: Scene["season"] = "spring";
  /** What the sprites were chosen for. Undefined when they must be chosen again. */
  private covered: Box | undefined;
  private alpha = 1;
  private thinned = new Set<Sprite>();
  /** Those whose sprites have frames. */
  private readonly swaying = new Map<Sprite, Plant>();
  private isNight = false;
  private haveSourcesChanged = false;

  constructor(
    private readonly standing: Container,
    private readonly easel: Easel,
  ) {}

  setTrees(chunk: string, trees: GroundChunk["trees"] | undefined): void {
    if (trees?.length !== this.treesByChunk.get(chunk)?.length) this.covered = undefined;
    if (trees) this.treesByChunk.set(chunk, trees);
    else this.treesByChunk.delete(chunk);
  }

  setSources(sources: readonly SeenSource[], season: Scene["season"]): void {
    const stumpsOf = (all: readonly SeenSource[]) => all.map(({ id, stumps }) => `${id} ${stumps.length}`).join();
    if (season !== this.season || stumpsOf(sources) !== stumpsOf(this.sources)) this.covered = undefined;
    this.sources = sources;
    this.season = season;
    this.haveSourcesChanged = true;
  }

  repaint(): void {
    for (const sprite of this.sprites.values()) sprite.destroy();
    for (const kept of [this.sprites, this.swaying, this.thinned]) kept.clear();
    this.covered = undefined;
  }

  /** `alpha` falls to 0 as the camera draws away, and the ground takes over. */
  show(view: Box, alpha: number, moment: Moment): void {
    this.refresh(moment);
    const needed = widened(view, CROWN);
    const { covered } = this;
    const isCovered =
      covered && contains(covered, needed.left, needed.top) && contains(covered, needed.right, needed.bottom);
    if (isCovered && alpha === this.alpha && moment.isNight === this.isNight) return;
    this.isNight = moment.isNight;
    this.swaying.clear();
    this.alpha = alpha;
    this.covered = widened(needed, SLACK);
    const old = this.sprites;
    this.sprites = new Map();
    if (alpha > 0) this.plantWithin(this.covered, old, moment);
    for (const sprite of old.values()) sprite.destroy();
  }

  /** The crowns that would hide whoever stands at these points are made thin. */
  seeThrough(points: readonly Point[]): void {
    const hiding = new Set<Sprite>();
    for (const { x, y } of points.map(nearestTile)) {
      forEachTile({ left: x - 2, top: y, right: x + 2, bottom: y + CROWN }, (column, row) => {
        const sprite = this.sprites.get(keyOf({ x: column, y: row }));
        if (sprite) hiding.add(sprite);
      });
    }
    for (const sprite of this.thinned) if (!hiding.has(sprite)) sprite.alpha = this.alpha;
    for (const sprite of hiding) sprite.alpha = this.alpha * THIN;
    this.thinned = hiding;
  }

  /** The sources that have filled or been picked, and whatever sways. */
  private refresh(moment: Moment): void {
    for (const source of this.haveSourcesChanged ? this.sources : []) {
      const sprite = source.form !== "grove" && this.sprites.get(keyOf(source));
      if (!sprite) continue;
      const plant = sourceOf(source, this.season);
      showTexture(sprite, this.textureOf(plant, moment) ?? sprite.texture);
      if (this.swaying.has(sprite)) this.swaying.set(sprite, plant);
    }
    this.haveSourcesChanged = false;
    for (const [sprite, plant] of this.swaying) showTexture(sprite, this.textureOf(plant, moment) ?? sprite.texture);
  }

  private plantWithin(box: Box, old: Map<number, Sprite>, moment: Moment): void {
    const stumps = new Set(this.sources.flatMap((source) => source.stumps.map(keyOf)));
    const groves = new Map(this.sources.flatMap((source) => source.trees.map((tree) => [keyOf(tree), source])));
    const place = (at: Point, plant: Plant, bits: number) => {
      const key = keyOf(at);
      const texture = this.textureOf(plant, moment);
      if (!texture) return;
      const sprite = old.get(key) ?? this.standing.addChild(createSprite(at, bits, plant.sprite !== undefined));
      old.delete(key);
      showTexture(sprite, texture);
      sprite.alpha = this.alpha;
      this.sprites.set(key, sprite);
      if (plant.sprite?.strips.some(({ cells }) => cells.length > 1)) this.swaying.set(sprite, plant);
    };
    for (const trees of this.treesByChunk.values()) {
      for (const tree of trees) {
        if (!contains(box, tree.x, tree.y)) continue;
        place(
          tree,
          stumps.has(keyOf(tree)) ? stumpOf(tree.bits) : treeOf(tree, this.season, groves.get(keyOf(tree))),
          tree.bits,
        );
      }
    }
    for (const source of this.sources) {
      if (source.form !== "grove" && contains(box, source.x, source.y))
        place(source, sourceOf(source, this.season), 0x8888 + source.id);
    }
  }

  /** What there is no time to paint is asked for again in the next frame. */
  private textureOf(plant: Plant, moment: Moment): Texture | undefined {
    const { sprite, key, seed, full, paint } = plant;
    const chosen =
      sprite &&
      choose(
        sprite,
        { footing: "outdoors", color: plant.color },
        { seed, full, seconds: moment.seconds + (seed % 97) * 0.37 },
        moment,
      );
    const texture = chosen
      ? (bakedCell(chosen) ?? this.easel.inTime(() => textureOfCell(chosen)))
      : (this.gallery.find(key) ?? this.easel.inTime(() => this.gallery.get(key, paint)));
    if (!texture) this.covered = undefined;
    return texture;
  }
}
