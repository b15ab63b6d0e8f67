// Owns which trades people have been told to take first, and which last.
import type { PersonId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const PREFERENCES = ["shunned", "usual", "preferred"] as const;
export type Preference = (typeof PREFERENCES)[number];

/** By the id of a trade. The usual is left out. */
export type ByTrade = Readonly<Record<string, Preference | undefined>>;

export class Preferences implements Owner {
  private readonly records = new Records<ByTrade, PersonId>().naming(keyedBy("trades"));
  readonly stores: Stores = { preferences: this.records };

  people(): PersonId[] {
    return this.records.ids();
  }

  /** Undefined for someone who has been told nothing, as most have. */
  of(person: PersonId): ByTrade | undefined {
    return this.records.get(person);
  }

  set(person: PersonId, trade: string, preference: Preference): void {
    const all = Object.entries({ ...this.of(person), [trade]: preference }).filter(([, each]) => each !== "usual");
    if (all.length > 0) this.records.set(person, Object.fromEntries(all));
    else this.remove(person);
  }

  remove(person: PersonId): void {
    this.records.delete(person);
  }
}
