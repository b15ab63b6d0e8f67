// What this system stands on, and what it adds to the engine's types.
import type { BuildingId, PersonId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Good, Recipe } from "../../kernel/content/kinds.ts";
import type { EVENTS } from "./events.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["housing", "work"] as const;

export interface World extends WorldWith<typeof NEEDS> {}

declare module "../../core/additions.ts" {
  interface Additions {
    economy: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
      signal: {
        type: "batch_made";
        maker: PersonId;
        building: BuildingId;
        recipe: Recipe;
        good: Good;
        quality: number;
      };
      wakeUp: { hearth: BuildingId; ripening: BuildingId };
    };
  }
}
