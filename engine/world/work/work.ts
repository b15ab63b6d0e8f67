// Owns the open jobs and their priorities.
import { Grouping } from "../../core/grouping.ts";
import { Counter, NONE, type BuildingId, type EventId, type JobId, type SettlementId } from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Owner } from "../../core/store.ts";
import { JobBoards } from "./job-boards.ts";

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
  /** Whether food is so short that people come to it out of hours. */
  readonly isCrisis: boolean;
}

/** Whether it will not wait for working hours. */
export function isPressing(job: Job): boolean {
  return job.isCrisis || job.priority === HIGHEST_PRIORITY;
}

export class Work implements Owner {
  private readonly jobIds = new Counter();
  private readonly jobs = new Records<Job>(new Map());
  /** By building, then good: the priority that the player last chose, for when the same job opens again. */
  private readonly standingOrders = new Records<Record<string, number>>();
  private readonly bySettlement = this.jobsBy((job) => job.settlement);
  private readonly byBuilding = new JobBoards(this.jobs);
  private readonly outOfHours = this.jobsBy((job) => (isPressing(job) ? job.settlement : NONE));
  readonly stores = { jobIds: this.jobIds, jobs: this.jobs, standingOrders: this.standingOrders };
  readonly indexes = { bySettlement: this.bySettlement, byBuilding: this.byBuilding, outOfHours: this.outOfHours };

  open({ kind, settlement, building, good, cause }: JobRequest): Job {
    const priority = (good && this.standingOrders.get(building)?.[good]) || USUAL_PRIORITY;
    const id = this.jobIds.next();
    this.jobs.set(id, {
      id,
      kind,
      settlement,
      building,
      good,
      cause,
      priority,
      revision: 1,
      ranOut: false,
      isCrisis: false,
    });
    for (const index of Object.values(this.indexes)) index.add(id);
    return this.job(id);
  }

  close(id: JobId): void {
    for (const index of Object.values(this.indexes)) index.remove(id);
    this.jobs.delete(id);
  }

  setPriority(id: JobId, priority: number): void {
    const { building, good, revision, priority: present } = this.job(id);
    if (priority === present) return;
    this.amend(id, { priority, revision: revision + 1 });
    if (good) this.standingOrders.set(building, { ...this.standingOrders.get(building), [good]: priority });
  }

  markRanOut(id: JobId, cause: EventId): void {
    this.amend(id, { cause, ranOut: true });
  }

  setCrisis(id: JobId, isCrisis: boolean): void {
    if (isCrisis !== this.job(id).isCrisis) this.amend(id, { isCrisis });
  }

  findJob(id: JobId): Job | undefined {
    return this.jobs.get(id);
  }

  job(id: JobId): Job {
    return this.jobs.require(id);
  }

  jobsIn(settlement: SettlementId): readonly JobId[] {
    return this.bySettlement.of(settlement);
  }

  jobsAt(building: BuildingId): readonly Job[] {
    return this.byBuilding.of(building);
  }

  pressingIn(settlement: SettlementId): readonly JobId[] {
    return this.outOfHours.of(settlement);
  }

  jobFor(building: BuildingId, good: string | undefined): Job | undefined {
    for (const job of this.jobsAt(building)) {
      if (job.good === good) return job;
    }
    return undefined;
  }

  private amend(id: JobId, changes: Partial<Job>): void {
    this.outOfHours.remove(id);
    Object.assign(this.job(id), changes);
    this.outOfHours.add(id);
  }

  private jobsBy(keyOf: (job: Job) => number): Grouping {
    return new Grouping(
      () => this.jobs.ids(),
      (id) => keyOf(this.job(id)),
    );
  }
}
