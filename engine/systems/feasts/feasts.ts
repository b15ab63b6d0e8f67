// Owns the latest feast that was called in each settlement.
import type { EventId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Feast {
  readonly kind: string;
  /** That of its calling, and then that of its end. */
  readonly event: EventId;
  /** Absent while it is to come. */
  readonly endedAt?: number;
  /** How much of its good it did, in hundredths. */
  readonly cheer?: number;
}

export class Feasts implements Owner {
  private readonly records = new Records<Feast, SettlementId>().naming({ kind: "feasts" });
  readonly stores: Stores = { feasts: this.records };

  settlements(): SettlementId[] {
    return this.records.ids();
  }

  latestIn(settlement: SettlementId): Feast | undefined {
    return this.records.get(settlement);
  }

  set(settlement: SettlementId, feast: Feast): void {
    this.records.set(settlement, feast);
  }

  remove(settlement: SettlementId): void {
    this.records.delete(settlement);
  }
}
