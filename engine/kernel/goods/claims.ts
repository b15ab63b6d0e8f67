// Who has claimed which job, and what they have promised and reserved for it.
import type { Catalog } from "../../catalog/catalog.ts";
import { Grouping } from "../../core/grouping.ts";
import { type JobId, NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { type Column, Table } from "../../core/table.ts";
import { Tally } from "../../core/tally.ts";
import type { Good } from "../content/kinds.ts";

export const HANDS = 0;
const MOST_PARTS = 64;

/** One person's hold on a job. */
export interface Claim {
  readonly job: JobId;
  /** Which of the things that the job wants this is for, from 1. Labour is part 0. */
  readonly part: number;
  /** Labour brings no good, and has an amount of 1: a pair of hands. */
  readonly good: Good | undefined;
  /** How many units they have promised to bring. */
  readonly amount: number;
  /** The source that they work, or the store in which `amount` is reserved until they pick it up. */
  readonly from: PlaceId;
  readonly renewedAt: number;
}

export class Claims implements Owner {
  private readonly table = new Table<PersonId>();
  private readonly jobs = this.table.column<JobId>("job");
  private readonly amounts = this.table.column("amount");
  private readonly origins = this.table.column<PlaceId>("from");
  private readonly parts = this.table.column("part");
  private readonly renewals = this.table.column("renewedAt");
  private readonly goods: Column;
  private readonly byJob = new Grouping(
    () => this.table.ids,
    (person) => this.jobs.get(person),
    new Map(),
  );
  private readonly promises = this.tallyBy((person) => this.jobs.get(person) * MOST_PARTS + this.parts.get(person));
  private readonly reservations = this.tallyBy((person) =>
    this.keyOf(this.origins.get(person), this.goods.get(person)),
  );
  readonly stores: Stores = { claims: this.table };
  readonly indexes: Indexes = { byJob: this.byJob, promises: this.promises, reservations: this.reservations };

  constructor(private readonly catalog: Catalog) {
    this.goods = this.table.column("good", { refers: catalog.goods });
  }

  /** Takes the place of any claim that they hold. */
  make(person: PersonId, { job, part, good, amount, from, renewedAt }: Claim): void {
    if (!this.table.has(person)) this.table.add(person);
    const isSame =
      this.jobOf(person) === job && this.origins.get(person) === from && this.amounts.get(person) === amount;
    if (!isSame || this.parts.get(person) !== part || this.goods.get(person) !== (good?.index ?? NONE)) {
      this.release(person);
      this.jobs.set(person, job);
      this.parts.set(person, part);
      this.goods.set(person, good?.index ?? NONE);
      this.amounts.set(person, amount);
      this.origins.set(person, from);
      this.byJob.add(person);
      this.promises.add(person);
      this.reservations.add(person);
    }
    this.renewals.set(person, renewedAt);
  }

  release(person: PersonId): void {
    if (this.jobOf(person) === NONE) return;
    this.byJob.remove(person);
    this.promises.remove(person);
    this.reservations.remove(person);
    for (const column of [this.jobs, this.parts, this.goods, this.amounts, this.origins, this.renewals])
      column.set(person, NONE);
  }

  /** NONE if they hold no claim. */
  jobOf(person: PersonId): JobId {
    return this.jobs.get(person);
  }

  of(person: PersonId): Claim | undefined {
    const job = this.jobOf(person);
    if (job === NONE) return undefined;
    const good = this.goods.get(person) === NONE ? undefined : this.catalog.goods.at(this.goods.get(person));
    return {
      job,
      part: this.parts.get(person),
      good,
      amount: this.amounts.get(person),
      from: this.origins.get(person),
      renewedAt: this.renewals.get(person),
    };
  }

  claimants(): PersonId[] {
    return this.table.ids.filter((person) => this.jobOf(person) !== NONE);
  }

  workers(job: JobId): readonly PersonId[] {
    return this.byJob.of(job);
  }

  /** The units, or the hands, that others than `asker` have promised for one part of a job. */
  promised(job: JobId, part: number, asker: PersonId = NONE): number {
    return this.promises.of(job * MOST_PARTS + part, asker);
  }

  /** Units of a good that others than `asker` mean to take from a place. */
  reserved(place: PlaceId, good: Good, asker: PersonId = NONE): number {
    return this.reservations.of(this.keyOf(place, good.index), asker);
  }

  private keyOf(id: number, good: number): number {
    return id * (this.catalog.goods.lastIndex + 1) + good;
  }

  private tallyBy(keyOf: (person: PersonId) => number): Tally<PersonId> {
    return new Tally(
      () => this.table.ids,
      keyOf,
      (person) => this.amounts.get(person),
    );
  }
}
