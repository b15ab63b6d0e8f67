// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Targets } from "./targets.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "construction", "planning", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly targets: Targets;
}

declare module "../../core/additions.ts" {
  interface Additions {
    targets: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
