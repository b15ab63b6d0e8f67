// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Fortunes } from "./fortunes.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["bonds", "work", "troubles", "charter"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly fortunes: Fortunes;
}

declare module "../../core/additions.ts" {
  interface Additions {
    endings: { world: World; needs: typeof NEEDS; tuning: typeof TUNING };
  }
}
