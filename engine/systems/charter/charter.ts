// Owns the player's charter: what is pledged in it, what its signatories hope for, and how far each has come.
import type { EventId, PersonId } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Named } from "../../core/named.ts";
import { Records } from "../../core/records.ts";
import type { Owner, Stores } from "../../core/store.ts";

export interface Moment {
  readonly at: number;
  readonly event: EventId;
}

export interface Pledge {
  readonly id: number;
  readonly goal: string;
  /** The stage that it is written into. A hope may be in none. */
  readonly stage?: string;
  /** Whose hope it is. */
  readonly person?: PersonId;
  /** Where its measure counts from: a running total, or a tick. Undefined until it is counted. */
  readonly from?: number;
  /** For a measure of events. */
  readonly tally: number;
  /** The tick since which it has been out of reach. */
  readonly lostAt?: number;
  readonly met?: Moment;
}

export class Charter implements Owner {
  private readonly moments = new Named<Moment>();
  private readonly stages = new Named<Moment>(keyedBy("charter_stages"));
  private readonly records = new Records<Pledge>(new Map()).naming({ goal: "goals", stage: "charter_stages" });
  readonly stores: Stores = { moments: this.moments, stages: this.stages, pledges: this.records };

  get signed(): Moment | undefined {
    return this.moments.get("signed");
  }

  get fulfilled(): Moment | undefined {
    return this.moments.get("fulfilled");
  }

  note(what: "signed" | "fulfilled", moment: Moment): void {
    this.moments.set(what, moment);
  }

  doneAt(stage: string): Moment | undefined {
    return this.stages.get(stage);
  }

  finishStage(stage: string, moment: Moment): void {
    this.stages.set(stage, moment);
  }

  get pledges(): Pledge[] {
    return this.records.ids().map((id) => this.records.require(id));
  }

  add(pledge: Pick<Pledge, "goal" | "stage" | "person">): void {
    const id = (this.records.ids().at(-1) ?? 0) + 1;
    this.records.set(id, { ...pledge, id, tally: 0 });
  }

  amend(id: number, changes: Partial<Pledge>): void {
    this.records.set(id, { ...this.records.require(id), ...changes });
  }

  remove(id: number): void {
    this.records.delete(id);
  }
}
