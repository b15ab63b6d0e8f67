// The systems that say where each entity is in this frame.
import { query } from "bitecs";
import type { Point } from "../../core/geometry.ts";
import { pointOnPath } from "../../core/path.ts";
import { fractionOf, mix } from "../../core/random.ts";
import type { SeenAnimal } from "../../scene/shapes.ts";
import { TILE } from "../art/brush.ts";
import {
  Animal,
  Course,
  Heading,
  Person,
  Place,
  Placed,
  Posed,
  Puff,
  PulledBy,
  type Stage,
  ThrownBy,
} from "./entities.ts";
import type { Moment } from "./moment.ts";

/** In ticks: how far ahead a walker looks, and how long a missile is in the air. */
const AHEAD = 2;
const FLIGHT = 6;
/** In units of the art: how far behind its leader a follower keeps, and how much further it may lag. */
const HEEL = 26;
const LEASH = 40;
/** It closes two thirds of a gap in one over this many seconds. */
const KEENNESS = 5;
const SECONDS_PER_SPOT = 14;
/** Of that time. The rest is for grazing. */
const WALKING = 0.25;

export function walk({ world }: Stage, { tick }: Moment): void {
  for (const entity of query(world, [Course])) {
    const path = Course.path[entity];
    const elapsed = tick - Course.departedAt[entity];
    const at = path ? pointOnPath(path, elapsed) : Course.at[entity];
    const next = path ? pointOnPath(path, elapsed + AHEAD) : at;
    const isMoving = at.x !== next.x || at.y !== next.y;
    const toward = isMoving ? next : (Course.toward[entity] ?? at);
    Place.x[entity] = at.x * TILE;
    Place.y[entity] = at.y * TILE;
    Heading.across[entity] = toward.x - at.x;
    Heading.down[entity] = toward.y - at.y;
    Heading.isMoving[entity] = isMoving;
  }
}

function spotOf({ id, range: { left, top, right, bottom } }: SeenAnimal, turn: number): Point {
  const bits = mix(id, turn);
  return {
    x: (left + (right - left) * fractionOf(bits)) * TILE,
    y: (top + (bottom - top) * fractionOf(mix(bits, 1))) * TILE,
  };
}

/** A kept animal goes from spot to spot by the clock alone. */
export function amble({ world }: Stage, { seconds }: Moment): void {
  for (const entity of query(world, [Animal])) {
    const seen = Animal[entity];
    const time = seconds / SECONDS_PER_SPOT + seen.id * 0.37;
    const [from, to] = [spotOf(seen, Math.floor(time)), spotOf(seen, Math.floor(time) + 1)];
    const share = Math.min(1, (time % 1) / WALKING);
    Place.x[entity] = from.x + (to.x - from.x) * share;
    Place.y[entity] = from.y + (to.y - from.y) * share;
    Heading.across[entity] = to.x - from.x;
    Heading.down[entity] = to.y - from.y;
    Heading.isMoving[entity] = share < 1;
  }
}

/** It follows the posing of people, since a cart is behind whichever way they are turned. */
export function pull({ world }: Stage, { seconds, isFar }: Moment): void {
  for (const entity of query(world, [PulledBy])) {
    const puller = PulledBy[entity];
    const { mirror, states } = Posed[puller];
    Place.x[entity] = Place.x[puller] - 36 * mirror;
    Place.y[entity] = Place.y[puller] - 20;
    Place.depth[entity] = Place.depth[puller] + 1;
    Place.isHidden[entity] = isFar || Place.isHidden[puller];
    Object.assign(Posed[entity], { mirror, states, seconds });
  }
}

/** It follows the sheltering of people, and so waits out of sight while its leader is indoors. */
export function keepAtHeel({ world }: Stage, { seconds, elapsed, isFar }: Moment): void {
  for (const entity of query(world, [Placed])) {
    const { id, x = 0, y = 0, state, entity: followed } = Placed.extra[entity];
    const leader = Placed.leader[entity];
    const posture = Posed[entity];
    const goal =
      leader === undefined
        ? { x: x * TILE, y: y * TILE }
        : { x: Place.x[leader] - HEEL * Posed[leader].mirror, y: Place.y[leader] + 5 };
    const [across, down] = [goal.x - Place.x[entity], goal.y - Place.y[entity]];
    const gap = Math.hypot(across, down);
    const share = leader === undefined ? 1 : Math.max(1 - Math.exp(-elapsed * KEENNESS), 1 - LEASH / gap);
    const isMoving = leader !== undefined && gap > 3;
    Place.x[entity] += across * share;
    Place.y[entity] += down * share;
    Place.depth[entity] = Math.round(Place.y[entity] / 6) * 6 + 2;
    Place.isHidden[entity] = isFar || (leader === undefined ? followed !== undefined : Place.isHidden[leader]);
    if (leader !== undefined) posture.mirror = Math.abs(across) > 3 ? Math.sign(across) : Posed[leader].mirror;
    posture.states = isMoving ? ["walking"] : state && [state];
    posture.seconds = seconds + id * 0.37;
  }
}

export function fly({ world }: Stage, { tick, seconds, isFar }: Moment): void {
  for (const entity of query(world, [ThrownBy])) {
    const thrower = ThrownBy[entity];
    const { x, y, facing, weapon } = Person[thrower];
    const flown = 1 - ((weapon?.landsAt ?? Infinity) - tick) / FLIGHT;
    const isInTheAir = facing !== undefined && flown > 0 && flown <= 1 && !isFar;
    Place.alpha[entity] = Number(isInTheAir);
    if (!isInTheAir) continue;
    const [across, down] = [(facing.x - x) * TILE, (facing.y - y) * TILE];
    Place.x[entity] = Place.x[thrower] + across * flown;
    Place.y[entity] = Place.y[thrower] + down * flown - 22 - Math.sin(Math.PI * flown) * 12;
    Place.depth[entity] = Place.depth[thrower] + Math.max(0, down) + 1;
    Place.rotation[entity] = Math.atan2(down, across);
    Posed[entity].seconds = seconds;
  }
}

/** A puff's place is within the view of its building. */
export function rise({ world }: Stage, { seconds }: Moment): void {
  for (const entity of query(world, [Puff])) {
    const plume = Puff.plume[entity];
    Place.alpha[entity] = 0;
    if (plume.strength === 0) continue;
    const age = (seconds / plume.seconds + Puff.phase[entity]) % 1;
    const { x, y, scale, alpha } = plume.shape(age, Puff.number[entity]);
    Place.x[entity] = x;
    Place.y[entity] = y;
    Place.scale[entity] = scale;
    Place.alpha[entity] = alpha;
    Posed[entity].seconds = age * plume.seconds;
  }
}
