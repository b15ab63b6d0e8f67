// Owns what the land has to give. It grows back between harvests without being woken.
import type { Catalog } from "../../catalog/catalog.ts";
import { Grouping } from "../../core/grouping.ts";
import { NONE, type SettlementId, type SourceId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { SourceKind } from "../content/kinds.ts";

/** Rates are hundredths of a unit a day. */
const TICKS_PER_RATE = 100 * TICKS_PER_DAY;

export class Sources implements Owner {
  private readonly table = new Table<SourceId>();
  private readonly kinds: Column;
  /** What each gave when its books were last made up. */
  private readonly goods: Column;
  private readonly settlements = this.table.column<SettlementId>("settlement");
  private readonly capacities = this.table.column("capacity");
  private readonly stocks = this.table.column("stock");
  private readonly rates = this.table.column("rate");
  private readonly growingSince = this.table.column("growingSince");
  private readonly regrown = this.table.column("regrown");
  private readonly bySettlement = new Grouping(
    () => this.table.ids,
    (id) => this.settlements.get(id),
  );
  /** By good, what was given by sources that have since become another kind. */
  private readonly carried = new Named<number>(keyedBy("goods"));
  private timesSettled = 0;

  readonly stores: Stores = { sources: this.table, carried: this.carried };
  readonly indexes: Indexes = { bySettlement: this.bySettlement };

  constructor(private readonly catalog: Catalog) {
    this.kinds = this.table.column("kind", { refers: catalog.sources });
    this.goods = this.table.column("good", { refers: catalog.goods });
  }

  /** It starts full, and does not grow until it is given a rate. */
  add(id: SourceId, kind: SourceKind, settlement: SettlementId, plants: number): void {
    this.table.add(id);
    if (settlement !== NONE) this.timesSettled++;
    this.kinds.set(id, kind.index);
    this.goods.set(id, this.catalog.goods.get(kind.good).index);
    this.settlements.set(id, settlement);
    this.capacities.set(id, plants * kind.per_plant);
    this.stocks.set(id, plants * kind.per_plant);
    this.bySettlement.add(id);
  }

  /** Takes no more than is there, and returns how many that was. */
  take(id: SourceId, tick: number, wanted: number): number {
    const taken = Math.min(wanted, this.stock(id, tick));
    if (taken > 0) this.stocks.set(id, this.bringUpToDate(id, tick) - taken);
    return taken;
  }

  setRate(id: SourceId, tick: number, unitsPerDay: number): void {
    const rate = Math.round(unitsPerDay * 100);
    if (rate === this.rates.get(id)) return;
    this.bringUpToDate(id, tick);
    this.growingSince.set(id, tick);
    this.rates.set(id, rate);
  }

  /** What was not gathered in time is gone. */
  wither(id: SourceId, tick: number): void {
    const lost = this.bringUpToDate(id, tick);
    this.regrown.set(id, this.regrown.get(id) - lost);
    this.stocks.set(id, 0);
  }

  /** It gives nothing more, and is of no settlement. It keeps its row, so that history can still name it. */
  close(id: SourceId): void {
    this.bySettlement.remove(id);
    this.regrown.set(id, this.yielded(id));
    for (const column of [this.settlements, this.capacities, this.stocks, this.rates]) column.set(id, NONE);
    this.timesSettled++;
  }

  /** Under content that has changed. Returns whether any is known to have given another good than it does now. */
  takeUpGoods(): boolean {
    let hasChanged = false;
    for (const id of this.ids) {
      const good = this.catalog.goods.recall(this.kind(id).good)?.index ?? NONE;
      hasChanged ||= this.goods.get(id) !== NONE && this.goods.get(id) !== good;
      this.goods.set(id, good);
    }
    return hasChanged;
  }

  /** Takes it that they have given this much of a good so far, whatever each of them gives now. */
  carryForward(good: string, total: number): void {
    const carried = (this.carried.get(good) ?? 0) + total - (this.yields().get(good) ?? 0);
    if (carried === 0) this.carried.delete(good);
    else this.carried.set(good, carried);
  }

  /** By good, all that has ever left them. */
  yields(): Map<string, number> {
    const yields = new Map(this.carried.names().map((good) => [good, this.carried.get(good) ?? 0]));
    for (const id of this.ids) yields.set(this.kind(id).good, (yields.get(this.kind(id).good) ?? 0) + this.yielded(id));
    return yields;
  }

  settlement(id: SourceId): SettlementId {
    return this.settlements.get(id);
  }

  get ids(): readonly SourceId[] {
    return this.table.ids;
  }

  has(id: number): id is SourceId {
    return this.table.has(id);
  }

  kind(id: SourceId): SourceKind {
    return this.catalog.sources.at(this.kinds.get(id));
  }

  capacity(id: SourceId): number {
    return this.capacities.get(id);
  }

  /** In units a day. */
  rate(id: SourceId): number {
    return this.rates.get(id) / 100;
  }

  stock(id: SourceId, tick: number): number {
    return this.grownFrom(id, this.stocks.get(id), tick - this.growingSince.get(id));
  }

  /** What it would hold if it had held `stock` and been left alone for so long. */
  grownFrom(id: SourceId, stock: number, ticks: number): number {
    return Math.min(this.capacity(id), stock + Math.floor((this.rates.get(id) * ticks) / TICKS_PER_RATE));
  }

  /** All that has ever left it, reckoned from its own books. */
  yielded(id: SourceId): number {
    return this.capacity(id) + this.regrown.get(id) - this.stocks.get(id);
  }

  in(settlement: SettlementId): readonly SourceId[] {
    return this.bySettlement.of(settlement);
  }

  /** Returns the stock. */
  private bringUpToDate(id: SourceId, tick: number): number {
    const stock = this.stock(id, tick);
    const grown = stock - this.stocks.get(id);
    // A unit that is half grown keeps its head start, unless the source was full and had stopped growing.
    if (stock === this.capacity(id)) this.growingSince.set(id, tick);
    else if (grown > 0)
      this.growingSince.set(id, this.growingSince.get(id) + Math.floor((grown * TICKS_PER_RATE) / this.rates.get(id)));
    this.regrown.set(id, this.regrown.get(id) + grown);
    this.stocks.set(id, stock);
    return stock;
  }

  /** Rises with each that is added to a settlement. It is not saved, and only caches may read it. */
  get settled(): number {
    return this.timesSettled;
  }
}
