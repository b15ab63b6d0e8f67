// Owns the regions that people have come near, and their sites. All other country is as nature left it.
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { NONE, type RegionId, type SettlementId, type SourceId, type Vouched } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export const HEATS = ["cold", "cool", "warm", "hot", "focused"] as const;
export const Heat = { cold: 0, cool: 1, warm: 2, hot: 3, focused: 4 } as const;
export const HEAT_CAUSES = [
  "settlement",
  "travellers",
  "report",
  "danger",
  "incident",
  "pin",
  "control",
  "cooling",
] as const;
export type HeatCause = (typeof HEAT_CAUSES)[number];

export interface Region extends Point {
  readonly id: RegionId;
  /** Its square of the grid that regions are scattered on. */
  readonly key: number;
  readonly name: string;
  /** The id of its land. */
  readonly biome: string;
  /** The settlement whose people are likeliest to come here, or NONE. */
  readonly neighbour: SettlementId;
  readonly heat: number;
  readonly cause: HeatCause;
  /** Until when it keeps this heat with no further cause. */
  readonly heldUntil: number;
  readonly isPinned: boolean;
  readonly steppedAt: number;
  /** In thousandths, by kind: the beasts that are not individuals just now. */
  readonly stock: Readonly<Record<string, number>>;
}

export interface Site {
  readonly id: SourceId;
  readonly kind: string;
  readonly name: string;
  /** The part of its name that its route takes. */
  readonly stem: string;
  readonly region: RegionId;
  /** 0 if it never was, or if its beasts have come back. */
  readonly clearedAt: number;
  readonly exploredAt: number;
}

export class Regions implements Owner {
  private readonly regions = new Records<Region, RegionId>().naming({ biome: "lands", stock: keyedBy("beasts") });
  private readonly sites = new Records<Site, SourceId>().naming({ kind: "sites" });
  /** By region, site or route: where beasts last set on someone there. */
  private readonly troubles = new Records<Point>();
  private readonly byKey = new Grouping(
    () => this.regions.ids(),
    (id) => this.get(id).key,
    new Map(),
  );
  private readonly byRegion = new Grouping(
    () => this.sites.ids(),
    (id) => this.sites.require(id).region,
  );

  readonly stores: Stores = { regions: this.regions, sites: this.sites, troubles: this.troubles };
  readonly indexes: Indexes = { byKey: this.byKey, byRegion: this.byRegion };

  add(region: Region): void {
    this.regions.set(region.id, region);
    this.byKey.add(region.id);
  }

  amend(
    id: RegionId,
    changes: Partial<Pick<Region, "heat" | "cause" | "heldUntil" | "isPinned" | "steppedAt" | "stock">>,
  ): void {
    this.regions.set(id, { ...this.get(id), ...changes });
  }

  addSite(site: Site): void {
    this.sites.set(site.id, site);
    this.byRegion.add(site.id);
  }

  amendSite(id: SourceId, changes: Partial<Pick<Site, "clearedAt" | "exploredAt">>): void {
    this.sites.set(id, { ...this.sites.require(id), ...changes });
  }

  noteTrouble(place: number, { x, y }: Point): void {
    this.troubles.set(place, { x, y });
  }

  get ids(): RegionId[] {
    return this.regions.ids();
  }

  find(id: number): Region | undefined {
    return this.regions.get(id);
  }

  get(id: RegionId): Region {
    return this.regions.require(id);
  }

  withKey(key: number): Region | undefined {
    return this.find(this.byKey.of(key).at(0) ?? NONE);
  }

  has(id: number): id is Vouched<RegionId> {
    return this.find(id) !== undefined;
  }

  isSite(id: number): id is Vouched<SourceId> {
    return this.site(id) !== undefined;
  }

  site(id: number): Site | undefined {
    return this.sites.get(id);
  }

  requireSite(id: SourceId): Site {
    return this.sites.require(id);
  }

  sitesIn(region: RegionId): Site[] {
    return this.byRegion.of(region).map((id) => this.sites.require(id));
  }

  troubleAt(place: number): Point | undefined {
    return this.troubles.get(place);
  }
}
