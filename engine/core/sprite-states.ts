// What a thing may be doing, by which content and widgets choose among the variants of a sprite.

export const SPRITE_STATES = [
  "working",
  "occupied",
  "abandoned",
  "open",
  "cleared",
  "walking",
  "running",
  "grazing",
  "fighting",
  "dead",
  "asleep",
] as const;
export type SpriteState = (typeof SPRITE_STATES)[number];
