// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Shortfalls } from "./shortfalls.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["difficulty", "work", "economy", "planning"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly shortfalls: Shortfalls;
}

declare module "../../core/additions.ts" {
  interface Additions {
    forecast: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; event: keyof typeof EVENTS };
  }
}
