// The rest of a person, in pieces that move apart, and the things that they hold.
import type { Looks } from "../../scene/shapes.ts";
import { beam, block, type Brush, curve, DARK_WOOD, fade, line, oval, shape, STONE, tone, WOOD } from "./brush.ts";
import { colorsOf, type Facing, LINEN, paintHead, SCAR } from "./heads.ts";
import { paintLayer } from "./layers.ts";

export const LEG_LENGTH = 10;
export const TORSO_LENGTH = 14;
export const ARM_LENGTH = 10;

export function halfWidthOf(looks: Looks, facing: Facing): number {
  return (5.4 + (looks.build / 255) * 2.4) * (facing === "side" ? 0.78 : 1);
}

/** The origin is at the hips. */
export function paintTorso(brush: Brush, looks: Looks, facing: Facing): void {
  const { clothes } = colorsOf(looks);
  if (paintLayer(brush, looks, "clothes", clothes, { facing })) return;
  const half = halfWidthOf(looks, facing);
  const [flare, hem] = looks.isWoman ? [half + 2.8, 5] : [half + 0.8, 2];
  const top = -TORSO_LENGTH;
  curve(
    brush,
    `M${-half} ${top + 3}Q0 ${top - 3} ${half} ${top + 3}V-5L${flare} ${hem}Q0 ${hem + 2.5} ${-flare} ${hem}L${-half} -5Z`,
    clothes,
    tone(clothes, -0.6),
  );
  shape(
    brush,
    [
      [half * 0.4, top + 2],
      [half, top + 3],
      [half, -5],
      [flare, hem],
      [half * 0.5, hem + 1],
    ],
    "#1a142828",
  );
  line(brush, 0.6 - half, -4.4, half - 0.6, -4.4, DARK_WOOD, 1.5);
  if (looks.apron && facing !== "back") {
    const [left, width] = facing === "side" ? [half - 2.4, 3.6] : [-4, 8];
    block(brush, left, -9.5, width, hem + 9.5, looks.apron, 1.5, tone(looks.apron, -0.45));
  }
}

/** The origin is at the shoulder. */
export function paintArm(brush: Brush, looks: Looks, side: "left" | "right"): void {
  const { clothes, skin } = colorsOf(looks);
  if (looks.hurts?.lostHand === side) {
    block(brush, -2, -1.6, 4, ARM_LENGTH - 3, tone(clothes, -0.08), 2, tone(clothes, -0.6));
    return block(brush, -2, ARM_LENGTH - 5.6, 4, 3, LINEN, [0, 0, 2, 2], tone(LINEN, -0.5));
  }
  oval(brush, 0, ARM_LENGTH - 0.6, 2, 2.1, skin, tone(skin, -0.55));
  if (looks.hurts?.scarredHand === side) line(brush, -1.2, ARM_LENGTH - 1.4, 1.2, ARM_LENGTH + 0.6, SCAR, 0.7);
  if (paintLayer(brush, looks, "arms", clothes)) return;
  block(brush, -2, -1.6, 4, ARM_LENGTH - 0.6, tone(clothes, -0.08), 2, tone(clothes, -0.6));
}

/** The origin is at the hip. */
export function paintLeg(brush: Brush, looks: Looks): void {
  const { trousers } = colorsOf(looks);
  if (paintLayer(brush, looks, "legs", trousers)) return;
  block(brush, -2.1, -1, 4.2, LEG_LENGTH - 1, trousers, 1.5, tone(trousers, -0.5));
  block(brush, -2.3, LEG_LENGTH - 3.2, 5.2, 3.4, "#3a261a", 1.5);
}

/** A portrait ends at the chest, so they hold up the arm that has no hand, and lean on their stick. */
function paintHurtsInPortrait(brush: Brush, looks: Looks): void {
  const { lostHand, lameLeg } = looks.hurts ?? {};
  const across = (side: string) => (side === "left" ? 12 : -12);
  if (lameLeg) {
    const x = across(lostHand === "left" ? "right" : lostHand ? "left" : lameLeg);
    beam(brush, x, 18, x, 6, 1.8, WOOD);
    beam(brush, x - 2.2, 6, x + 2.2, 6, 1.8, DARK_WOOD);
  }
  if (!lostHand) return;
  const { clothes } = colorsOf(looks);
  block(brush, across(lostHand) - 2.2, 10, 4.4, 9, tone(clothes, -0.08), 1, tone(clothes, -0.6));
  block(brush, across(lostHand) - 2.2, 7, 4.4, 4, LINEN, [2, 2, 0, 0], tone(LINEN, -0.5));
}

/** It fills a square of 32 around the origin. */
export function paintPortrait(brush: Brush, looks: Looks): void {
  const backdrop = tone(colorsOf(looks).clothes, 0.6);
  block(brush, -15.5, -15.5, 31, 31, fade(brush, -16, 16, backdrop, tone(backdrop, -0.25)), 6);
  brush.save();
  brush.clip();
  // The young sit lower in the frame, and have narrower shoulders.
  const [size, shoulders] = [0.6 + 0.4 * looks.height, 0.6 + 0.7 * looks.height];
  brush.translate(0, 21.5);
  brush.scale(size * shoulders, size);
  paintTorso(brush, looks, "front");
  brush.scale(1 / shoulders, 1);
  brush.translate(0, -21);
  paintHead(brush, looks, "front");
  paintHurtsInPortrait(brush, looks);
  brush.restore();
  block(brush, -15.6, -15.6, 31.2, 31.2, "#00000000", 6, "#54391f90");
}

/** Each has its origin where it is held. A tool runs on in the direction of the arm. */
export const HELD_THINGS = {
  axe(brush: Brush) {
    beam(brush, 0, -3, 0, 15, 1.6, "#b98c54");
    curve(brush, "M1 10L-6 8Q-8 12.5 -6 17L1 14.5Z", "#c4ccd4", "#3c4450");
  },
  hammer(brush: Brush) {
    beam(brush, 0, -2, 0, 10, 1.6, "#b98c54");
    block(brush, -4.5, 8, 9, 5, "#8a929c", 1, "#30363e");
  },
  spear(brush: Brush) {
    beam(brush, 0, 13, 0, -17, 1.3, "#c9a468");
    curve(brush, "M0 -23L2.4 -16H-2.4Z", "#54402c", DARK_WOOD);
  },
  bow(brush: Brush) {
    line(brush, -3, -13, -3, 13, "#f0e6d0", 0.6);
    curve(brush, "M-3 -14Q8 0 -3 14Q4 0 -3 -14Z", WOOD, DARK_WOOD);
  },
  stick: (brush: Brush) => beam(brush, 0, -2.5, 0, 12.5, 1.5, WOOD),
  stone: (brush: Brush) => oval(brush, 0, 0, 2.4, 2, STONE, "#44403c"),
  bowl(brush: Brush) {
    oval(brush, 0, -1.5, 3.4, 1.8, "#c22f45");
    block(brush, -4.2, -1.4, 8.4, 4, "#b98c54", [0, 0, 4, 4], DARK_WOOD);
  },
};
