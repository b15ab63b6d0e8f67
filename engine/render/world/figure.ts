// The sprites of one person: a jointed figure, or a pack's picture of the whole, with what they hold and say.
import { Container, Sprite, Texture } from "pixi.js";
import type { Looks, SeenPerson } from "../../scene/shapes.ts";
import { showTexture } from "../art/bake.ts";
import { ARM_LENGTH, halfWidthOf, LEG_LENGTH, TORSO_LENGTH } from "../art/bodies.ts";
import { effect, effectLook, isEffect, loadLook } from "../art/effects.ts";
import { colorsOf } from "../art/heads.ts";
import { layerOf } from "../art/layers.ts";
import { type Look, textureOf } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import type { Easel } from "./easel.ts";
import type { Posture } from "./entities.ts";
import type { Moment } from "./moment.ts";
import { armed, limping, type Stance, stanceOf } from "./stances.ts";
import { borrowOutfit, giveBack, type Outfit, type Piece } from "./wardrobe.ts";

const SIZE = 1.12;
export const FIGURE_HEIGHT = 50;
export const STRUCK = 0xff8070;

function centred(): Sprite {
  return new Sprite({ anchor: 0.5 });
}

/** By alpha, since a change of visibility makes Pixi build the whole picture's batches again. */
function wear(sprite: Sprite, look: Look | undefined, posture: Posture, moment: Moment): void {
  sprite.alpha = Number(look !== undefined);
  if (look) showTexture(sprite, textureOf(look, posture, moment));
}

function toolLook({ looks, weapon }: SeenPerson, tool: string): Look | undefined {
  if (weapon?.look === tool) return effectLook(weapon.look, packArt.sprite(weapon.sprite));
  if (tool === "axe" || tool === "hammer") return effectLook(tool, layerOf(looks, "tool"));
  const sprite = packArt.sprite(tool);
  if (sprite) return effectLook("hammer", sprite);
  return isEffect(tool) ? effectLook(tool) : undefined;
}

function areAlike(before: Looks, now: Looks): boolean {
  return (
    (["height", "isGrey", "hat", "apron"] as const).every((part) => before[part] === now[part]) &&
    before.worn?.key === now.worn?.key &&
    JSON.stringify(before.hurts) === JSON.stringify(now.hurts)
  );
}

export class Figure {
  readonly view = new Container();
  private readonly body = new Container();
  private readonly upper = new Container();
  private readonly parts = {
    farLeg: centred(),
    nearLeg: centred(),
    farArm: centred(),
    torso: centred(),
    head: centred(),
    load: centred(),
    tool: centred(),
    nearArm: centred(),
  };
  private readonly shadow = new Sprite(effect("shadow"));
  private readonly bubble = centred();
  private readonly campfire = new Sprite({ x: 4, y: 18 });
  private readonly dot = new Sprite(effect("dot"));
  /** Only for someone whose outfit has a `figure`. */
  private whole: { readonly sprite: Sprite; readonly look: Look } | undefined;
  private outfit: Outfit | undefined;
  private worn: Looks | undefined;

  constructor(private readonly easel: Easel) {
    const { farLeg, nearLeg, farArm, torso, head, load, tool, nearArm } = this.parts;
    this.upper.addChild(farArm, torso, head, load, tool, nearArm);
    this.body.addChild(farLeg, nearLeg, this.upper);
    this.view.addChild(this.shadow, this.body, this.campfire, this.bubble, this.dot);
  }

  /** They are a dot until the easel has had time for them. People grow, go grey and take up trades. */
  dress(looks: Looks, { isFar }: Moment): void {
    if (looks !== this.worn && !(this.worn && areAlike(this.worn, looks))) this.change(looks);
    this.worn = looks;
    if (!isFar) this.outfit ??= this.easel.inTime(() => borrowOutfit(looks));
  }

  undress(): void {
    if (this.outfit) giveBack(this.outfit);
    this.outfit = undefined;
  }

  show(seen: SeenPerson, posture: Posture, moment: Moment): void {
    this.dress(seen.looks, moment);
    const isDot = moment.isFar || !this.outfit;
    this.dot.visible = isDot;
    this.body.visible = this.campfire.visible = this.shadow.visible = this.bubble.visible = !isDot;
    if (isDot) return void this.dot.scale.set(0.42 / moment.zoom);

    const { pose, seconds, isSpeaking } = posture;
    const isAsleep = pose === "sleep";
    const sound = stanceOf(pose, seconds, isSpeaking, packArt.pose(posture.poses?.[0] ?? pose));
    const stance =
      pose === "walk" && seen.looks.hurts?.lameLeg ? limping(sound, seconds, !seen.carrying && !seen.weapon) : sound;
    this.hold(seen, seen.weapon ? armed(stance, seen.weapon, moment.tick) : stance, posture, moment);
    this.body.tint = posture.isStruck ? STRUCK : 0xffffff;
    this.lieDown(seen, isAsleep);
    this.showWhole(seen, posture, moment);
    wear(this.campfire, seen.hasCampfire ? effectLook("flame") : undefined, posture, moment);
    if (seen.hasCampfire) this.campfire.scale.set(0.6, 0.6 + Math.sin(seconds * 9) * 0.06);
    const isSnoring = isAsleep && !seen.inside && !seen.isCarried && !seen.isDown;
    const bubble = isSnoring ? "snore" : isSpeaking ? seen.talk?.tone : undefined;
    wear(this.bubble, bubble && effectLook(bubble), posture, moment);
    if (bubble) this.bubble.position.set(9, (isAsleep ? -22 : this.upper.y * SIZE - 38) + Math.sin(seconds * 3));
  }

