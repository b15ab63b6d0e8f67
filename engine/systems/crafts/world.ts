// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "families", "combat"] as const;

export interface World extends WorldWith<typeof NEEDS> {}

declare module "../../core/additions.ts" {
  interface Additions {
    crafts: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
