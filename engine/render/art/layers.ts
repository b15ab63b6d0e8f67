// The parts of a person that a pack's sprites stand for.
import type { Layer } from "../../kernel/content/art-schema.ts";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import type { Looks } from "../../scene/shapes.ts";
import type { Brush } from "./brush.ts";
import { choose, paintCell } from "./cells.ts";
import { packArt } from "./pack-art.ts";
import type { Showing } from "./variants.ts";

export function layerOf({ worn, hat }: Looks, layer: Layer): SpriteArt | undefined {
  return packArt.sprite(worn?.layers[layer]) ?? (layer === "hat" && worn ? packArt.sprite(hat) : undefined);
}

/** Returns false if they have no sprite for it, and it is still to be drawn. */
export function paintLayer(brush: Brush, looks: Looks, layer: Layer, color: string, showing: Showing = {}): boolean {
  const sprite = layerOf(looks, layer);
  if (!sprite) return false;
  const around = { seasons: looks.worn?.seasons ?? [], isNight: false };
  const chosen = choose(sprite, { footing: "loose", color }, { ...showing, seed: looks.build }, around);
  // Glasses do not show through the back of a head.
  if (layer !== "face" || showing.facing !== "back" || chosen.strip.when.facing) paintCell(brush, chosen);
  return true;
}
