// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { BoilingOrders } from "./boiling-orders.ts";
import type { Drinkers } from "./drinkers.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["housing", "work", "economy", "health", "planning", "forecast", "needs", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly drinkers: Drinkers;
  readonly boiling: BoilingOrders;
}

declare module "../../core/additions.ts" {
  interface Additions {
    water: { world: World; needs: typeof NEEDS; tuning: typeof TUNING };
  }
}
