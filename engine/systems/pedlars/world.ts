// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Stalls } from "./stalls.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "endowments", "families", "crafts", "visitors", "trade"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly stalls: Stalls;
}

declare module "../../core/additions.ts" {
  interface Additions {
    pedlars: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; event: keyof typeof EVENTS };
  }
}
