// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Rivers } from "./rivers.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "construction", "stories", "water", "troubles"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly rivers: Rivers;
}

declare module "../../core/additions.ts" {
  interface Additions {
    river: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; event: keyof typeof EVENTS };
  }
}
