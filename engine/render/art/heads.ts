// A person's head, from their own record. The origin is its middle. Figures and portraits share it.
import type { Looks } from "../../scene/shapes.ts";
import { block, type Brush, curve, line, OUTLINE, oval, tone } from "./brush.ts";
import { layerOf, paintLayer } from "./layers.ts";

/** A side view looks to the right. */
export type Facing = "front" | "side" | "back";

const SKINS = ["#f8d8bc", "#f0c49c", "#e2ac80", "#c98e62", "#a56c46", "#7c4e34"];
const HAIRS = ["#e6c36a", "#c98a3c", "#b04e28", "#7a4a28", "#523220", "#2e2226"];
const CLOTHES = [
  "#b5483a",
  "#d0822e",
  "#d2b040",
  "#6c9a40",
  "#3c8a6c",
  "#3d8aa0",
  "#4468ac",
  "#7458a4",
  "#a8508a",
  "#c86a70",
  "#e4dcc4",
  "#5c6470",
];

/** Whoever is shorter than this has only a curl of hair yet. */
const BABY_BELOW = 0.5;

export function among<Item>(items: readonly Item[], feature: number): Item {
  return items[Math.floor((feature / 256) * items.length)];
}

export function colorsOf(looks: Looks) {
  const worn = looks.worn?.colors;
  return {
    skin: worn?.skin ?? among(SKINS, looks.skin),
    hair: looks.isGrey ? "#cfccc6" : (worn?.hair ?? among(HAIRS, looks.hair)),
    clothes: worn?.clothes ?? among(CLOTHES, looks.clothes),
    trousers: ["#54402e", "#3e4654", "#4a4a34"][looks.clothes % 3],
  };
}

function styleOf(looks: Looks) {
  return among(
    looks.isWoman
      ? (["long", "bun", "braids", "bob", "curls"] as const)
      : (["short", "swept", "curls", "cropped", "bob"] as const),
    looks.hairStyle,
  );
}

function paintHairBehind(brush: Brush, looks: Looks, facing: Facing, hair: string): void {
  const edge = tone(hair, -0.55);
  const shift = facing === "side" ? -2.5 : 0;
  const style = styleOf(looks);
  if (style === "long") block(brush, -10.5 + shift, -8, facing === "side" ? 14 : 21, 22, hair, [9, 9, 4, 4], edge);
  if (style === "bob")
    block(brush, -10.8 + shift / 2, -9, facing === "side" ? 16 : 21.6, 16.5, hair, [10, 10, 4, 4], edge);
  if (style === "bun") oval(brush, shift * 2.6, facing === "side" ? -8 : -11, 4.6, 4.2, hair, edge);
  if (style === "braids") {
    for (const x of facing === "side" ? [-7] : [-9.5, 9.5])
      for (const y of [12, 8.5, 5]) oval(brush, x, y, 2.3, 2.4, hair, edge);
  }
  if (style === "curls") {
    for (let curl = 0; curl <= 8; curl++)
      oval(brush, Math.cos(2.7 + curl * 0.5) * 8.6 + shift / 2, Math.sin(2.7 + curl * 0.5) * 8.4, 3.6, 3.6, hair, edge);
  }
}

function paintFringe(brush: Brush, looks: Looks, facing: Facing, hair: string): void {
  const style = styleOf(looks);
  const crown = "M-9.8 1.5C-11.5 -14 11.5 -14 9.8 1.5";
  const fringes = {
    back: "Q9 8.5 0 8.5Q-9 8.5 -9.8 1.5Z",
    side: "L9.6 -3Q4 -3 1 -5.5Q0 -1 -3 -1Q-3 4 -5 6.5Q-9.5 6 -9.8 1.5Z",
    cropped: "Q8.5 -6.5 0 -6.5Q-8.5 -6.5 -9.8 1.5Z",
    swept: "Q9 -3 6 -6Q-1 -1 -7.5 -3Q-8.5 -1 -9.8 1.5Z",
    parted: "Q7 -2 0.5 -6.5Q-6 -2 -9.8 1.5Z",
    ragged: "L7.5 -3.6L4.5 -2.8L2.5 -4.6L-1 -3L-3 -4.8L-7.5 -3Z",
  };
  const front =
    style === "cropped" || style === "swept" ? style : looks.isWoman && style !== "bob" ? "parted" : "ragged";
  curve(brush, crown + fringes[facing === "front" ? front : facing], hair, tone(hair, -0.55));
  line(brush, -5.5, -6.8, -2, -8.4, tone(hair, 0.3), 1.2);
}

