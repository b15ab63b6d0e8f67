// Owns who is ill or hurt, who nurses them, and who cannot catch anything for a while.
import { Grouping } from "../../core/grouping.ts";
import type { EventId, PersonId, Unchecked } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";

export interface Case {
  /** The id of the ailment. */
  readonly ailment: string;
  /** In hundredths of the usual. */
  readonly severity: number;
  readonly endsAt: number;
  readonly event: EventId;
  readonly nurse: PersonId;
  /** Until when the last of their nursing does them good. 0 if they have had none. */
  readonly tendedUntil: number;
  /** Who last sat with them, who may be their nurse no longer. */
  readonly tendedBy?: PersonId;
  /** Whether they have had medicine for it. */
  readonly isDosed?: boolean;
  /** When it has its one chance to turn grave. 0 or absent once that is past. */
  readonly turnsAt?: number;
  /** The event that told that it may kill them. */
  readonly warning?: EventId;
  /** For a grave case, when they die of it or begin to mend. */
  readonly crisisAt?: number;
  /** What they have caught meanwhile, which comes on when this is over. */
  readonly next?: { readonly ailment: string; readonly event: EventId };
}

export class Ailments implements Owner {
  private readonly cases = new Records<Case, PersonId>().naming({ ailment: "ailments", next: { ailment: "ailments" } });
  /** By the id of each ailment that they have had, until when they cannot have it again. */
  private readonly immunities = new Records<Readonly<Record<string, number>>, PersonId>().recalling(
    keyedBy("ailments"),
  );
  private readonly byNurse = new Grouping(
    () => this.cases.ids(),
    (id) => this.cases.require(id).nurse,
  );

  readonly stores: Stores = { cases: this.cases, immunities: this.immunities };
  readonly indexes: Indexes = { byNurse: this.byNurse };

  of(id: Unchecked<PersonId>): Case | undefined {
    return this.cases.get(id);
  }

  /** Those who ail, in the whole world. */
  patients(): PersonId[] {
    return this.cases.ids();
  }

  patientOf(nurse: PersonId): PersonId | undefined {
    return this.byNurse.of(nurse).at(0);
  }

  set(id: PersonId, illness: Case): void {
    if (this.of(id)) this.byNurse.remove(id);
    this.cases.set(id, illness);
    this.byNurse.add(id);
  }

  cure(id: PersonId, immuneUntil: number): void {
    const immunities = { ...this.immunities.get(id), [this.cases.require(id).ailment]: immuneUntil };
    this.remove(id);
    this.immunities.set(id, immunities);
  }

  isImmune(id: PersonId, ailment: string, tick: number): boolean {
    return tick < (this.immunities.get(id)?.[ailment] ?? 0);
  }

  remove(id: PersonId): void {
    if (this.of(id)) this.byNurse.remove(id);
    this.cases.delete(id);
    this.immunities.delete(id);
  }
}
