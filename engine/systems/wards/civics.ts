// Owns the civic events: those to come, those in force, and each town's latest that have closed.
import { Counter, type EventId, type SettlementId } from "../../core/ids.ts";
import { Register } from "../../core/register.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export const CIVIC_STATUSES = ["scheduled", "active", "cooling", "closed"] as const;
export const CIVIC_SOURCES = ["system", "scheduled", "director"] as const;

export interface CivicEvent {
  /** They have ids of their own. */
  readonly id: number;
  /** The id of its definition. */
  readonly kind: string;
  readonly town: SettlementId;
  /** It reaches the whole region, and not only its town. */
  readonly isEverywhere: boolean;
  /** Where it began. */
  readonly ward: number;
  /** The way that it closes, or NONE, and the far end of the town's road. */
  readonly way: number;
  readonly beyond: SettlementId;
  readonly source: (typeof CIVIC_SOURCES)[number];
  readonly status: (typeof CIVIC_STATUSES)[number];
  readonly startsAt: number;
  readonly endsAt: number;
  readonly hasEscalated: boolean;
  /** In history: what brought it on, the event that told of its beginning, and the latest that told of it. */
  readonly causes: readonly EventId[];
  readonly began: EventId;
  readonly told: EventId;
}

export class Civics implements Owner {
  private readonly ids = new Counter();
  private readonly register = new Register<CivicEvent>(({ town }) => town).naming({ kind: "civic_events" });
  private forceful: CivicEvent[] | undefined;
  readonly stores: Stores = { ids: this.ids, events: this.register };
  readonly indexes: Indexes = { byTown: this.register };

  add(event: Omit<CivicEvent, "id">): CivicEvent {
    this.forceful = undefined;
    return this.register.add({ id: this.ids.next(), ...event });
  }

  amend(id: number, changes: Partial<CivicEvent>): CivicEvent {
    this.forceful = undefined;
    return this.register.amend(id, changes);
  }

  /** For one that is closed. */
  forget(id: number): void {
    this.register.remove(id);
  }

  find(id: number): CivicEvent | undefined {
    return this.register.find(id);
  }

  /** Those that began there, oldest first. */
  in(town: SettlementId): CivicEvent[] {
    return this.register.of(town);
  }

  get all(): CivicEvent[] {
    return this.register.all;
  }

  /** Those that are active or cooling, anywhere. */
  get inForce(): readonly CivicEvent[] {
    return (this.forceful ??= this.all.filter(({ status }) => status === "active" || status === "cooling"));
  }

  get nextId(): number {
    return this.ids.latest + 1;
  }
}
