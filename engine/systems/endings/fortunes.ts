// Owns who founded the player's settlement, and when it was at its height and last doing well.
import type { PersonId } from "../../core/ids.ts";
import { Named } from "../../core/named.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Census {
  readonly at: number;
  readonly residents: number;
}

export interface Founding {
  readonly at: number;
  readonly people: readonly PersonId[];
}

export interface Fortune {
  readonly peak: Census;
  readonly well: Census;
  /** Of the recent counts, those that no later one has matched. So the first is the highest. */
  readonly highs: readonly Census[];
}

export class Fortunes implements Owner {
  private readonly foundings = new Named<Founding>();
  private readonly records = new Named<Fortune>();
  readonly stores: Stores = { foundings: this.foundings, fortunes: this.records };

  get founding(): Founding {
    return this.foundings.get("home") ?? { at: 0, people: [] };
  }

  noteFounding(founding: Founding): void {
    this.foundings.set("home", founding);
  }

  /** Undefined only while a world is being made. */
  get latest(): Fortune | undefined {
    return this.records.get("home");
  }

  note(fortune: Fortune): void {
    this.records.set("home", fortune);
  }
}
