// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Lookups } from "./content.ts";
import type { KINDS } from "./kinds.ts";
import type { EndowedLands } from "./lands.ts";

export const NEEDS = ["economy"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly endowedLands: EndowedLands;
}

declare module "../../core/additions.ts" {
  interface Additions {
    endowments: { world: World; needs: typeof NEEDS; kinds: typeof KINDS; lookups: Lookups };
  }
}