function paintFace(brush: Brush, looks: Looks, facing: Facing, isAsleep: boolean): void {
  const { skin, hair } = colorsOf(looks);
  const middle = facing === "side" ? 5.6 : 0;
  if (!looks.isWoman && looks.beard > 140) {
    const chin = looks.beard > 205 ? 16 : 12;
    const beard =
      facing === "side"
        ? `M-1 1Q0 ${chin - 2} 7 ${chin - 3}Q10 7 9 4Q3 5 -1 1Z`
        : `M-9 1C-8 ${chin} 8 ${chin} 9 1Q6 5 0 3.8Q-6 5 -9 1Z`;
    curve(brush, beard, hair, tone(hair, -0.5));
  }
  for (const x of facing === "side" ? [5] : [-3.7, 3.7]) {
    oval(brush, x * (facing === "side" ? 0.6 : 1.55), 3.2, 1.9, 1.2, "#e8605040");
    if (isAsleep) line(brush, x - 1.3, 1, x + 1.3, 1, OUTLINE, 0.9);
    else {
      oval(brush, x, 0.5, 1.15, 1.6, OUTLINE);
      oval(brush, x - 0.35, -0.1, 0.4, 0.45, "#ffffff");
    }
  }
  if (facing === "front") line(brush, 0, 2.3, 0.2, 2.8, tone(skin, -0.25), 1);
  curve(brush, `M${middle - 1.7} 5.2q1.7 1.7 3.4 0q-1.7 0.6 -3.4 0Z`, "#7a3028");
}

export const LINEN = "#f4efe2";
export const SCAR = "#a8403c";

/** Their left is on the right of the picture. From the side a patch always shows, since the figure is mirrored. */
function paintFaceMarks(brush: Brush, { hurts = {} }: Looks, facing: Facing): void {
  const isSide = facing === "side";
  if (hurts.isFaceScarred) {
    const x = isSide ? 1.5 : hurts.lostEye === "left" ? -6.2 : 5;
    line(brush, x, 1.6, x + 1.6, 6, SCAR, 0.9);
    for (const along of [0.3, 0.7])
      line(brush, x + 1.6 * along - 1, 2 + 4.4 * along, x + 1.6 * along + 1, 1.2 + 4.4 * along, SCAR, 0.5);
  }
  if (!hurts.lostEye) return;
  const x = isSide ? 5 : hurts.lostEye === "left" ? 3.7 : -3.7;
  line(brush, -Math.sign(x) * 8, -4.5, Math.sign(x) * 9, 1.6, OUTLINE, 0.8);
  oval(brush, x, 0.6, 2.5, 2.3, OUTLINE);
}

function paintHat(brush: Brush, looks: Looks, facing: Facing): void {
  const cloth = tone(colorsOf(looks).clothes, -0.22);
  const edge = tone(cloth, -0.5);
  if (looks.hat === "straw") {
    oval(brush, 0, -6.6, 14, 3.6, "#e6c672", "#8a6a28");
    curve(brush, "M-7.5 -7C-8 -16 8 -16 7.5 -7Q0 -4.6 -7.5 -7Z", "#edd184", "#8a6a28");
    curve(brush, "M-7.5 -7Q0 -4.6 7.5 -7L7.3 -9Q0 -6.8 -7.3 -9Z", cloth);
  } else if (looks.hat === "cap") {
    curve(brush, "M-9.6 -5C-10 -16 10 -16 9.6 -5Z", cloth, edge);
    block(brush, -10, -7.4, facing === "side" ? 23 : 20, 3.4, tone(cloth, 0.2), 1.6, edge);
  } else if (looks.hat === "kerchief") {
    curve(brush, "M-10 -2C-11 -14.5 11 -14.5 10 -2Q0 -9.5 -10 -2Z", "#f4ecd8", "#8a7a5c");
    curve(brush, "M-9.5 -3l-4 1.5l2 3Z", "#f4ecd8", "#8a7a5c");
  } else if (looks.hat === "hood") {
    const opening = { front: "L8 7C11 -10 -11 -10 -8 7Z", side: "L10 -4Q-2 -9 -2 9Z", back: "Q0 13 -11 6Z" }[facing];
    curve(brush, `M-11 6C-14 -17 ${facing === "side" ? "11 -17 10.5 -4" : "14 -17 11 6"}${opening}`, cloth, edge);
  }
}

export function paintHead(brush: Brush, looks: Looks, facing: Facing, isAsleep = false): void {
  const { skin, hair, clothes } = colorsOf(looks);
  const edge = tone(skin, -0.55);
  const showing = { facing, states: isAsleep ? (["asleep"] as const) : [] };
  const isBaby = looks.height < BABY_BELOW;
  if (!isBaby && !layerOf(looks, "hair")) paintHairBehind(brush, looks, facing, hair);
  if (facing === "side") oval(brush, 9, 2.2, 1.5, 1.4, skin, edge);
  oval(brush, 0, 0, 9.2, 8.8, skin, edge);
  if (facing !== "back") paintFace(brush, looks, facing, isAsleep);
  paintLayer(brush, looks, "face", skin, showing);
  if (facing !== "back") paintFaceMarks(brush, looks, facing);
  if (isBaby) curve(brush, "M-3 -7.5Q-2 -13 3 -11.5Q0.5 -10.5 3 -7.5Q0 -5.5 -3 -7.5Z", hair, tone(hair, -0.55));
  else if (!paintLayer(brush, looks, "hair", hair, showing)) paintFringe(brush, looks, facing, hair);
  if (looks.hurts?.isHeadBandaged) block(brush, -9.8, -5.6, 19.6, 3.6, LINEN, 1.4, tone(LINEN, -0.45));
  else if (!isAsleep && !paintLayer(brush, looks, "hat", clothes, showing)) paintHat(brush, looks, facing);
}
