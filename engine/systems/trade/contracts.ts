// Owns what settlements have promised to bring each other, and how far each trusts another's word.
import { clamp } from "../../core/geometry.ts";
import type { DepotId, EventId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import { Register } from "../../core/register.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export const CONTRACT_STATES = ["offered", "agreed", "kept", "broken", "lapsed"] as const;

export interface Contract {
  /** Also that of the escrow that holds its price. */
  readonly id: DepotId;
  readonly buyer: SettlementId;
  /** NONE until it is agreed. */
  readonly seller: SettlementId;
  readonly ware: string;
  readonly amount: number;
  readonly delivered: number;
  readonly coins: number;
  readonly state: (typeof CONTRACT_STATES)[number];
  readonly offeredAt: number;
  readonly dueAt: number;
  /** The latest that told of it. */
  readonly event: EventId;
}

export class Contracts implements Owner {
  /** By buyer. */
  private readonly register = new Register<Contract>(({ buyer }) => buyer).naming({ ware: "wares" });
  private readonly trusts = new Records<Readonly<Record<number, number>>>();
  readonly stores: Stores = { contracts: this.register, trusts: this.trusts };
  readonly indexes: Indexes = { byBuyer: this.register };

  /** From -100 to 100. */
  trust(holder: SettlementId, other: SettlementId): number {
    return this.trusts.get(holder)?.[other] ?? 0;
  }

  changeTrust(holder: SettlementId, other: SettlementId, by: number): void {
    this.trusts.set(holder, { ...this.trusts.get(holder), [other]: clamp(this.trust(holder, other) + by, -100, 100) });
  }

  add(contract: Contract): Contract {
    return this.register.add(contract);
  }

  amend(id: DepotId, changes: Partial<Pick<Contract, "seller" | "delivered" | "state" | "dueAt" | "event">>): Contract {
    return this.register.amend(id, changes);
  }

  remove(id: DepotId): void {
    this.register.remove(id);
  }

  find(id: number): Contract | undefined {
    return this.register.find(id);
  }

  get(id: DepotId): Contract {
    return this.register.get(id);
  }

  get all(): Contract[] {
    return this.register.all;
  }

  /** Oldest first. */
  madeBy(buyer: SettlementId): Contract[] {
    return this.register.of(buyer);
  }
}
