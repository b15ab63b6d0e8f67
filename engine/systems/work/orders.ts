// Owns what the player has laid down for a settlement: bans, tolerances, marked ground and wishes about building.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Box } from "../../core/geometry.ts";
import { Counter, type SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const ZONE_KINDS = ["no_work", "reserved"] as const;
export const MOST_ZONES = 64;

export interface Zone extends Box {
  readonly id: number;
  readonly kind: (typeof ZONE_KINDS)[number];
}

/** Content is named by its id. */
export interface Policy {
  /** In hundredths. Work that is riskier than this is left undone. */
  readonly riskTolerance: number;
  readonly isEssentialsOnly: boolean;
  readonly forbiddenTrades: readonly string[];
  readonly forbiddenWares: readonly string[];
  readonly forbiddenBuildings: readonly string[];
  /** Kinds of building that go before whatever the settlement would choose, in this order. */
  readonly sponsored: readonly string[];
  readonly zones: readonly Zone[];
}

function withoutOrders(catalog: Catalog): Policy {
  return {
    riskTolerance: Math.round(catalog.tuning.work.risk_tolerance * 100),
    isEssentialsOnly: false,
    forbiddenTrades: [],
    forbiddenWares: [],
    forbiddenBuildings: [],
    sponsored: [],
    zones: [],
  };
}

export class Orders implements Owner {
  private readonly zoneIds = new Counter();
  private readonly policies = new Records<Policy>().naming({
    forbiddenTrades: "trades",
    forbiddenWares: "wares",
    forbiddenBuildings: "buildings",
    sponsored: "buildings",
  });
  private readonly unordered: Policy;
  readonly stores: Stores = { zoneIds: this.zoneIds, policies: this.policies };

  constructor(catalog: Catalog) {
    this.unordered = withoutOrders(catalog);
  }

  of(settlement: SettlementId): Policy {
    return this.policies.get(settlement) ?? this.unordered;
  }

  amend(settlement: SettlementId, changes: Partial<Policy>): void {
    this.policies.set(settlement, { ...this.of(settlement), ...changes });
  }

  addZone(settlement: SettlementId, zone: Omit<Zone, "id">): void {
    this.amend(settlement, { zones: [...this.of(settlement).zones, { id: this.zoneIds.next(), ...zone }] });
  }

  get nextZoneId(): number {
    return this.zoneIds.latest + 1;
  }
}
