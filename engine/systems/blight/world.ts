// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Blights } from "./blights.ts";
import type { EVENTS } from "./events.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "planning", "forecast", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly blights: Blights;
}

declare module "../../core/additions.ts" {
  interface Additions {
    blight: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; event: keyof typeof EVENTS };
  }
}
