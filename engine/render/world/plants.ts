// The trees, stumps and bushes that are in view.
import { Sprite, type Container, type Texture } from "pixi.js";
import { type Box, contains, forEachTile, nearestTile, type Point, widened } from "../../core/geometry.ts";
import type { GroundChunk, Scene, SeenSource } from "../../scene/shapes.ts";
import { bake, Gallery } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { MOST_BERRIES, paintStump, paintTree, SHRUB_FRAME, TREE_FRAME, TREE_VARIANTS } from "../art/plants.ts";
import { paintSource, SOURCE_FRAME } from "../art/sources.ts";
import { BOULDER_FRAME, BOULDER_VARIANTS, paintBoulder } from "../art/wild-sites.ts";
import type { Easel } from "./easel.ts";

/** A crown reaches this many tiles from its trunk. */
const CROWN = 4;
/** The camera may move this many tiles before the plants are chosen again. */
const SLACK = 3;
const THIN = 0.25;

function keyOf({ x, y }: Point): number {
  return y * 0x10000 + x;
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
    for (const source of sources) {
      const sprite = source.form !== "grove" && this.sprites.get(keyOf(source));
      if (sprite) sprite.texture = this.source(source) ?? sprite.texture;
    }
  }

  /** `alpha` falls to 0 as the camera draws away, and the ground takes over. */
  show(view: Box, alpha: number): void {
    const needed = widened(view, CROWN);
    const { covered } = this;
    const isCovered =
      covered && contains(covered, needed.left, needed.top) && contains(covered, needed.right, needed.bottom);
    if (isCovered && alpha === this.alpha) return;
    this.alpha = alpha;
    this.covered = widened(needed, SLACK);
    const old = this.sprites;
    this.sprites = new Map();
    if (alpha > 0) this.plantWithin(this.covered, old);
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

  private plantWithin(box: Box, old: Map<number, Sprite>): void {
    const stumps = new Set(this.sources.flatMap((source) => source.stumps.map(keyOf)));
    const place = (at: Point, texture: Texture | undefined, bits: number) => {
      if (!texture) return;
      const key = keyOf(at);
      const sprite = old.get(key) ?? this.standing.addChild(this.createSprite(at, texture, bits));
      old.delete(key);
      sprite.texture = texture;
      sprite.anchor = texture.defaultAnchor ?? 0;
      sprite.alpha = this.alpha;
      this.sprites.set(key, sprite);
    };
    for (const trees of this.treesByChunk.values()) {
      for (const tree of trees) {
        if (contains(box, tree.x, tree.y))
          place(tree, stumps.has(keyOf(tree)) ? this.stump() : this.tree(tree), tree.bits);
      }
    }
    for (const source of this.sources) {
      if (source.form !== "grove" && contains(box, source.x, source.y))
        place(source, this.source(source), 0x8888 + source.id);
    }
  }

  private createSprite({ x, y }: Point, texture: Texture, bits: number): Sprite {
    const share = (shift: number) => ((bits >> shift) & 15) / 15;
    const sprite = new Sprite({
      texture,
      x: (x + (share(4) - 0.5) * 0.4) * TILE,
      y: (y + (share(8) - 0.5) * 0.5) * TILE,
    });
    sprite.scale = 0.84 + share(12) * 0.32;
    sprite.zIndex = sprite.y;
    return sprite;
  }

  /** What there is no time to paint is asked for again in the next frame. */
  private picture(key: string, make: () => Texture): Texture | undefined {
    const texture = this.gallery.find(key) ?? this.easel.inTime(() => this.gallery.get(key, make));
    if (!texture) this.covered = undefined;
    return texture;
  }

  /** Pines keep together in stands, with a few strays. */
  private tree({ x, y, bits, isRock }: GroundChunk["trees"][number]): Texture | undefined {
    if (isRock)
      return this.picture(`rock ${bits % BOULDER_VARIANTS} ${this.season}`, () =>
        bake(BOULDER_FRAME, (brush) => paintBoulder(brush, bits % BOULDER_VARIANTS, this.season === "winter")),
      );
    const piny = Math.sin(x / 13 + Math.sin(y / 17) * 2) + Math.sin(y / 11) + ((bits >> 16) & 15) / 9;
    const variant = piny > 1.2 ? TREE_VARIANTS - 1 - (bits % 4) : bits % (TREE_VARIANTS - 4);
    return this.picture(`tree ${variant} ${this.season}`, () =>
      bake(TREE_FRAME, (brush) => paintTree(brush, variant, this.season)),
    );
  }

  private stump(): Texture {
    return this.gallery.get("stump", () => bake(SHRUB_FRAME, paintStump));
  }

  private source({ form, bears, fullness }: SeenSource): Texture | undefined {
    const plenty = Math.ceil(fullness * MOST_BERRIES);
    return this.picture(`${form} ${bears.look} ${bears.color} ${plenty} ${this.season}`, () =>
      bake(SOURCE_FRAME, (brush) => paintSource(brush, form, { ...bears, plenty, season: this.season })),
    );
  }
}
