// What this system stands on, and what it adds to the engine's types.
import type { EventId, SettlementId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { EVENTS } from "./events.ts";
import type { kindsFor, PhaseId } from "./kinds.ts";
import type { Troubles } from "./troubles.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "difficulty",
  "housing",
  "work",
  "economy",
  "construction",
  "families",
  "fire",
  "forecast",
  "wilds",
  "combat",
  "stories",
  "visitors",
  "choices",
] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly troubles: Troubles;
}

declare module "../../core/additions.ts" {
  interface Additions {
    troubles: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      kinds: ReturnType<typeof kindsFor>;
      event: keyof typeof EVENTS;
      wakeUp: { trouble: number };
      signal: {
        type: "trouble_phase";
        /** The id of its content. */
        kind: string;
        settlement: SettlementId;
        phase: PhaseId | "ended";
        severity: number;
        event: EventId;
      };
    };
  }
}
