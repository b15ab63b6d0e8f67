// What this system stands on, and what it adds to the engine's types.
import type { WorldWith } from "../../kernel/base/world.ts";
import type { kindsFor } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

/** Its content also uses the effects of `rations` and `troubles`. */
export const NEEDS = [
  "difficulty",
  "bonds",
  "housing",
  "work",

  "health",
  "families",
  "stories",
  "visitors",
  "choices",
  "rations",
  "settlers",
  "troubles",
] as const;

export type World = WorldWith<typeof NEEDS>;

declare module "../../core/additions.ts" {
  interface Additions {
    dilemmas: { world: World; needs: typeof NEEDS; tuning: typeof TUNING; kinds: ReturnType<typeof kindsFor> };
  }
}
