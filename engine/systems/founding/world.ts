// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "highways",
  "housing",
  "work",
  "economy",
  "endowments",
  "construction",
  "families",
  "planning",
  "needs",
] as const;

export interface World extends WorldWith<typeof NEEDS> {}

declare module "../../core/additions.ts" {
  interface Additions {
    founding: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; event: keyof typeof EVENTS };
  }
}
