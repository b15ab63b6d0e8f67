// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { Storytelling } from "./storytelling.ts";

export const NEEDS = [] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly difficulty: Storytelling;
}

declare module "../../core/additions.ts" {
  interface Additions {
    difficulty: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      event: keyof typeof EVENTS;
      signal: { type: "storytelling_changed" };
    };
  }
}
