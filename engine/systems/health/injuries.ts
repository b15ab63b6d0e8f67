// Owns the wounds that people have, and the marks that wounds have left.
import type { EventId, PersonId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Wound {
  readonly kind: string;
  readonly part: string;
  /** The hurt that dealt it. One event deals one person one wound. */
  readonly event: EventId;
  readonly takenAt: number;
  /** In hundredths of full health. */
  readonly harm: number;
  /** The healing that it needs in all, and that it has had, in hundredths of a day. */
  readonly needs: number;
  readonly healed: number;
  /** Whether anyone has nursed them, and whether with medicine, since they took it. */
  readonly isDressed: boolean;
  readonly isDosed: boolean;
  /** It is `open` until it has had its one chance to fester. */
  readonly state: "open" | "clean" | "festered";
}

export interface Mark {
  readonly kind: string;
  readonly part: string;
  readonly event: EventId;
  readonly since: number;
}

const NOTHING = [] as const;

export class Injuries implements Owner {
  private readonly wounds = new Records<readonly Wound[], PersonId>().naming({ kind: "wounds", part: "body_parts" });
  /** The dead keep theirs, for their portraits and biographies. */
  private readonly marks = new Records<readonly Mark[], PersonId>().naming({ kind: "marks", part: "body_parts" });
  /** When each last ran the risk of frost or a blaze. */
  private readonly exposures = new Records<number, PersonId>();
  readonly stores: Stores = { wounds: this.wounds, marks: this.marks, exposures: this.exposures };

  /** In the whole world. */
  wounded(): PersonId[] {
    return this.wounds.ids();
  }

  marked(): PersonId[] {
    return this.marks.ids();
  }

  /** Oldest first, as are marks. */
  woundsOf(person: PersonId): readonly Wound[] {
    return this.wounds.get(person) ?? NOTHING;
  }

  marksOf(person: PersonId): readonly Mark[] {
    return this.marks.get(person) ?? NOTHING;
  }

  setWounds(person: PersonId, wounds: readonly Wound[]): void {
    if (wounds.length > 0) this.wounds.set(person, wounds);
    else this.wounds.delete(person);
  }

  exposedAt(person: PersonId): number | undefined {
    return this.exposures.get(person);
  }

  noteExposure(person: PersonId, tick: number): void {
    this.exposures.set(person, tick);
  }

  /** All but their marks. */
  remove(person: PersonId): void {
    this.wounds.delete(person);
    this.exposures.delete(person);
  }

  setMarks(person: PersonId, marks: readonly Mark[]): void {
    if (marks.length > 0) this.marks.set(person, marks);
    else this.marks.delete(person);
  }
}
