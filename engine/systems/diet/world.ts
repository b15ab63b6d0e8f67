// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Diets } from "./diets.ts";
import type { KINDS } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["difficulty", "work", "economy", "health", "needs"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly diets: Diets;
}

declare module "../../core/additions.ts" {
  interface Additions {
    diet: { world: World; needs: typeof NEEDS; kinds: typeof KINDS; tuning: typeof TUNING };
  }
}
