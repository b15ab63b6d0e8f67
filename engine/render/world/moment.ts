// What everything in the picture needs to know about the frame being drawn.

export interface Moment {
  /** The world's tick, with its fraction. */
  readonly tick: number;
  /** Real seconds that stop while the world is paused. Limbs, flames and smoke move by these. */
  readonly seconds: number;
  /** Real seconds since the last frame. */
  readonly elapsed: number;
  readonly zoom: number;
  /** From 0 by day to 1 at night. */
  readonly darkness: number;
}

/** A patch of light, in the units of the art. */
export interface Glow {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly strength: number;
}
