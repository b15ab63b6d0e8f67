// Owns the open jobs, their priorities, and who has claimed what.
import { Grouping } from "../../core/grouping.ts";
import { Counter, NONE } from "../../core/ids.ts";
import type { BuildingId, EventId, JobId, PersonId, PlaceId, SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner } from "../../core/store.ts";

export const LOWEST_PRIORITY = 1;
export const USUAL_PRIORITY = 3;
export const HIGHEST_PRIORITY = 5;

export const JOB_KINDS = ["gather", "fuel", "project"] as const;

interface JobRequest {
  readonly kind: (typeof JOB_KINDS)[number];
  readonly settlement: SettlementId;
  /** The store to fill, the hearth to feed or the site to build. */
  readonly building: BuildingId;
  /** A project has none: it wants all its materials. */
  readonly good: string | undefined;
  /** The latest event that tells why the job is open. */
  readonly cause: EventId;
}

export interface Job extends JobRequest {
  readonly id: JobId;
  readonly priority: number;
  readonly revision: number;
  /** Whether its store has run out since it opened. That is told once. */
  readonly ranOut: boolean;
}

/** One person's hold on a job. Labour brings no good, and has an amount of 0. */
export interface Claim {
  readonly job: JobId;
  readonly good: string | undefined;
  /** How many units they have promised to bring. */
  readonly amount: number;
  /** The source that they work, or the store in which `amount` is reserved until they pick it up. */
  readonly from: PlaceId;
  readonly renewedAt: number;
}

export class Work implements Owner {
  private readonly jobIds = new Counter();
  private readonly jobs = new Records<Job>();
  private readonly claims = new Records<Claim>();
  /** By building, then good: the priority that the player last chose, for when the same job opens again. */
  private readonly standingOrders = new Records<Record<string, number>>();
  private readonly jobsBySettlement = this.jobsBy((job) => job.settlement);
  private readonly jobsByBuilding = this.jobsBy((job) => job.building);
  private readonly claimsByJob = this.claimsBy((claim) => claim.job);
  private readonly claimsByPlace = this.claimsBy((claim) => claim.from);
  readonly stores = { jobIds: this.jobIds, jobs: this.jobs, claims: this.claims, standingOrders: this.standingOrders };
  readonly indexes = {
    jobsBySettlement: this.jobsBySettlement,
    jobsByBuilding: this.jobsByBuilding,
    claimsByJob: this.claimsByJob,
    claimsByPlace: this.claimsByPlace,
  };

  open(request: JobRequest): Job {
    const standing = request.good && this.standingOrders.get(request.building)?.[request.good];
    const job = {
      id: this.jobIds.next(),
      ...request,
      priority: standing || USUAL_PRIORITY,
      revision: 1,
      ranOut: false,
    };
    this.jobs.set(job.id, job);
    this.jobsBySettlement.add(job.id);
    this.jobsByBuilding.add(job.id);
    return job;
  }

  /** Its claims end with it. Whatever their holders carry stays theirs. */
  close(id: JobId): void {
    for (const worker of [...this.workers(id)]) this.release(worker);
    this.jobsBySettlement.remove(id);
    this.jobsByBuilding.remove(id);
    this.jobs.delete(id);
  }

  setPriority(id: JobId, priority: number): void {
    const job = this.job(id);
    if (priority === job.priority) return;
    this.jobs.set(id, { ...job, priority, revision: job.revision + 1 });
    if (!job.good) return;
    this.standingOrders.set(job.building, { ...this.standingOrders.get(job.building), [job.good]: priority });
  }

  markRanOut(id: JobId, cause: EventId): void {
    this.jobs.set(id, { ...this.job(id), cause, ranOut: true });
  }

  /** Takes the place of any claim that they hold. */
  claim(person: PersonId, claim: Claim): void {
    this.release(person);
    this.claims.set(person, claim);
    this.claimsByJob.add(person);
    this.claimsByPlace.add(person);
  }

  release(person: PersonId): void {
    if (!this.claims.get(person)) return;
    this.claimsByJob.remove(person);
    this.claimsByPlace.remove(person);
    this.claims.delete(person);
  }

  findJob(id: JobId): Job | undefined {
    return this.jobs.get(id);
  }

  job(id: JobId): Job {
    return this.jobs.require(id);
  }

  jobsIn(settlement: SettlementId): readonly JobId[] {
    return this.jobsBySettlement.of(settlement);
  }

  jobsAt(building: BuildingId): readonly JobId[] {
    return this.jobsByBuilding.of(building);
  }

  jobFor(building: BuildingId, good: string | undefined): Job | undefined {
    return this.findJob(this.jobsAt(building).find((id) => this.job(id).good === good) ?? NONE);
  }

  claimOf(person: PersonId): Claim | undefined {
    return this.claims.get(person);
  }

  claimants(): PersonId[] {
    return this.claims.ids();
  }

  workers(job: JobId): readonly PersonId[] {
    return this.claimsByJob.of(job);
  }

  /** Units of a good that others than `asker` are bringing for a job. */
  promised(job: JobId, good: string, asker: PersonId = NONE): number {
    return this.sum(this.workers(job), good, asker);
  }

  /** Units of a good that others than `asker` mean to take from a place. */
  reserved(place: PlaceId, good: string, asker: PersonId = NONE): number {
    return this.sum(this.claimsByPlace.of(place), good, asker);
  }

  private sum(people: readonly PersonId[], good: string, asker: PersonId): number {
    let total = 0;
    for (const person of people) {
      const claim = this.claims.require(person);
      if (person !== asker && claim.good === good) total += claim.amount;
    }
    return total;
  }

  private jobsBy(keyOf: (job: Job) => number): Grouping {
    return new Grouping(
      () => this.jobs.ids(),
      (id) => keyOf(this.job(id)),
    );
  }

  private claimsBy(keyOf: (claim: Claim) => number): Grouping {
    return new Grouping(
      () => this.claims.ids(),
      (person) => keyOf(this.claims.require(person)),
    );
  }
}
