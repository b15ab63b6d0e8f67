// What the kernel adds to the engine's types. Every system's world begins as this one.
import type { Box } from "../core/geometry.ts";
import type { BuildingId, EventId, ModifiedId, PersonId, SettlementId } from "../core/ids.ts";
import type { Good, KINDS } from "./content/kinds.ts";
import type { Lookups } from "./content/lookups.ts";
import type { TUNING } from "./content/tuning.ts";
import type { EVENTS } from "./events.ts";
import type { HistoryEvent } from "./history/event.ts";
import type { World } from "./mind/world.ts";

/** Saves hold each reason's number. In `bartered` and `shared`, no coin moves. */
export const PAYMENT_REASONS = {
  brought: 0,
  wages: 1,
  housekeeping: 2,
  dues: 3,
  purchase: 4,
  earnings: 5,
  rent: 6,
  funding: 7,
  refund: 8,
  bequest: 9,
  taken_away: 10,
  bartered: 11,
  shared: 12,
  agreed: 13,
  put_by: 17,
  stolen: 25,
};

type KernelSignal =
  | { type: "planned"; person: PersonId }
  /** They have arrived somewhere, or stayed there, and begun to do something. */
  | { type: "settled"; person: PersonId }
  /** Something has come up that they should think about at once. */
  | { type: "roused"; person: PersonId }
  /** They have died, or left for good. */
  | { type: "departed"; person: PersonId; event: EventId }
  | { type: "stock_changed"; building: BuildingId; good: Good; hasRisen: boolean }
  /** Something about it has changed that its jobs depend on. */
  | { type: "building_changed"; building: BuildingId }
  | { type: "ground_blocked"; building: BuildingId; box: Box }
  | { type: "building_finished"; building: BuildingId; event: EventId }
  /** It has been abandoned, or is gone. */
  | { type: "building_lost"; building: BuildingId; event: EventId }
  /** A building, a site or a heap is gone for good. */
  | { type: "building_retired"; building: BuildingId }
  /** They have eaten, drunk or put on something that is better or worse than ordinary. */
  | { type: "quality_used"; person: PersonId; good: Good; quality: number }
  | { type: "recorded"; event: HistoryEvent }
  /** A modifier has been put on it or taken off, so any rate that was set from a figure is out of date. */
  | { type: "modified"; holder: ModifiedId };

declare module "../core/additions.ts" {
  interface Additions {
    kernel: {
      world: World;
      kinds: typeof KINDS;
      tuning: typeof TUNING;
      lookups: Lookups;
      event: keyof typeof EVENTS;
      wakeUp: { settlement_hour: SettlementId; settlement_day: SettlementId; step: PersonId; modifier_end: ModifiedId };
      signal: KernelSignal;
      payment: keyof typeof PAYMENT_REASONS;
    };
  }
}
