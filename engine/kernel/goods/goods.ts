// Owns every unit that is carried or stored. The only way to change one is a transfer, and each transfer is recorded.
import type { Catalog } from "../../catalog/catalog.ts";
import type { HolderId, SettlementId } from "../../core/ids.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import type { Agency } from "../base/agency.ts";
import type { Good } from "../content/kinds.ts";
import type { Ware } from "../content/wares.ts";
import { type Day, Daybook } from "./daybook.ts";
import { Hands } from "./hands.ts";
import { Ledger, REASONS, type Transfer } from "./ledger.ts";
import { ORDINARY } from "../content/goods-schema.ts";
import { Merits } from "./merits.ts";

export class Goods implements Owner {
  private readonly table = new Table<HolderId>();
  private readonly amounts: Column;
  private readonly transfers: Ledger;
  private readonly days = new Daybook();
  private readonly merits = new Merits();
  private readonly firstHeld: Hands;
  readonly stores: Stores;
  readonly indexes: Indexes;

  constructor(catalog: Catalog, agency: Agency) {
    this.amounts = this.table.column("amount", { per: catalog.goods });
    this.transfers = new Ledger(catalog, agency);
    this.firstHeld = new Hands(
      catalog,
      () => this.table.ids,
      (holder, good) => this.held(holder, good),
    );
    this.stores = {
      holdings: this.table,
      ledger: this.transfers.table,
      daybook: this.days.records,
      merits: this.merits.byHolder,
      merit_in_world: this.merits.inWorld,
    };
    this.indexes = { hands: this.firstHeld };
  }

  addHolder(id: HolderId): void {
    this.table.add(id);
  }

  removeHolder(id: HolderId): void {
    this.table.remove(id);
  }

  get holders(): readonly HolderId[] {
    return this.table.ids;
  }

  held(holder: HolderId, good: Good): number {
    return this.amounts.at(holder, good.index);
  }

  heldOf(holder: HolderId, ware: Ware): number {
    let total = 0;
    for (const good of ware.goods) total += this.amounts.at(holder, good.index);
    return total;
  }

  /** How far above the ordinary a holder's lot is, summed over its units. */
  merit(holder: HolderId, good: Good): number {
    return this.merits.of(holder, good);
  }

  meritInWorld(good: Good): number {
    return this.merits.inWorld.get(good.id) ?? 0;
  }

  /** The average of a holder's lot, from 0 to 100. Ordinary if it has none. */
  quality(holder: HolderId, good: Good): number {
    const merit = this.merit(holder, good);
    return ORDINARY + (merit && Math.round(merit / this.held(holder, good)));
  }

  /** The merit that so many of a holder's lot would take along. The last of them take all that is left. */
  meritOfSome(holder: number, good: Good, amount: number): number {
    const merit = this.merits.of(holder, good);
    return merit && Math.trunc((merit * amount) / this.amounts.at(holder, good.index));
  }

  /** Moves all of it or, by throwing, none. The caller works out how much can move. What enters brings `entering` merit. */
  transfer(settlement: SettlementId, transfer: Transfer, entering = 0): void {
    const { from, to, good, amount } = transfer;
    const flow = REASONS[transfer.reason];
    const leavesHolder = flow === "moves" || flow === "leaves";
    const reachesHolder = flow === "moves" || flow === "enters";
    const stock = this.amounts.at(from, good.index);
    if (leavesHolder && stock < amount) throw new RangeError(`${from} lacks ${amount} ${good.id}.`);
    if (reachesHolder && !this.table.has(to)) throw new RangeError(`${to} cannot hold goods.`);
    const merit = leavesHolder ? this.meritOfSome(from, good, amount) : entering;
    if (merit !== 0) this.moveMerit(transfer, merit, leavesHolder, reachesHolder);
    if (leavesHolder) this.amounts.setAt(from, good.index, stock - amount);
    if (reachesHolder) this.amounts.setAt(to, good.index, this.held(to, good) + amount);
    if (leavesHolder && this.table.has(from) && this.held(from, good) === 0) this.firstHeld.update(from);
    if (reachesHolder && this.held(to, good) === amount) this.firstHeld.update(to);
    this.transfers.record(settlement, transfer);
  }

  /** Writes a transfer that has been made in the ledger of the other settlement that it concerns. */
  recordAcrossBorder(settlement: SettlementId, transfer: Transfer): void {
    this.transfers.record(settlement, transfer);
  }

  /** For goods that pass from one settlement's stock into another's. */
  crossBorder(from: SettlementId, to: SettlementId, good: Good, amount: number): void {
    this.transfers.cross(from, to, good, amount);
  }

  closeDay(settlement: SettlementId, day: Day): void {
    this.days.close(settlement, day);
  }

  get ledger(): Pick<Ledger, "total" | "flow" | "recent"> {
    return this.transfers;
  }

  get daybook(): Pick<Daybook, "of"> {
    return this.days;
  }

  get hands(): Pick<Hands, "load" | "food" | "hasAny"> {
    return this.firstHeld;
  }

  private moveMerit({ from, to, good }: Transfer, merit: number, leavesHolder: boolean, reachesHolder: boolean): void {
    if (leavesHolder && this.table.has(from)) this.merits.add(from, good, -merit);
    if (reachesHolder) this.merits.add(to, good, merit);
    if (leavesHolder !== reachesHolder) this.merits.addToWorld(good, reachesHolder ? merit : -merit);
  }
}
