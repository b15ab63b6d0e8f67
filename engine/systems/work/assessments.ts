// Owns each settlement's development plan, and how it is faring.
import { type BuildingId, type EventId, type HouseholdId, NONE, type SettlementId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { renamingStore } from "../../core/migrations.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** Scores and factors are in thousandths. Content is named by its id. */
export interface Proposal {
  readonly kind: string;
  readonly score: number;
  /** A household, or the settlement. */
  readonly sponsor: HouseholdId | SettlementId;
  /** The lack that speaks for it most, and what all lacks come to together. */
  readonly domain: string | undefined;
  readonly need: number;
  /** Factors: what its people are like, and what it costs. */
  readonly leaning: number;
  readonly thrift: number;
  /** The wanted kind of building that it would supply, and what that adds. */
  readonly leadsTo: string | undefined;
  readonly downstream: number;
  /** The good or group whose stock target wants it. */
  readonly target?: string;
  /** A standing building that it would be made out of, or NONE. */
  readonly replaces: BuildingId;
  readonly obstacle: "forbidden" | "material" | "input" | "source" | "land" | "rival" | "hands" | undefined;
  /** The kind that the settlement prefers, if that is the obstacle. */
  readonly rival?: string;
  /** The good or group that the obstacle concerns. */
  readonly ware: string | undefined;
}

export interface Assessment {
  readonly plannedAt: number;
  /** Best first. */
  readonly proposals: readonly Proposal[];
  /** What it was last told that it had become. Its present rank is always derived. */
  readonly toldRank: string;
  /** By the id of each essential group that is short: whether it has run out, and the event that told so. */
  readonly shortages: Readonly<Record<string, { readonly isOut: boolean; readonly event: EventId }>>;
  /** The event that began it, or NONE. */
  readonly rationing: EventId;
}

const UNPLANNED: Assessment = { plannedAt: 0, proposals: [], toldRank: "", shortages: {}, rationing: NONE };

export const ASSESSMENT_MIGRATIONS = [renamingStore("prospects", "assessments")];

export class Assessments implements Owner {
  private readonly records = new Records<Assessment>().naming({
    proposals: {
      kind: "buildings",
      domain: "domains",
      leadsTo: "buildings",
      rival: "buildings",
      ware: "wares",
      target: "wares",
    },
    toldRank: "ranks",
    shortages: keyedBy("wares"),
  });
  readonly stores: Stores = { assessments: this.records };

  of(settlement: SettlementId): Assessment {
    return this.records.get(settlement) ?? UNPLANNED;
  }

  amend(settlement: SettlementId, changes: Partial<Assessment>): void {
    this.records.set(settlement, { ...this.of(settlement), ...changes });
  }
}
