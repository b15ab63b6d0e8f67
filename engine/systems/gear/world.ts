// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Gear } from "./gear.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "families", "needs", "crafts", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly gear: Gear;
}

declare module "../../core/additions.ts" {
  interface Additions {
    gear: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
    };
  }
}
