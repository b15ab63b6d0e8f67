// Owns the profession that people had before the player changed it, and how work that they dislike has told on them.
import type { EventId, PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Chafing {
  readonly trade: string;
  /** Of such work, since the day was last closed. */
  readonly minutes: number;
  /** The last day on which it came to too much. */
  readonly badDay?: { readonly tick: number; readonly event: EventId };
}

export class Callings implements Owner {
  private readonly changes = new Records<{ own: string; event: EventId }, PersonId>().naming({ own: "professions" });
  private readonly chafings = new Records<Chafing, PersonId>().naming({ trade: "trades" });
  readonly stores: Stores = { changes: this.changes, chafings: this.chafings };

  changed(): PersonId[] {
    return this.changes.ids();
  }

  /** Undefined for someone who has their own profession. */
  changeOf(person: PersonId): { own: string; event: EventId } | undefined {
    return this.changes.get(person);
  }

  setChange(person: PersonId, change: { own: string; event: EventId } | undefined): void {
    if (change) this.changes.set(person, change);
    else this.changes.delete(person);
  }

  chafing(): PersonId[] {
    return this.chafings.ids();
  }

  chafingOf(person: PersonId): Chafing | undefined {
    return this.chafings.get(person);
  }

  setChafing(person: PersonId, chafing: Chafing | undefined): void {
    if (chafing) this.chafings.set(person, chafing);
    else this.chafings.delete(person);
  }
}
