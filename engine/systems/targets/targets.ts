// Owns how much of each good a settlement has been told to keep.
import type { SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Target {
  /** The id of a good or a group. */
  readonly ware: string;
  readonly amount: number;
  /** It stays so until the stock has fallen some way, so that work does not start and stop at each unit. */
  readonly isMet: boolean;
  /** When it was set, or last became met or unmet. */
  readonly since: number;
  readonly wasEverMet: boolean;
}

const NO_TARGETS: readonly Target[] = [];

export class Targets implements Owner {
  private readonly records = new Records<readonly Target[], SettlementId>().naming({ ware: "wares" });
  readonly stores: Stores = { targets: this.records };

  settlements(): SettlementId[] {
    return this.records.ids();
  }

  /** In the order in which they were first set. */
  in(settlement: SettlementId): readonly Target[] {
    return this.records.get(settlement) ?? NO_TARGETS;
  }

  set(settlement: SettlementId, target: Target): void {
    const all = this.in(settlement);
    const position = all.findIndex(({ ware }) => ware === target.ware);
    this.records.set(settlement, position < 0 ? [...all, target] : all.with(position, target));
  }

  keepOnly(settlement: SettlementId, isKept: (target: Target, position: number) => boolean): void {
    const left = this.in(settlement).filter(isKept);
    if (left.length > 0) this.records.set(settlement, left);
    else this.records.delete(settlement);
  }
}
