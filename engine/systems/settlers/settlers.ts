// Owns how each settlement receives strangers, whom it has sent for, and who is still new there.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export const POLICIES = ["open", "ask", "closed"] as const;
export type Policy = (typeof POLICIES)[number];

interface Sent {
  readonly event: EventId;
  readonly dueAt: number;
}

export interface Drive extends Sent {
  readonly way: string;
  /** How many grown-ups are asked for. */
  readonly count: number;
  readonly profession?: string;
  /** NONE if the way takes none, or they have gone. */
  readonly envoy: PersonId;
  readonly minutesAtRoad: number;
}

/** To a resident's kin, or else to someone in a town. */
export interface Letter extends Sent {
  readonly person: PersonId;
  readonly isForKin: boolean;
}

const NO_LETTERS: readonly Letter[] = [];

export class Settlers implements Owner {
  private readonly policies = new Records<{ policy: Policy; event: EventId }, SettlementId>();
  private readonly drives = new Records<Drive, SettlementId>().naming({
    way: "recruitings",
    profession: "professions",
  });
  private readonly letters = new Records<readonly Letter[], SettlementId>();
  private readonly answers = new Records<{ tick: number; hasCome: boolean }, PersonId>();
  private readonly newcomers = new Records<{ tick: number; event: EventId }, PersonId>();
  readonly stores: Stores = {
    policies: this.policies,
    drives: this.drives,
    letters: this.letters,
    answers: this.answers,
    newcomers: this.newcomers,
  };

  policyOf(settlement: SettlementId): { policy: Policy; event?: EventId } {
    return this.policies.get(settlement) ?? { policy: "open" };
  }

  setPolicy(settlement: SettlementId, policy: Policy, event: EventId): void {
    this.policies.set(settlement, { policy, event });
  }

  driveOf(settlement: SettlementId): Drive | undefined {
    return this.drives.get(settlement);
  }

  setDrive(settlement: SettlementId, drive: Drive | undefined): void {
    if (drive) this.drives.set(settlement, drive);
    else this.drives.delete(settlement);
  }

  lettersFrom(settlement: SettlementId): readonly Letter[] {
    return this.letters.get(settlement) ?? NO_LETTERS;
  }

  addLetter(settlement: SettlementId, letter: Letter): void {
    this.letters.set(settlement, [...this.lettersFrom(settlement), letter]);
  }

  removeLetter(settlement: SettlementId, person: PersonId): void {
    const left = this.lettersFrom(settlement).filter((letter) => letter.person !== person);
    if (left.length > 0) this.letters.set(settlement, left);
    else this.letters.delete(settlement);
  }

  /** To the last letter that was sent to them, or to their kin. */
  answerFor(person: PersonId): { tick: number; hasCome: boolean } | undefined {
    return this.answers.get(person);
  }

  setAnswer(person: PersonId, tick: number, hasCome: boolean): void {
    this.answers.set(person, { tick, hasCome });
  }

  arrivalOf(person: PersonId): { tick: number; event: EventId } | undefined {
    return this.newcomers.get(person);
  }

  setArrival(person: PersonId, tick: number, event: EventId): void {
    this.newcomers.set(person, { tick, event });
  }

  /** Everyone of whom anything is kept. */
  people(): PersonId[] {
    return [...this.answers.ids(), ...this.newcomers.ids()];
  }

  forget(person: PersonId): void {
    this.answers.delete(person);
    this.newcomers.delete(person);
  }
}
