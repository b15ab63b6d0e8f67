// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Charter } from "./charter.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["difficulty", "housing", "economy", "works"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly charter: Charter;
}

declare module "../../core/additions.ts" {
  interface Additions {
    charter: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
