// Owns who is waiting for a service, and what is still to come of the shortcuts that people have taken.
import type { EventId, PersonId, SettlementId, Unchecked } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import { Register } from "../../core/register.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import type { Channel } from "./schema.ts";

export const PAYMENTS = ["voucher", "ledger", "on_trust", "coin", "favour", "debt"] as const;
export type Paying = (typeof PAYMENTS)[number];

export type ReckoningKind = "tainted" | "squeezed" | "collector" | "favour" | "revenge";

export interface Ticket {
  /** That of whoever waits. Nobody has two. */
  readonly id: PersonId;
  readonly town: SettlementId;
  /** The id of its definition. */
  readonly service: string;
  readonly channel: Channel;
  readonly readyAt: number;
}

export interface Reckoning {
  readonly kind: ReckoningKind;
  readonly town: SettlementId;
  readonly dueAt: number;
  readonly coins: number;
  /** The clerks hear of it, whatever else comes of it. */
  readonly isExposed: boolean;
  /** The shortcut. */
  readonly event: EventId;
}

export class Tickets implements Owner {
  /** By town. */
  private readonly queues = new Register<Ticket>(({ town }) => town).naming({ service: "services" });
  private readonly reckonings = new Records<readonly Reckoning[]>();
  readonly stores: Stores = { tickets: this.queues, reckonings: this.reckonings };
  readonly indexes: Indexes = { byTown: this.queues };

  /** Soonest first. */
  reckoningsOf(person: PersonId): readonly Reckoning[] {
    return this.reckonings.get(person) ?? [];
  }

  setReckonings(person: PersonId, reckonings: readonly Reckoning[]): void {
    if (reckonings.length === 0) this.reckonings.delete(person);
    else
      this.reckonings.set(
        person,
        reckonings.toSorted((first, second) => first.dueAt - second.dueAt),
      );
  }

  remove(person: PersonId): void {
    this.queues.remove(person);
    this.reckonings.delete(person);
  }

  issue(ticket: Ticket): void {
    this.queues.add(ticket);
  }

  withdraw(person: PersonId): void {
    this.queues.remove(person);
  }

  find(person: Unchecked<PersonId>): Ticket | undefined {
    return this.queues.find(person);
  }

  get(person: PersonId): Ticket {
    return this.queues.get(person);
  }

  get all(): Ticket[] {
    return this.queues.all;
  }

  in(town: SettlementId): Ticket[] {
    return this.queues.of(town);
  }
}
