// How a body is held in each pose. Angles are radians; a limb hangs at 0 and swings forward as it grows.
import { clamp } from "../../core/geometry.ts";
import type { PoseKind } from "../../kernel/content/kinds.ts";
import type { Pose } from "../../kernel/content/terms.ts";
import type { SeenPerson } from "../../scene/shapes.ts";

export interface Stance {
  readonly nearArm: number;
  readonly farArm: number;
  /** The near leg. The far one mirrors it, unless they sit. */
  readonly stride: number;
  readonly lean: number;
  /** How far the hips are above where they stand at rest. */
  readonly lift: number;
  readonly isSeated: boolean;
  /** One of the drawn things that are held, or a sprite. */
  readonly tool?: string;
  /** The tool's own angle, if it does not follow the arm. */
  readonly grip?: number;
}

const AT_EASE: Stance = { nearArm: 0.08, farArm: -0.08, stride: 0, lean: 0, lift: 0, isSeated: false };
const SEATED: Stance = { ...AT_EASE, nearArm: 0.6, farArm: 0.5, stride: 1.35, lift: -7, isSeated: true };

/** Rises slowly from 0 to 1, and comes down fast. */
function swing(beats: number): number {
  const beat = beats % 1;
  return beat < 0.75 ? Math.sin((beat / 0.75) * (Math.PI / 2)) : 1 - (beat - 0.75) / 0.25;
}

const STANCES: Record<Pose, (seconds: number) => Stance> = {
  stand: (seconds) => ({ ...AT_EASE, lift: Math.sin(seconds * 2) * 0.3 }),
  gaze: (seconds) => ({ ...AT_EASE, nearArm: Math.sin(seconds * 0.7) > 0.3 ? 2.5 : 0.08, lean: -0.04 }),
  walk(seconds) {
    const pace = Math.sin(seconds * 11);
    return {
      ...AT_EASE,
      nearArm: -pace * 0.7,
      farArm: pace * 0.7,
      stride: pace * 0.65,
      lean: 0.06,
      lift: Math.abs(pace) * -1.2 + 0.8,
    };
  },
  sit: (seconds) => ({ ...SEATED, lift: SEATED.lift + Math.sin(seconds * 1.6) * 0.3 }),
  sleep: () => AT_EASE,
  eat: (seconds) => ({ ...SEATED, nearArm: 1.6 + Math.sin(seconds * 4) * 0.55, farArm: 1.1, tool: "bowl", grip: 0 }),
  pick: (seconds) => ({
    ...AT_EASE,
    nearArm: 1.4 + Math.sin(seconds * 5) * 0.45,
    farArm: 1.3 - Math.sin(seconds * 5) * 0.45,
    lean: 0.3,
    lift: -1.5,
    stride: 0.2,
  }),
  chop(seconds) {
    const raised = swing(seconds * 1.1);
    return {
      ...AT_EASE,
      nearArm: 1.2 + raised * 2,
      farArm: 1.1 + raised * 1.9,
      lean: 0.22 - raised * 0.34,
      stride: 0.3,
      tool: "axe",
    };
  },
  hammer: (seconds) => ({
    ...AT_EASE,
    nearArm: 1.4 + swing(seconds * 2.2) * 1.4,
    farArm: 1.2,
    lean: 0.12,
    stride: 0.2,
    tool: "hammer",
  }),
  strike: () => ({ ...AT_EASE, nearArm: 1.55, farArm: 1.3, stride: 0.45 }),
  cower: (seconds) => ({
    ...AT_EASE,
    nearArm: 2.7,
    farArm: 2.6,
    lean: 0.35 + Math.sin(seconds * 30) * 0.03,
    lift: -4,
    stride: 0.5,
  }),
  reach: (seconds) => ({ ...AT_EASE, nearArm: 1.5 + Math.sin(seconds * 4) * 0.25, farArm: 1.4, lean: 0.18 }),
};

/** The last so many ticks before a blow lands are the blow itself. */
const THRUST = 6;

/** A weapon is carried upright. For a blow it is drawn back, and comes forward as it lands. */
export function armed(stance: Stance, { look, landsAt }: NonNullable<SeenPerson["weapon"]>, tick: number): Stance {
  if (landsAt === undefined) return stance.tool ? stance : { ...stance, nearArm: 0.7, tool: look, grip: 0 };
  const thrust = clamp(1 - (landsAt - tick) / THRUST, 0, 1);
  if (look === "bow") return { ...stance, farArm: thrust > 0 ? 0.8 : 1.5, tool: look, grip: 0 };
  return {
    ...stance,
    nearArm: look === "spear" ? 0.3 + thrust * 1.3 : 3.2 - thrust * 1.8,
    lean: thrust * 0.45 - 0.12,
    tool: look,
    grip: Math.PI / 2 - thrust * 0.3,
  };
}

const DEGREE = Math.PI / 180;

/** It eases from each frame to the next. */
function inFrames(
  usual: Stance,
  { frames, seconds: round, tool = frames ? undefined : usual.tool }: PoseKind,
  seconds: number,
): Stance {
  if (!frames) return { ...usual, tool };
  const position = ((seconds / round) % 1) * frames.length;
  const [from, to] = [frames[Math.floor(position)], frames[(Math.floor(position) + 1) % frames.length]];
  const share = (1 - Math.cos(Math.PI * (position % 1))) / 2;
  const between = (first: number, second: number) => first + (second - first) * share;
  return {
    nearArm: DEGREE * between(from.near_arm, to.near_arm),
    farArm: DEGREE * between(from.far_arm, to.far_arm),
    stride: DEGREE * between(from.stride, to.stride),
    lean: DEGREE * between(from.lean, to.lean),
    lift: between(from.lift, to.lift),
    isSeated: usual.isSeated,
    tool,
    grip: from.grip === undefined ? undefined : -DEGREE * between(from.grip, to.grip ?? from.grip),
  };
}

/** `own` is what the content says of the pose, if it says anything. */
export function stanceOf(pose: Pose, seconds: number, isSpeaking: boolean, own?: PoseKind): Stance {
  const stance = own ? inFrames(STANCES[pose](seconds), own, seconds) : STANCES[pose](seconds);
  return isSpeaking ? { ...stance, nearArm: 1.1 + Math.sin(seconds * 6) * 0.45 } : stance;
}

/** A walk with one long step and one short, dipping on the bad leg. With a hand free, they lean on a stick. */
export function limping(walk: Stance, seconds: number, hasStick: boolean): Stance {
  const pace = Math.sin(seconds * 7);
  const dip = Math.max(0, -pace);
  const gait = {
    ...walk,
    farArm: pace * 0.4,
    stride: pace * (pace > 0 ? 0.6 : 0.22),
    lean: 0.08 + 0.2 * dip,
    lift: 0.4 - 2.6 * dip,
  };
  return hasStick ? { ...gait, nearArm: 0.55 - pace * 0.15, tool: "stick", grip: -pace * 0.15 } : gait;
}
