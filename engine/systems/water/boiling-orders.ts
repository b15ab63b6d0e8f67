// Owns which settlements boil their water, and until when.
import type { SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface BoilingOrder {
  /** With none, it stands until it is lifted. */
  readonly until?: number;
}

export class BoilingOrders implements Owner {
  private readonly records = new Records<BoilingOrder, SettlementId>();
  readonly stores: Stores = { boiling: this.records };

  /** Undefined if none holds at that tick. */
  at(settlement: SettlementId, tick: number): BoilingOrder | undefined {
    const order = this.records.get(settlement);
    return order && tick < (order.until ?? Infinity) ? order : undefined;
  }

  give(settlement: SettlementId, order: BoilingOrder): void {
    this.records.set(settlement, order);
  }

  lift(settlement: SettlementId): void {
    this.records.delete(settlement);
  }
}
