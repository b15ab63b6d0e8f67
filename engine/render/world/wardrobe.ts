// The painted pieces that figures are put together from, kept by how their wearers look.
import { Rectangle, Texture } from "pixi.js";
import type { Looks } from "../../scene/shapes.ts";
import { artEdition, bake } from "../art/bake.ts";
import { paintArm, paintLeg, paintTorso } from "../art/bodies.ts";
import { type Brush, cornersOf, within } from "../art/brush.ts";
import { paintHead } from "../art/heads.ts";
import { layerOf } from "../art/layers.ts";

/** The side of the square that each piece is painted in. */
const DRAWN_CELL = 36;
/** A pack's hat or coat may need more room. */
const LAYERED_CELL = 48;

const LAYERS_PAINTED = ["hat", "hair", "face", "clothes", "arms", "legs"] as const;

const PIECES = {
  "head front": (brush: Brush, looks: Looks) => paintHead(brush, looks, "front"),
  "head side": (brush: Brush, looks: Looks) => paintHead(brush, looks, "side"),
  "head back": (brush: Brush, looks: Looks) => paintHead(brush, looks, "back"),
  "head asleep": (brush: Brush, looks: Looks) => paintHead(brush, looks, "front", true),
  "torso front": (brush: Brush, looks: Looks) => paintTorso(brush, looks, "front"),
  "torso side": (brush: Brush, looks: Looks) => paintTorso(brush, looks, "side"),
  "torso back": (brush: Brush, looks: Looks) => paintTorso(brush, looks, "back"),
  "left arm": (brush: Brush, looks: Looks) => paintArm(brush, looks, "left"),
  "right arm": (brush: Brush, looks: Looks) => paintArm(brush, looks, "right"),
  leg: paintLeg,
};
export type Piece = keyof typeof PIECES;

export interface Outfit {
  readonly pieces: ReadonlyMap<string, Texture>;
  wearers: number;
}

/** All of one person's pieces lie side by side in one texture. */
function bakePieces(looks: Looks): Map<string, Texture> {
  const pieces = Object.entries(PIECES);
  const cell = LAYERS_PAINTED.some((layer) => layerOf(looks, layer)) ? LAYERED_CELL : DRAWN_CELL;
  const { source } = bake(
    { left: -cell / 2, top: -cell / 2, width: cell * pieces.length, height: cell },
    (brush) => {
      for (const [, paint] of pieces) {
        within(brush, cornersOf(-cell / 2, -cell / 2, cell, cell), () => paint(brush, looks));
        brush.translate(cell, 0);
      }
    },
    4,
  );
  return new Map(
    pieces.map(([name], index) => [name, new Texture({ source, frame: new Rectangle(index * cell, 0, cell, cell) })]),
  );
}

/** Kept for those who have gone out of view too, since most soon walk back in. */
const wardrobe = new Map<string, Outfit>();
const MOST_KEPT = 400;

export function borrowOutfit(looks: Looks): Outfit {
  const key = JSON.stringify([artEdition(), looks]);
  const outfit = wardrobe.get(key) ?? { pieces: bakePieces(looks), wearers: 0 };
  wardrobe.set(key, outfit);
  outfit.wearers++;
  for (const [oldKey, { pieces, wearers }] of wardrobe) {
    if (wardrobe.size <= MOST_KEPT) break;
    if (wearers > 0) continue;
    wardrobe.delete(oldKey);
    pieces.get("leg")?.source.destroy();
  }
  return outfit;
}

export function giveBack(outfit: Outfit): void {
  outfit.wearers--;
}
