// Owns the terms of each visit. That someone is a visitor, and where they lodge, is known to the kernel.
import type { EventId, PersonId, Unchecked } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const MOST_VISITORS = 24;
/** In nights. */
export const LONGEST_VISIT = 365;

/** Each is the last piece of the text `visitor.left.<piece>`. */
export type Parting = "done" | "sent" | "hardship";

export interface Visit {
  /** The event of their coming. */
  readonly event: EventId;
  readonly leavesAt: number;
  readonly parting: Parting;
  /** The id of the kind of incident that they came with. */
  readonly calling?: string;
}

export class Visits implements Owner {
  private readonly records = new Records<Visit, PersonId>(new Map()).naming({ calling: "incidents" });
  readonly stores: Stores = { visits: this.records };

  visitors(): PersonId[] {
    return this.records.ids();
  }

  of(person: Unchecked<PersonId>): Visit | undefined {
    return this.records.get(person);
  }

  get(person: PersonId): Visit {
    return this.records.require(person);
  }

  begin(person: PersonId, visit: Visit): void {
    this.records.set(person, visit);
  }

  setEnd(person: PersonId, leavesAt: number, parting: Parting): void {
    this.records.amend(person, { leavesAt, parting });
  }

  remove(person: PersonId): void {
    this.records.delete(person);
  }
}