  private change(looks: Looks): void {
    this.undress();
    const color = colorsOf(looks).clothes;
    this.dot.tint = color;
    this.whole?.sprite.destroy();
    const sprite = layerOf(looks, "figure");
    this.whole = sprite && {
      sprite: this.body.addChildAt(new Sprite({ scale: 1 / SIZE }), 0),
      look: { sprite, footing: "rests", color, drawn: () => Texture.EMPTY },
    };
  }

  /** They still carry their load. In bed, the drawn head shows. */
  private showWhole({ inside }: SeenPerson, posture: Posture, moment: Moment): void {
    const { farLeg, nearLeg, farArm, torso, head, tool, nearArm } = this.parts;
    const look = posture.pose === "sleep" && inside ? undefined : this.whole?.look;
    head.alpha = Number(!look);
    if (this.whole) wear(this.whole.sprite, look, posture, moment);
    if (look) for (const part of [farLeg, nearLeg, farArm, torso, tool, nearArm]) part.alpha = 0;
  }

  private hold(seen: SeenPerson, stance: Stance, posture: Posture, moment: Moment): void {
    const { facing, mirror } = posture;
    const isAsleep = posture.pose === "sleep";
    const { farLeg, nearLeg, farArm, torso, head, load, tool, nearArm } = this.parts;

    const half = halfWidthOf(seen.looks, facing);
    const isSide = facing === "side";
    const hips = -LEG_LENGTH - stance.lift;
    const size = SIZE * seen.looks.height;
    this.body.scale.set(mirror * size, size);
    this.upper.y = hips;
    this.upper.rotation = isSide ? stance.lean : 0;
    torso.texture = this.piece(`torso ${facing}`);
    head.texture = this.piece(isAsleep ? "head asleep" : `head ${facing}`);
    head.y = -TORSO_LENGTH - 7;

    const hugsLoad =
      seen.carrying !== undefined && !stance.tool && seen.pose !== "cower" && seen.pose !== "pick" && !isAsleep;
    // The near arm holds the tools, so from the side it is whichever has a hand.
    const isLeftNear = isSide ? seen.looks.hurts?.lostHand !== "left" : facing === "front";
    const limbs = [
      [nearLeg, "leg", isSide ? 0.5 : 3, hips, stance.stride],
      [farLeg, "leg", isSide ? -0.5 : -3, hips, stance.isSeated ? stance.stride : -stance.stride],
      [
        nearArm,
        isLeftNear ? "left arm" : "right arm",
        isSide ? 0 : half + 1,
        3 - TORSO_LENGTH,
        hugsLoad ? 0.95 : stance.nearArm,
      ],
      [
        farArm,
        isLeftNear ? "right arm" : "left arm",
        isSide ? 1 : -half - 1,
        3 - TORSO_LENGTH,
        hugsLoad ? 0.95 : stance.farArm,
      ],
    ] as const;
    for (const [limb, piece, x, y, angle] of limbs) {
      limb.texture = this.piece(piece);
      limb.position.set(x, y);
      // Seen from the front, a limb that swings forward looks shorter instead.
      limb.rotation = isSide ? -angle : Math.sign(x) * Math.max(0, angle) * 0.25;
      limb.scale.y = isSide ? 1 : Math.max(0.45, 1 - Math.max(0, angle) * 0.42);
    }

    const reach = ARM_LENGTH * nearArm.scale.y;
    wear(tool, facing === "back" || !stance.tool ? undefined : toolLook(seen, stance.tool), posture, moment);
    tool.position.set(nearArm.x - Math.sin(nearArm.rotation) * reach, nearArm.y + Math.cos(nearArm.rotation) * reach);
    tool.rotation = stance.grip ?? nearArm.rotation - 0.5;
    wear(
      load,
      seen.carrying && stance.tool !== "bowl" && !isAsleep ? loadLook(seen.carrying) : undefined,
      posture,
      moment,
    );
    if (hugsLoad) load.position.set(isSide ? 9 : facing === "back" ? half + 2 : 0, -4);
    else load.position.set(-13, LEG_LENGTH - 4);
  }

  /** In bed, only the head shows above the blanket. */
  private lieDown(seen: SeenPerson, isAsleep: boolean): void {
    const isIndoors = seen.inside !== 0;
    const { farLeg, nearLeg, farArm, torso, nearArm } = this.parts;
    const isInBed = isAsleep && isIndoors;
    for (const part of [farLeg, nearLeg, farArm, torso, nearArm, this.shadow]) part.alpha = Number(!isInBed);
    this.body.rotation = isAsleep && !isIndoors ? -Math.PI / 2 : 0;
    if (isInBed) this.body.position.set(0, (LEG_LENGTH + TORSO_LENGTH + 7) * SIZE * seen.looks.height);
    else this.body.position.set(isAsleep ? 20 : 0, seen.isCarried ? -26 : isAsleep ? -5 : 0);
  }

  private piece(name: Piece): Texture {
    return this.outfit?.pieces.get(name) ?? Texture.EMPTY;
  }
}
