// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Callings } from "./callings.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["memory", "work", "families", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly callings: Callings;
}

declare module "../../core/additions.ts" {
  interface Additions {
    callings: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
