// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { KINDS } from "./kinds.ts";
import type { Feasts } from "./feasts.ts";

export const NEEDS = ["bonds", "memory", "work", "economy", "families", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly feasts: Feasts;
}

declare module "../../core/additions.ts" {
  interface Additions {
    feasts: {
      world: World;
      needs: typeof NEEDS;
      kinds: typeof KINDS;
      event: keyof typeof EVENTS;
    };
  }
}
