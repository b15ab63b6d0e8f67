// Owns whether time passes while the player is away, and the latest stretch that has.
import type { EventId, PersonId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import type { Owner, Stores } from "../../core/store.ts";

/** What the village has. Goods are by id. */
export interface Means {
  readonly residents: number;
  readonly coins: number;
  readonly goods: Readonly<Record<string, number>>;
}

export interface Absence {
  readonly from: number;
  readonly until: number;
  /** Until this tick, the village is helped for nothing. */
  readonly safeUntil: number;
  /** In real seconds, and whether that was more than is ever caught up with. */
  readonly seconds: number;
  readonly wasCapped: boolean;
  /** The event that began it. */
  readonly event: EventId;
  /** The event in which the village was taken in, or NONE. */
  readonly takenIn: EventId;
  /** How often someone had to be fed or warmed. */
  readonly rescues: number;
  /** Those who had to be after `safeUntil`, each once. */
  readonly rescuedLate?: readonly PersonId[];
  readonly before: Means;
  readonly after?: Means;
}

export class Absences implements Owner {
  private readonly choices = new Named<boolean>();
  private readonly records = new Named<Absence>({
    $values: { before: { goods: keyedBy("wares") }, after: { goods: keyedBy("wares") } },
  });
  readonly stores: Stores = { choices: this.choices, absences: this.records };

  get isChosen(): boolean {
    return this.choices.get("passes") ?? false;
  }

  choose(passes: boolean): void {
    this.choices.set("passes", passes);
  }

  get latest(): Absence | undefined {
    return this.records.get("latest");
  }

  /** The one that is being caught up with. */
  at(tick: number): Absence | undefined {
    return tick < (this.latest?.until ?? 0) ? this.latest : undefined;
  }

  set(absence: Absence): void {
    this.records.set("latest", absence);
  }
}
