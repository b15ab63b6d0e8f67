// What everything in the picture needs to know about the frame being drawn.
import type { Texture } from "pixi.js";
import type { Surroundings } from "../art/variants.ts";

export interface Moment extends Surroundings {
  /** The world's tick, with its fraction. */
  readonly tick: number;
  /** Real seconds that stop while the world is paused. Limbs, flames and smoke move by these. */
  readonly seconds: number;
  /** Real seconds since the last frame. */
  readonly elapsed: number;
  readonly zoom: number;
  /** The camera is so far off that people are dots. */
  readonly isFar: boolean;
  /** From 0 by day to 1 at night. */
  readonly darkness: number;
}

/** A patch of light, in the units of the art. */
export interface Glow {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly strength: number;
  /** That of a lamp unless given. */
  readonly color?: string;
  /** Its own shape, at its own size, in place of a round patch. */
  readonly texture?: Texture;
}
