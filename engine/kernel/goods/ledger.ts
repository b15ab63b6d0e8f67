// The economic facts: each settlement's latest transfers, and its totals since the world began.
import type { Catalog } from "../../catalog/catalog.ts";
import type { HolderId, SettlementId, SourceId } from "../../core/ids.ts";
import { type Column, Table } from "../../core/table.ts";
import type { Agency } from "../base/agency.ts";
import type { Good } from "../content/kinds.ts";

/** What each reason does to the goods in people's hands and stores. Saves hold a reason's position: add at the end. */
export const REASONS = {
  granted: "enters",
  harvested: "enters",
  deposited: "moves",
  withdrawn: "moves",
  given: "moves",
  eaten: "leaves",
  burnt: "leaves",
  built: "leaves",
  lost: "leaves",
  shortfall: "fails",
  made: "enters",
  welled: "enters",
  salvaged: "enters",
  spilled: "moves",
  worked: "leaves",
  used: "leaves",
  fed: "leaves",
  equipped: "leaves",
  spoiled: "leaves",
  hunted: "enters",
  bought: "moves",
  sold: "moves",
  shelved: "moves",
  loaded: "moves",
  exported: "leaves",
  imported: "enters",
  shipped: "leaves",
  cleared: "leaves",
  peddled: "enters",
} as const;

export type Reason = keyof typeof REASONS;
export const REASON_NAMES = Object.keys(REASONS) as [Reason, ...Reason[]];

export interface Transfer {
  readonly tick: number;
  readonly reason: Reason;
  readonly good: Good;
  readonly amount: number;
  /** A person, building or source, or NONE. */
  readonly from: HolderId | SourceId;
  readonly to: HolderId;
}

/** Of a line as the books give it back. */
export interface Entered {
  readonly number: number;
  /** The one whose rules brought it about. */
  readonly package?: string;
}

export const TRANSFERS_KEPT = 512;

export class Ledger {
  readonly table = new Table<SettlementId>();
  private readonly counts = this.table.column("count");
  private readonly ticks = this.table.column("tick", { slots: TRANSFERS_KEPT });
  private readonly reasons = this.table.column("reason", { slots: TRANSFERS_KEPT });
  private readonly amounts = this.table.column("amount", { slots: TRANSFERS_KEPT });
  private readonly origins = this.table.column<Transfer["from"]>("from", { slots: TRANSFERS_KEPT });
  private readonly destinations = this.table.column<HolderId>("to", { slots: TRANSFERS_KEPT });
  private readonly packages = this.table.column("package", { slots: TRANSFERS_KEPT });
  private readonly goods: Column;
  private readonly totals: Column[];

  constructor(
    private readonly catalog: Catalog,
    private readonly agency: Agency,
  ) {
    this.goods = this.table.column("good", { slots: TRANSFERS_KEPT, refers: catalog.goods });
    this.totals = REASON_NAMES.map((reason) => this.table.column(`total.${reason}`, { per: catalog.goods }));
  }

  record(settlement: SettlementId, { tick, reason, good, amount, from, to }: Transfer): void {
    if (!this.table.has(settlement)) this.table.add(settlement);
    const count = this.counts.get(settlement);
    const slot = count % TRANSFERS_KEPT;
    const reasonIndex = REASON_NAMES.indexOf(reason);
    this.counts.set(settlement, count + 1);
    this.ticks.setAt(settlement, slot, tick);
    this.reasons.setAt(settlement, slot, reasonIndex);
    this.goods.setAt(settlement, slot, good.index);
    this.amounts.setAt(settlement, slot, amount);
    this.origins.setAt(settlement, slot, from);
    this.destinations.setAt(settlement, slot, to);
    this.packages.setAt(settlement, slot, this.agency.sign());
    this.addToTotal(settlement, reason, good, amount);
  }

  /** For goods that pass into another settlement's hands with no line of their own to say so. */
  cross(from: SettlementId, to: SettlementId, good: Good, amount: number): void {
    this.addToTotal(from, "exported", good, amount);
    this.addToTotal(to, "imported", good, amount);
  }

  total(settlement: SettlementId, reason: Reason, good: Good): number {
    return this.totals[REASON_NAMES.indexOf(reason)].at(settlement, good.index);
  }

  /** All that has entered people's hands and stores there, or all that has left them. */
  flow(settlement: SettlementId, way: "enters" | "leaves", good: Good): number {
    return REASON_NAMES.reduce(
      (sum, reason, index) => sum + (REASONS[reason] === way ? this.totals[index].at(settlement, good.index) : 0),
      0,
    );
  }

  /** Newest first, each with its number in the settlement's ledger. */
  recent(settlement: SettlementId): (Transfer & Entered)[] {
    const count = this.counts.get(settlement);
    return Array.from({ length: Math.min(count, TRANSFERS_KEPT) }, (_, age) => {
      const slot = (count - 1 - age) % TRANSFERS_KEPT;
      return {
        number: count - age,
        tick: this.ticks.at(settlement, slot),
        reason: REASON_NAMES[this.reasons.at(settlement, slot)],
        good: this.catalog.goods.at(this.goods.at(settlement, slot)),
        amount: this.amounts.at(settlement, slot),
        from: this.origins.at(settlement, slot),
        to: this.destinations.at(settlement, slot),
        package: this.agency.signerOf(this.packages.at(settlement, slot)),
      };
    });
  }

  private addToTotal(settlement: SettlementId, reason: Reason, good: Good, amount: number): void {
    if (!this.table.has(settlement)) this.table.add(settlement);
    const total = this.total(settlement, reason, good) + amount;
    this.totals[REASON_NAMES.indexOf(reason)].setAt(settlement, good.index, total);
  }
}
