// What this system stands on, and what it adds to the engine's types.
import type { EventId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Choice, Choices, Offer } from "./choices.ts";
import type { EVENTS } from "./events.ts";
import type { kindsFor } from "./kinds.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = ["work", "economy", "health", "expeditions", "stories"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly choices: Choices;
}

declare module "../../core/additions.ts" {
  interface Additions {
    choices: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      kinds: ReturnType<typeof kindsFor>;
      event: keyof typeof EVENTS;
      wakeUp: { choice: number };
      signal:
        | { type: "choice_made"; choice: Choice; option: Offer; event: EventId }
        | { type: "choice_closed"; choice: Choice; event: EventId };
    };
  }
}
