// What this system stands on, and what it adds to the engine's types.
import type { SettlementId } from "../../core/ids.ts";
import type { WorldWith } from "../../kernel/base/world.ts";
import type { Animals } from "./animals.ts";
import type { Assessments } from "./assessments.ts";
import type { EVENTS } from "./events.ts";
import type { Orders } from "./orders.ts";
import type { Preferences } from "./preferences.ts";
import type { TUNING } from "./tuning.ts";
import type { Work } from "./work.ts";
import type { Workshops } from "./workshops.ts";

export const NEEDS = ["memory", "housing"] as const;

export interface World extends WorldWith<typeof NEEDS> {
  readonly work: Work;
  readonly workshops: Workshops;
  readonly animals: Animals;
  readonly orders: Orders;
  readonly preferences: Preferences;
  readonly assessments: Assessments;
}

declare module "../../core/additions.ts" {
  interface Additions {
    work: {
      world: World;
      needs: typeof NEEDS;
      tuning: typeof TUNING;
      event: keyof typeof EVENTS;
      signal: { type: "orders_changed"; settlement: SettlementId };
    };
  }
}
