// How each tree, stump, boulder and source looks.
import type { Texture } from "pixi.js";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import type { GroundChunk, Scene, SeenSource } from "../../scene/shapes.ts";
import { bake } from "./bake.ts";
import { packArt } from "./pack-art.ts";
import { MOST_BERRIES, paintStump, paintTree, SHRUB_FRAME, TREE_FRAME, TREE_VARIANTS } from "./plants.ts";
import { paintSource, SOURCE_FRAME } from "./sources.ts";
import { BOULDER_FRAME, BOULDER_VARIANTS, paintBoulder } from "./wild-sites.ts";

type Season = Scene["season"];

/** The last so many of the drawn trees. */
const PINES = 4;

export interface Plant {
  readonly sprite: SpriteArt | undefined;
  readonly seed: number;
  readonly full?: number;
  readonly color?: string;
  /** Says all that its drawn art depends on. */
  readonly key: string;
  readonly paint: () => Texture;
}

/** Pines keep together in stands, with a few strays. `grove` is the source that it belongs to, if that has a sprite. */
export function treeOf(tree: GroundChunk["trees"][number], season: Season, grove?: SeenSource): Plant {
  const { x, y, bits: seed, isRock } = tree;
  if (isRock) {
    const variant = seed % BOULDER_VARIANTS;
    const paint = () => bake(BOULDER_FRAME, (brush) => paintBoulder(brush, variant, season === "winter"));
    return {
      sprite: packArt.sprite(tree.sprite) ?? packArt.fixture("boulder"),
      seed,
      key: `rock ${variant} ${season}`,
      paint,
    };
  }
  const isPine = Math.sin(x / 13 + Math.sin(y / 17) * 2) + Math.sin(y / 11) + ((seed >> 16) & 15) / 9 > 1.2;
  const variant = isPine ? TREE_VARIANTS - 1 - (seed % PINES) : seed % (TREE_VARIANTS - PINES);
  return {
    sprite:
      packArt.sprite(grove?.sprite) ?? packArt.sprite(tree.sprite) ?? packArt.fixture(isPine ? "pine" : "broadleaf"),
    seed,
    color: grove?.bears.color,
    key: `tree ${variant} ${season}`,
    paint: () => bake(TREE_FRAME, (brush) => paintTree(brush, variant, season)),
  };
}

export function stumpOf(seed: number): Plant {
  return { sprite: packArt.fixture("stump"), seed, key: "stump", paint: () => bake(SHRUB_FRAME, paintStump) };
}

export function sourceOf({ id, form, bears, fullness, sprite }: SeenSource, season: Season): Plant {
  const plenty = Math.ceil(fullness * MOST_BERRIES);
  return {
    sprite: packArt.sprite(sprite),
    seed: id,
    full: fullness,
    color: bears.color,
    key: `${form} ${bears.look} ${bears.color} ${plenty} ${season}`,
    paint: () => bake(SOURCE_FRAME, (brush) => paintSource(brush, form, { ...bears, plenty, season })),
  };
}
