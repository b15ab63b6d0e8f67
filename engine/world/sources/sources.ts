// Owns what bushes and groves hold. They grow back between harvests without being woken.
import type { Catalog, SourceKind } from "../../catalog/catalog.ts";
import { Grouping } from "../../core/grouping.ts";
import type { SettlementId, SourceId } from "../../core/ids.ts";
import type { Owner } from "../../core/store.ts";
import { Table, type Column } from "../../core/table.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";

export class Sources implements Owner {
  private readonly table = new Table();
  private readonly kinds: Column;
  private readonly settlements = this.table.column("settlement");
  private readonly capacities = this.table.column("capacity");
  private readonly stocks = this.table.column("stock");
  private readonly growingSince = this.table.column("growingSince");
  private readonly regrown = this.table.column("regrown");
  private readonly bySettlement = new Grouping(
    () => this.table.ids,
    (id) => this.settlements.get(id),
  );
  readonly stores = { sources: this.table };
  readonly indexes = { bySettlement: this.bySettlement };

  constructor(private readonly catalog: Catalog) {
    this.kinds = this.table.column("kind", { refers: catalog.sources });
  }

  /** It starts full. */
  add(id: SourceId, kind: SourceKind, settlement: SettlementId, plants: number): void {
    this.table.add(id);
    this.kinds.set(id, kind.index);
    this.settlements.set(id, settlement);
    this.capacities.set(id, plants * kind.per_plant);
    this.stocks.set(id, plants * kind.per_plant);
    this.bySettlement.add(id);
  }

  /** Takes no more than is there, and returns how many that was. */
  take(id: SourceId, tick: number, wanted: number): number {
    const stock = this.stock(id, tick);
    const grown = stock - this.stocks.get(id);
    const taken = Math.min(wanted, stock);
    if (taken === 0) return 0;
    // A unit that is half grown keeps its head start, unless the source was full and had stopped growing.
    if (stock === this.capacity(id)) this.growingSince.set(id, tick);
    else if (grown > 0) {
      const ticksSpent = Math.floor((grown * TICKS_PER_DAY) / this.kind(id).regrows_per_day);
      this.growingSince.set(id, this.growingSince.get(id) + ticksSpent);
    }
    this.regrown.set(id, this.regrown.get(id) + grown);
    this.stocks.set(id, stock - taken);
    return taken;
  }

  get ids(): readonly SourceId[] {
    return this.table.ids;
  }

  has(id: number): boolean {
    return this.table.has(id);
  }

  kind(id: SourceId): SourceKind {
    return this.catalog.sources.at(this.kinds.get(id));
  }

  capacity(id: SourceId): number {
    return this.capacities.get(id);
  }

  stock(id: SourceId, tick: number): number {
    return this.grownFrom(id, this.stocks.get(id), tick - this.growingSince.get(id));
  }

  /** What it would hold if it had held `stock` and been left alone for so long. */
  grownFrom(id: SourceId, stock: number, ticks: number): number {
    return Math.min(this.capacity(id), stock + Math.floor((this.kind(id).regrows_per_day * ticks) / TICKS_PER_DAY));
  }

  /** All that has ever left it, reckoned from its own books. */
  yielded(id: SourceId): number {
    return this.capacity(id) + this.regrown.get(id) - this.stocks.get(id);
  }

  in(settlement: SettlementId): readonly SourceId[] {
    return this.bySettlement.of(settlement);
  }
}
