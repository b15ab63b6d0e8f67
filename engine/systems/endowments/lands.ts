// Owns what the land of each settlement is rich in, and what it lacks.
import type { SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** The ids of endowments. */
export interface Draw {
  readonly rich: readonly string[];
  readonly lacking: readonly string[];
}

export class EndowedLands implements Owner {
  private readonly records = new Records<Draw, SettlementId>().naming({ rich: "endowments", lacking: "endowments" });
  readonly stores: Stores = { draws: this.records };

  settlements(): SettlementId[] {
    return this.records.ids();
  }

  /** Undefined for land that is ordinary in every way. */
  of(settlement: SettlementId): Draw | undefined {
    return this.records.get(settlement);
  }

  set(settlement: SettlementId, draw: Draw): void {
    this.records.set(settlement, draw);
  }
}
