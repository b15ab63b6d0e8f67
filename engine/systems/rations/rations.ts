// Owns the rations that have been ordered in each settlement, and what they have cost its people.
import type { EventId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface RationOrder {
  readonly level: string;
  readonly event: EventId;
  /** With none, it stands until it is changed. */
  readonly until?: number;
  /** The level of a standing order that this one has interrupted, and which holds again when it lapses. */
  readonly resumes?: string;
}

const MILLION = 1_000_000;

export class Rations implements Owner {
  private readonly orders = new Records<RationOrder, SettlementId>().naming({ level: "rations", resumes: "rations" });
  private readonly wasting = new Records<number, SettlementId>();
  readonly stores: Stores = { orders: this.orders, wasting: this.wasting };

  ordered(): SettlementId[] {
    return this.orders.ids();
  }

  /** Undefined where it is left to the settlement. */
  orderIn(settlement: SettlementId): RationOrder | undefined {
    return this.orders.get(settlement);
  }

  setOrder(settlement: SettlementId, order: RationOrder | undefined): void {
    if (order) this.orders.set(settlement, order);
    else this.orders.delete(settlement);
  }

  /** The share of health that nobody there can have. It outlasts the order that caused it. */
  wastedIn(settlement: SettlementId): number {
    return (this.wasting.get(settlement) ?? 0) / MILLION;
  }

  setWasted(settlement: SettlementId, share: number): void {
    if (share > 0) this.wasting.set(settlement, Math.round(share * MILLION));
    else this.wasting.delete(settlement);
  }
}
