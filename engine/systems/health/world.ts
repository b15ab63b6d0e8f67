// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { Forewarnings } from "./forewarnings.ts";
import type { Injuries } from "./injuries.ts";
import type { KINDS } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["errands", "bonds", "housing", "work"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly injuries: Injuries;
  readonly forewarnings: Forewarnings;
}

declare module "../../core/additions.ts" {
  interface Additions {
    health: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
    };
  }
}
