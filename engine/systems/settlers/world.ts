// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { Settlers } from "./settlers.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "bonds",
  "memory",
  "housing",
  "work",
  "economy",
  "families",
  "expeditions",
  "towns",
  "stories",
  "visitors",
  "choices",
] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly settlers: Settlers;
}

declare module "../../core/additions.ts" {
  interface Additions {
    settlers: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
      payment: "recruiting";
    };
  }
}
