// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";
import type { Works } from "./works.ts";

export const NEEDS = [
  "difficulty",
  "endowments",
  "memory",
  "housing",
  "work",
  "economy",
  "construction",
  "founding",
  "stories",
  "choices",
] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly works: Works;
}

declare module "../../core/additions.ts" {
  interface Additions {
    works: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
