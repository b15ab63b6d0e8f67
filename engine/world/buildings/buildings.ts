// Owns what each building is, how far it is built, and whether its fire burns.
import type { BuildingKind, Catalog } from "../../catalog/catalog.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { NONE, type BuildingId, type SettlementId } from "../../core/ids.ts";
import type { Owner } from "../../core/store.ts";
import { Table, type Column } from "../../core/table.ts";

/** The tiles that a building of this kind covers when it stands at `at`. */
export function footprint(kind: BuildingKind, at: Point): Box {
  const left = at.x - ((kind.width - 1) >> 1);
  return { left, top: at.y - kind.depth + 1, right: left + kind.width - 1, bottom: at.y };
}

export class Buildings implements Owner {
  private readonly table = new Table();
  private readonly kinds: Column;
  private readonly settlements = this.table.column("settlement");
  private readonly labourLeftMinutes = this.table.column("labourLeft");
  private readonly finished = this.table.column("finished");
  private readonly lit = this.table.column("lit");
  private readonly standingBySettlement = new Grouping(
    () => this.table.ids,
    (id) => (this.isFinished(id) ? this.settlements.get(id) : NONE),
  );
  private readonly sitesBySettlement = new Grouping(
    () => this.table.ids,
    (id) => (this.isFinished(id) ? NONE : this.settlements.get(id)),
  );
  private readonly litBySettlement = new Grouping(
    () => this.table.ids,
    (id) => (this.isLit(id) ? this.settlements.get(id) : NONE),
  );
  readonly stores = { buildings: this.table };
  readonly indexes = { standing: this.standingBySettlement, sites: this.sitesBySettlement, lit: this.litBySettlement };

  constructor(private readonly catalog: Catalog) {
    this.kinds = this.table.column("kind", { refers: catalog.buildings });
  }

  layOut(id: BuildingId, kind: BuildingKind, settlement: SettlementId): void {
    this.table.add(id);
    this.kinds.set(id, kind.index);
    this.settlements.set(id, settlement);
    this.labourLeftMinutes.set(id, Math.round(kind.labour_hours * 60));
    this.sitesBySettlement.add(id);
  }

  addLabour(id: BuildingId, minutes: number): void {
    this.labourLeftMinutes.set(id, Math.max(0, this.labourLeft(id) - minutes));
  }

  finish(id: BuildingId): void {
    this.sitesBySettlement.remove(id);
    this.labourLeftMinutes.set(id, 0);
    this.finished.set(id, 1);
    this.standingBySettlement.add(id);
  }

  setLit(id: BuildingId, isLit: boolean): void {
    this.litBySettlement.remove(id);
    this.lit.set(id, Number(isLit));
    this.litBySettlement.add(id);
  }

  get ids(): readonly BuildingId[] {
    return this.table.ids;
  }

  has(id: number): boolean {
    return this.table.has(id);
  }

  kind(id: BuildingId): BuildingKind {
    return this.catalog.buildings.at(this.kinds.get(id));
  }

  isFinished(id: BuildingId): boolean {
    return this.finished.get(id) === 1;
  }

  isLit(id: BuildingId): boolean {
    return this.lit.get(id) === 1;
  }

  /** In minutes of an ordinary worker. */
  labourLeft(id: BuildingId): number {
    return this.labourLeftMinutes.get(id);
  }

  /** From 0 to 1. */
  progress(id: BuildingId): number {
    return Math.max(0, 1 - this.labourLeft(id) / Math.round(this.kind(id).labour_hours * 60));
  }

  standingIn(settlement: SettlementId): readonly BuildingId[] {
    return this.standingBySettlement.of(settlement);
  }

  litIn(settlement: SettlementId): readonly BuildingId[] {
    return this.litBySettlement.of(settlement);
  }

  sitesIn(settlement: SettlementId): readonly BuildingId[] {
    return this.sitesBySettlement.of(settlement);
  }
}
