// Each settlement's stock and flow of every good, day by day, for charts and forecasts.
import type { SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";

export const DAYS_KEPT = 28;

/** `gained` and `used` are running totals since the world began. */
export type Balance = readonly [stock: number, gained: number, used: number];

export interface Day {
  readonly tick: number;
  /** By the good's id. One that there has never been any of is left out. */
  readonly goods: Readonly<Record<string, Balance>>;
}

export class Daybook {
  readonly records = new Records<readonly Day[]>().recalling({ goods: keyedBy("wares") });

  close(settlement: SettlementId, day: Day): void {
    this.records.set(settlement, [...this.of(settlement), day].slice(-DAYS_KEPT - 1));
  }

  /** Oldest first. */
  of(settlement: SettlementId): readonly Day[] {
    return this.records.get(settlement) ?? [];
  }
}
