// Owns what each settlement last expected to run out of.
import type { EventId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Shortfall {
  /** The id of a good or a group. */
  readonly ware: string;
  readonly runsOutAt: number;
  /** The event that warned of it, or NONE while it is far off. */
  readonly warning: EventId;
}

export class Shortfalls implements Owner {
  private readonly records = new Records<readonly Shortfall[], SettlementId>().naming({ ware: "wares" });
  readonly stores: Stores = { shortfalls: this.records };

  in(settlement: SettlementId): readonly Shortfall[] {
    return this.records.get(settlement) ?? [];
  }

  set(settlement: SettlementId, shortfalls: readonly Shortfall[]): void {
    if (shortfalls.length > 0) this.records.set(settlement, shortfalls);
    else this.records.delete(settlement);
  }
}
