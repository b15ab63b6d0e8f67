// What this system stands on, and what it adds to the engine's types.
import type { EventId, PersonId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Conversations } from "./conversations.ts";
import type { EVENTS } from "./events.ts";
import type { Incidents } from "./incidents.ts";
import type { kindsFor } from "./kinds.ts";
import type { Quests } from "./quests.ts";
import type { TUNING } from "./tuning.ts";

export const NEEDS = [
  "highways",
  "endowments",
  "planning",
  "errands",
  "bonds",
  "memory",
  "work",
  "economy",
  "construction",
  "health",
  "families",
  "fire",
  "wilds",
  "combat",
  "expeditions",
  "towns",
] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly incidents: Incidents;
  readonly conversations: Conversations;
  readonly quests: Quests;
}

declare module "../../core/additions.ts" {
  interface Additions {
    stories: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      kinds: ReturnType<typeof kindsFor>;
      lookups: {
        /** The effects in higher systems' content, each of which adds its own to this empty list. */
        readonly effectsOutsideStories: readonly { set_flag?: string; then?: { incident: string } }[];
      };
      event: keyof typeof EVENTS;
      wakeUp: { incident: number; quest: number };
      errand: "talk" | "attend";
      signal:
        | { type: "story_moved" }
        | { type: "quest_called"; kind: string; change: "start" | "done" | "failed"; lead: PersonId; event: EventId };
    };
  }
}
