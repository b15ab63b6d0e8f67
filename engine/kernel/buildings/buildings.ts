// Owns what each building is, how far it is built, what state it is in, and whether its fire burns.
import type { Catalog } from "../../catalog/catalog.ts";
import { ById } from "../../core/by-id.ts";
import { type Box, clamp, type Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { type BuildingId, type HouseholdId, NONE, type SettlementId, type Vouched } from "../../core/ids.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { type Bins, scaledBins } from "../content/holdings.ts";
import type { BuildingKind } from "../content/kinds.ts";

/** One that is gone keeps its row, so that history can still name it. */
export const STAGES = ["clearing", "building", "standing", "abandoned", "gone"] as const;
export const Stage = { clearing: 0, building: 1, standing: 2, abandoned: 3, gone: 4 } as const;

const SOUND = 100_000;

/** The tiles that a building of this kind covers when it stands at `at`. */
export function footprint(kind: BuildingKind, at: Point): Box {
  const left = at.x - ((kind.width - 1) >> 1);
  return { left, top: at.y - kind.depth + 1, right: left + kind.width - 1, bottom: at.y };
}

export class Buildings implements Owner {
  private readonly table = new Table<BuildingId>();
  private readonly kinds: Column;
  private readonly settlements = this.table.column<SettlementId>("settlement");
  private readonly stages = this.table.column("stage");
  private readonly labourLeftMinutes = this.table.column("labourLeft");
  private readonly conditions = this.table.column("condition");
  private readonly lit = this.table.column("lit");
  private readonly sponsors = this.table.column<HouseholdId | SettlementId>("sponsor");
  private readonly ends = this.table.column("end", { slots: 2 });
  /** In hundredths of what its kind costs, over that. */
  private readonly surcharges = this.table.column("surcharge");
  private readonly standing = this.bySettlement((id) => this.isFinished(id));
  private readonly sites = this.bySettlement((id) => this.isSite(id));
  private readonly abandoned = this.bySettlement((id) => this.stage(id) === Stage.abandoned);
  private readonly openFires = this.bySettlement((id) => this.isLit(id) && Boolean(this.kind(id).hearth?.heat));
  private readonly standingByKind = new Grouping(
    () => this.table.ids,
    (id) => (this.isFinished(id) ? this.kindKey(id) : NONE),
    new Map(),
  );
  private readonly revisions = new ById<number>();
  readonly stores: Stores = { buildings: this.table };
  private readonly groupings = {
    standing: this.standing,
    standingByKind: this.standingByKind,
    sites: this.sites,
    abandoned: this.abandoned,
    openFires: this.openFires,
  };
  readonly indexes: Indexes = this.groupings;

  constructor(private readonly catalog: Catalog) {
    this.kinds = this.table.column("kind", { refers: catalog.buildings });
  }

  /** `sponsor` is a household, or the settlement. `end` is the far end of a stretch of road. */
  layOut(
    id: BuildingId,
    kind: BuildingKind,
    settlement: SettlementId,
    sponsor: HouseholdId | SettlementId,
    clearingMinutes: number,
    end?: Point,
  ): void {
    this.table.add(id);
    this.kinds.set(id, kind.index);
    this.settlements.set(id, settlement);
    this.sponsors.set(id, sponsor);
    this.labourLeftMinutes.set(id, clearingMinutes);
    this.conditions.set(id, SOUND);
    this.ends.setAt(id, 0, end?.x ?? 0);
    this.ends.setAt(id, 1, end?.y ?? 0);
    this.sites.add(id);
  }

  /** Before its ground is broken. */
  setCostFactor(id: BuildingId, factor: number): void {
    this.surcharges.set(id, Math.round(100 * factor) - 100);
  }

  addLabour(id: BuildingId, minutes: number): void {
    this.labourLeftMinutes.set(id, Math.max(0, this.labourLeft(id) - minutes));
  }

  setStage(id: BuildingId, stage: number): void {
    const settlement = this.settlements.get(id);
    for (const index of Object.values(this.groupings)) index.remove(id);
    this.stages.set(id, stage);
    this.labourLeftMinutes.set(id, stage === Stage.building ? this.wholeLabour(id) : 0);
    if (stage !== Stage.standing) this.lit.set(id, 0);
    for (const index of Object.values(this.groupings)) index.add(id);
    if (stage !== Stage.building) this.revisions.set(settlement, this.revisionIn(settlement) + 1);
  }

  setLit(id: BuildingId, isLit: boolean): void {
    if (isLit === this.isLit(id)) return;
    this.openFires.remove(id);
    this.lit.set(id, Number(isLit));
    this.openFires.add(id);
  }

  /** By a share of its whole soundness, up or down. */
  changeCondition(id: BuildingId, by: number): void {
    this.conditions.set(id, clamp(this.conditions.get(id) + Math.round(by * SOUND), 0, SOUND));
  }

  /** Those that are gone among them. */
  get ids(): readonly BuildingId[] {
    return this.table.ids;
  }

  /** Whether it is or ever was a building. */
  has(id: number): id is BuildingId {
    return this.table.has(id);
  }

  exists(id: number): id is Vouched<BuildingId> {
    return this.has(id) && this.stage(id) !== Stage.gone;
  }

  kind(id: BuildingId): BuildingKind {
    return this.catalog.buildings.at(this.kinds.get(id));
  }

  stage(id: BuildingId): number {
    return this.stages.get(id);
  }

  /** Standing, and in use. */
  isFinished(id: number): id is Vouched<BuildingId> {
    return this.stages.get(id) === Stage.standing;
  }

  isSite(id: number): id is Vouched<BuildingId> {
    return this.table.has(id) && this.stages.get(id) <= Stage.building;
  }

  isLit(id: BuildingId): boolean {
    return this.lit.get(id) === 1;
  }

  /** What it is meant to hold as it now is. */
  bins(id: BuildingId): Bins {
    const holdings = this.catalog.holdings[this.kinds.get(id)];
    if (this.stages.get(id) > Stage.building) return holdings.finished;
    return scaledBins(holdings.asSite, 100 + this.surcharges.get(id), this.catalog);
  }

  sponsor(id: BuildingId): HouseholdId | SettlementId {
    return this.sponsors.get(id);
  }

  end(id: BuildingId): Point {
    return { x: this.ends.at(id, 0), y: this.ends.at(id, 1) };
  }

  /** From 0, a ruin, to 1. */
  condition(id: BuildingId): number {
    return this.conditions.get(id) / SOUND;
  }

  /** Of its present stage, in minutes of an ordinary worker. */
  labourLeft(id: BuildingId): number {
    return this.labourLeftMinutes.get(id);
  }

  /** On the materials and the labour of its kind. */
  costFactor(id: BuildingId): number {
    return 1 + this.surcharges.get(id) / 100;
  }

  /** Of raising it, in the same minutes. */
  wholeLabour(id: BuildingId): number {
    return Math.round(this.kind(id).labour_hours * 60 * this.costFactor(id));
  }

  /** From 0 to 1. */
  progress(id: BuildingId): number {
    if (this.stage(id) === Stage.clearing) return 0;
    return Math.max(0, 1 - this.labourLeft(id) / this.wholeLabour(id));
  }

  standingIn(settlement: SettlementId): readonly BuildingId[] {
    return this.standing.of(settlement);
  }

  /** Whether it is the oldest of its kind that stands in its settlement. */
  isFirstOfKind(id: BuildingId): boolean {
    return this.standingByKind.of(this.kindKey(id)).at(0) === id;
  }

  sitesIn(settlement: SettlementId): readonly BuildingId[] {
    return this.sites.of(settlement);
  }

  abandonedIn(settlement: SettlementId): readonly BuildingId[] {
    return this.abandoned.of(settlement);
  }

  allIn(settlement: SettlementId): BuildingId[] {
    return [...this.standingIn(settlement), ...this.sitesIn(settlement), ...this.abandonedIn(settlement)];
  }

  /** The hearths that warm the air around them. */
  openFiresIn(settlement: SettlementId): readonly BuildingId[] {
    return this.openFires.of(settlement);
  }

  /** Rises whenever what stands there changes. It is not saved, and only caches may read it. */
  revisionIn(settlement: SettlementId): number {
    return this.revisions.get(settlement) ?? 0;
  }

  private kindKey(id: BuildingId): number {
    return this.settlements.get(id) * this.catalog.buildings.lastIndex + this.kinds.get(id);
  }

  private bySettlement(fits: (id: BuildingId) => boolean): Grouping<BuildingId> {
    return new Grouping(
      () => this.table.ids,
      (id) => (fits(id) ? this.settlements.get(id) : NONE),
    );
  }
}
