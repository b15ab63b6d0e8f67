// The systems that say how each person and animal is held in this frame, once it is known where they are.
import { query } from "bitecs";
import { clamp } from "../../core/geometry.ts";
import type { SpriteState } from "../../core/sprite-states.ts";
import type { Pose } from "../../kernel/content/terms.ts";
import type { SeenPerson } from "../../scene/shapes.ts";
import { packArt } from "../art/pack-art.ts";
import { Animal, Beast, Heading, Person, Place, Posed, type Stage } from "./entities.ts";
import type { Moment } from "./moment.ts";

/** In ticks: how long a lunge and a flinch show. */
const LUNGE = 9;
const FLINCH = 7;
const SECONDS_PER_TURN_TO_SPEAK = 1.4;
const POSES_SEEN_FROM_THE_SIDE = new Set<Pose>(["chop", "hammer", "pick", "strike", "cower"]);

/** A sprite that has no variant for the first makes do with the next. */
const STATES = {
  walking: ["walking"],
  running: ["running", "walking"],
  grazing: ["grazing"],
  fighting: ["fighting"],
  dead: ["dead"],
  asleep: ["asleep"],
} as const satisfies Record<string, readonly SpriteState[]>;

/** Sorting the picture is dear, so the order changes only every few pixels. */
function depthAt(y: number, step = 6): number {
  return Math.round(y / step) * step;
}

function poseNow({ pose, talk }: SeenPerson, isWalking: boolean): Pose {
  if (pose === "walk") return isWalking ? "walk" : "stand";
  return talk && pose !== "sit" && pose !== "eat" ? "stand" : pose;
}

export function posePeople({ world }: Stage, { tick, seconds }: Moment): void {
  const isLeadersTurn = Math.floor(seconds / SECONDS_PER_TURN_TO_SPEAK) % 2 === 0;
  for (const entity of query(world, [Person])) {
    const seen = Person[entity];
    const posture = Posed[entity];
    const across = Heading.across[entity];
    const down = Heading.down[entity];
    // Everyone keeps a little to their own side, so that two on one path do not merge.
    Place.x[entity] += ((seen.id * 7) % 11) - 5;
    Place.y[entity] += (seen.id * 5) % 9;
    Place.depth[entity] = depthAt(Place.y[entity]) + (seen.isCarried ? 15 : 3);
    const pose = poseNow(seen, Heading.isMoving[entity]);
    const own = pose === seen.pose && !seen.talk ? seen.shownAs : undefined;
    if (across !== 0 || down !== 0) {
      const isSideways =
        Math.abs(across) >= Math.abs(down) * 0.6 || (POSES_SEEN_FROM_THE_SIDE.has(seen.pose) && !seen.talk);
      posture.facing = isSideways ? "side" : down > 0 ? "front" : "back";
      posture.mirror = across < 0 && isSideways ? -1 : 1;
    }
    // A pack's frames swing the limbs forward, which shows best from the side.
    if (own !== undefined && packArt.pose(own)?.frames) posture.facing = "side";
    if (pose === "sleep") posture.facing = "front";
    if (posture.poses?.[0] !== (own ?? pose) || posture.pose !== pose) posture.poses = own ? [own, pose] : [pose];
    posture.pose = pose;
    posture.states = pose === "walk" ? STATES.walking : pose === "sleep" ? STATES.asleep : undefined;
    posture.seconds = seconds + seen.id * 0.83;
    posture.isSpeaking = seen.talk?.leads === isLeadersTurn;
    posture.isStruck = tick - seen.hurtAt < FLINCH;
  }
}

export function poseBeasts({ world }: Stage, { tick, seconds }: Moment): void {
  for (const entity of query(world, [Beast])) {
    const { id, mode, struckAt, hurtAt } = Beast[entity];
    const posture = Posed[entity];
    const isMoving = Heading.isMoving[entity];
    const isRunning = isMoving && mode !== "roaming";
    const beat = Math.sin(seconds * (mode === "roaming" ? 6 : 16) + id);
    posture.mirror = Math.sign(Heading.across[entity]) || posture.mirror;
    posture.facing = "side";
    posture.seconds = seconds + id * 0.83;
    posture.isStruck = tick - hurtAt < FLINCH;
    posture.stride = isMoving ? (beat > 0 ? 1 : -1) : 0;
    posture.isHeadDown = mode === "roaming" ? !isMoving && Math.sin(seconds / 2 + id) > -0.3 : mode !== "fleeing";
    if (mode === "dead") posture.states = STATES.dead;
    else if (isMoving) posture.states = isRunning ? STATES.running : STATES.walking;
    else if (mode === "fighting") posture.states = STATES.fighting;
    else posture.states = mode === "roaming" && posture.isHeadDown ? STATES.grazing : undefined;
    Place.depth[entity] = depthAt(Place.y[entity]) + (mode === "dead" ? -12 : 2);
    Place.x[entity] += Math.sin(Math.PI * clamp((tick - struckAt) / LUNGE, 0, 1)) * 14 * posture.mirror;
    if (isRunning) Place.y[entity] -= Math.abs(beat) * 4;
  }
}

export function poseAnimals({ world }: Stage, { seconds }: Moment): void {
  for (const entity of query(world, [Animal])) {
    const { id } = Animal[entity];
    const posture = Posed[entity];
    const isMoving = Heading.isMoving[entity];
    posture.mirror = Heading.across[entity] < 0 ? -1 : 1;
    posture.facing = "side";
    posture.seconds = seconds + id * 0.83;
    posture.isHeadDown = !isMoving && Math.sin(seconds + id) > -0.5;
    posture.states = isMoving ? STATES.walking : posture.isHeadDown ? STATES.grazing : undefined;
    Place.depth[entity] = depthAt(Place.y[entity], 12);
    if (isMoving) Place.y[entity] -= Math.abs(Math.sin(seconds * 7)) * 1.5;
  }
}
