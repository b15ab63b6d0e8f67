// Owns the jobs. One lasts as long as what it serves, opening and closing, so that its priority and its people stay.
import {
  type BuildingId,
  Counter,
  type EventId,
  type HouseholdId,
  type JobId,
  NONE,
  type PersonId,
  type SettlementId,
  type Unchecked,
} from "../../core/ids.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import { JobBoards } from "./job-boards.ts";

export const LOWEST_PRIORITY = 1;
const USUAL_PRIORITY = 3;
export const HIGHEST_PRIORITY = 5;

export const JOB_KINDS = [
  "stock",
  "supply",
  "craft",
  "project",
  "repair",
  "demolish",
  "feed",
  "patrol",
  "douse",
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export interface JobRequest {
  readonly kind: JobKind;
  readonly settlement: SettlementId;
  readonly building: BuildingId;
  /** The id of the good or group that a store, hearth or home wants. */
  readonly ware?: string;
  /** The animal to be fed. */
  readonly subject?: number;
  /** The event that tells why there is such a job. */
  readonly cause?: EventId;
}

/** What a review finds. It is kept, so that choosing among a hundred jobs need look into none of them. */
export interface Outlook {
  readonly isOpen: boolean;
  /** Nobody could get on with it just now. */
  readonly isStalled: boolean;
  /** From 0 to 100. */
  readonly urgency: number;
  /** How many could usefully work at it. */
  readonly hands: number;
  /** The id of the trade that it most likely takes next. */
  readonly trade: string;
  /** The id of what a workshop is to make. */
  readonly recipe: string;
  readonly isEssential: boolean;
  /** People come to it out of hours. */
  readonly isCrisis: boolean;
  /** Whose own job it is, or NONE if it is anyone's. */
  readonly household: HouseholdId;
}

interface Wishes {
  readonly priority: number;
  /** Rises when the priority changes. */
  readonly revision: number;
  readonly isPinned: boolean;
  readonly isForbidden: boolean;
  /** Whoever has made it theirs: a workshop's keeper, or an animal's caretaker. */
  readonly regular: PersonId;
  /** When it last began to be stalled, or was last done. */
  readonly since: number;
}

export interface Job extends Required<JobRequest>, Outlook, Wishes {
  readonly id: JobId;
}

/** Whether it will not wait for working hours. */
export function isPressing(job: Job): boolean {
  return job.isCrisis || job.isPinned || job.priority === HIGHEST_PRIORITY || job.kind === "patrol";
}

function isOnMarket(job: Job): boolean {
  return job.isOpen && !job.isStalled && job.household === NONE;
}

export class Work implements Owner {
  private readonly jobIds = new Counter();
  private readonly jobs = new Records<Job, JobId>(new Map()).naming({
    ware: "wares",
    trade: "trades",
    recipe: "recipes",
  });
  private readonly bySettlement = new JobBoards(this.jobs, (job) => job.settlement);
  private readonly byBuilding = new JobBoards(this.jobs, (job) => job.building);
  private readonly market = new JobBoards(this.jobs, (job) => (isOnMarket(job) ? job.settlement : NONE));
  private readonly pressing = new JobBoards(this.jobs, (job) =>
    isOnMarket(job) && isPressing(job) ? job.settlement : NONE,
  );
  private readonly stalled = new JobBoards(this.jobs, (job) => (job.isOpen && job.isStalled ? job.settlement : NONE));

  private readonly chores = new JobBoards(this.jobs, (job) => (job.isOpen && !job.isStalled ? job.household : NONE));

  readonly stores: Stores = { jobIds: this.jobIds, jobs: this.jobs };
  private readonly boards = {
    bySettlement: this.bySettlement,
    byBuilding: this.byBuilding,
    market: this.market,
    pressing: this.pressing,
    stalled: this.stalled,
    chores: this.chores,
  };
  readonly indexes: Indexes = this.boards;

  /** It is closed until it has been reviewed. */
  create({ kind, settlement, building, ware = "", subject = NONE, cause = NONE }: JobRequest): Job {
    // What a worker reads of every job on the market comes first, so that it is fetched from memory together.
    const job: Job = {
      priority: USUAL_PRIORITY,
      urgency: 0,
      isPinned: false,
      regular: NONE,
      trade: "",
      building,
      id: this.jobIds.next(),
      hands: 0,
      kind,
      settlement,
      ware,
      subject,
      cause,
      isOpen: false,
      isStalled: false,
      recipe: "",
      isEssential: false,
      isCrisis: false,
      household: NONE,
      revision: 1,
      isForbidden: false,
      since: 0,
    };
    this.jobs.set(job.id, job);
    for (const index of Object.values(this.boards)) index.add(job);
    return job;
  }

  remove(job: Job): void {
    for (const index of Object.values(this.boards)) index.remove(job);
    this.jobs.delete(job.id);
  }

  setPriority(job: Job, priority: number): void {
    if (priority !== job.priority) this.amend(job, { priority, revision: job.revision + 1 });
  }

  amend(job: Job, changes: Partial<Outlook & Wishes>): void {
    const market = this.market.keyOf(job);
    const pressing = this.pressing.keyOf(job);
    const stalled = this.stalled.keyOf(job);
    const chores = this.chores.keyOf(job);
    this.jobs.amend(job.id, changes);
    this.market.move(job, market);
    this.pressing.move(job, pressing);
    this.stalled.move(job, stalled);
    this.chores.move(job, chores);
  }

  findJob(id: number): Job | undefined {
    return this.jobs.get(id);
  }

  job(id: JobId): Job {
    return this.jobs.require(id);
  }

  /** Open or not. */
  jobsIn(settlement: SettlementId): readonly Job[] {
    return this.bySettlement.of(settlement);
  }

  jobsAt(building: Unchecked<BuildingId>): readonly Job[] {
    return this.byBuilding.of(building);
  }

  jobAt(building: Unchecked<BuildingId>, kind: JobKind): Job | undefined {
    return this.jobsAt(building).find((job) => job.kind === kind);
  }

  /** What anyone could take up now. */
  marketOf(settlement: SettlementId): readonly Job[] {
    return this.market.of(settlement);
  }

  /** What only this household could take up now. */
  choresOf(household: HouseholdId): readonly Job[] {
    return this.chores.of(household);
  }

  pressingIn(settlement: SettlementId): readonly Job[] {
    return this.pressing.of(settlement);
  }

  stalledIn(settlement: SettlementId): readonly Job[] {
    return this.stalled.of(settlement);
  }
}
