// Owns what each settlement's market last posted, its past prices and its toll. Today's prices are derived from stock.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";
import { daysPassed } from "../../core/time.ts";

export const PRICES_KEPT = 28;

export type Lot = readonly [stock: number, wanted: number];

export interface MarketDay {
  readonly tick: number;
  /** By the id of a good or an essential group: hundredths of the usual price. */
  readonly prices: Readonly<Record<string, number>>;
  /** By the id of each good whose price had modifiers: hundredths of what it would otherwise have been. */
  readonly modified?: Readonly<Record<string, number>>;
  /** Hundredths of a coin that were paid for each grown resident. */
  readonly wage: number;
}

export interface Market {
  /** What it had and wanted when the day closed, which is what other towns' merchants go by. */
  readonly lots: Readonly<Record<string, Lot>>;
  /** By the id of each essential group that is dear, the event that told so. */
  readonly dear: Readonly<Record<string, EventId>>;
  /** The latest caravan to or from it that was late or robbed. */
  readonly upset: EventId;
  /** Undefined leaves it to the content. */
  readonly toll?: number;
  /** Coins paid in wages since the day closed. */
  readonly wagesPaid: number;
}

const UNOPENED: Market = { lots: {}, dear: {}, upset: NONE, wagesPaid: 0 };

export class Markets implements Owner {
  private readonly records = new Records<Market>().recalling({ lots: keyedBy("wares"), dear: keyedBy("wares") });
  private readonly days = new Records<readonly MarketDay[]>().recalling({
    prices: keyedBy("wares"),
    modified: keyedBy("wares"),
  });
  readonly stores: Stores = { markets: this.records, days: this.days };

  of(settlement: SettlementId): Market {
    return this.records.get(settlement) ?? UNOPENED;
  }

  amend(settlement: SettlementId, changes: Partial<Market>): void {
    this.records.set(settlement, { ...this.of(settlement), ...changes });
  }

  /** It takes the place of what was posted earlier on the same day, when the market opened. */
  close(settlement: SettlementId, day: MarketDay): void {
    const earlier = this.daysOf(settlement).filter(({ tick }) => daysPassed(tick) < daysPassed(day.tick));
    this.days.set(settlement, [...earlier, day].slice(-PRICES_KEPT));
  }

  /** Oldest first. */
  daysOf(settlement: SettlementId): readonly MarketDay[] {
    return this.days.get(settlement) ?? [];
  }
}
