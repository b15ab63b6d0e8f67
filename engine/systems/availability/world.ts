// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "highways",
  "errands",
  "bonds",
  "memory",
  "work",
  "economy",
  "health",
  "wilds",
  "combat",
  "expeditions",
  "stories",
] as const;

export interface World extends WorldWith<typeof NEEDS> {}

declare module "../../core/additions.ts" {
  interface Additions {
    availability: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      commitment:
        | "job"
        | "envoy"
        | "abroad"
        | "order"
        | "nursing"
        | "escort"
        | "talk"
        | "incident"
        | "control"
        | "expedition"
        | "quest";
    };
  }
}
