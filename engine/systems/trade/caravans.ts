// Owns the caravans that are out, and the player's latest that have ended. They are grouped by where they set out from.
import type { Point } from "../../core/geometry.ts";
import type { DepotId, EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { RegisterOwner } from "../../core/register.ts";

export const CARAVAN_STAGES = ["loading", "outbound", "homeward", "ended"] as const;

export interface Founding extends Point {
  readonly name: string;
  readonly settlers: readonly PersonId[];
}

export const DEALING_KINDS = [
  "loaded",
  "toll",
  "delivered",
  "sold",
  "bought",
  "robbed",
  "unloaded",
  "spoiled",
  "unrecorded",
] as const;

/** One line of a caravan's account. */
export interface Dealing {
  readonly kind: (typeof DEALING_KINDS)[number];
  /** NONE on the road. */
  readonly where: SettlementId;
  readonly good?: string;
  /** What the cart gained, or below 0 what it gave up. */
  readonly amount: number;
  readonly coins: number;
}

export interface Caravan {
  /** Also that of its cart, which holds its goods and its coin. */
  readonly id: DepotId;
  readonly from: SettlementId;
  /** NONE while it is on its way to found an outpost. */
  readonly to: SettlementId;
  readonly founding?: Founding;
  readonly master: PersonId;
  readonly stage: (typeof CARAVAN_STAGES)[number];
  /** Where it last stopped. */
  readonly at: SettlementId;
  /** By good or group, the most that it is to buy. */
  readonly buys: Readonly<Record<string, number>>;
  /** When it should reach the end of this half of its journey. */
  readonly dueAt: number;
  /** The event that told that it is late, or NONE. */
  readonly late: EventId;
  /** Whether it reached its market. */
  readonly hasDealt: boolean;
  readonly earned: number;
  readonly spent: number;
  /** Oldest first. Where a save has none, it is read from the settlement's books. */
  readonly account?: readonly Dealing[];
  /** Its events, oldest first. */
  readonly log: readonly EventId[];
}

export class Caravans extends RegisterOwner<Caravan> {
  constructor() {
    super(({ from }) => from, { buys: keyedBy("wares"), account: { good: "goods" } });
  }

  outFrom(settlement: SettlementId): Caravan[] {
    return this.of(settlement).filter(({ stage }) => stage !== "ended");
  }
}
