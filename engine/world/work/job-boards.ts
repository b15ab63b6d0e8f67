// The open jobs at each building. Every decision reads several, so this index holds the jobs themselves and not their ids.
import { ById } from "../../core/by-id.ts";
import type { BuildingId, JobId } from "../../core/ids.ts";
import type { Records } from "../../core/records.ts";
import type { DerivedIndex } from "../../core/store.ts";

const NO_JOBS = [] as const;

export class JobBoards<Job extends { readonly building: BuildingId }> implements DerivedIndex {
  private readonly boards = new ById<readonly Job[]>();

  constructor(private readonly jobs: Records<Job>) {}

  /** Oldest first. */
  of(building: BuildingId): readonly Job[] {
    return this.boards.get(building) ?? NO_JOBS;
  }

  add(id: JobId): void {
    const job = this.jobs.require(id);
    this.boards.set(job.building, [...this.of(job.building), job]);
  }

  remove(id: JobId): void {
    const job = this.jobs.require(id);
    const rest = this.of(job.building).filter((other) => other !== job);
    if (rest.length > 0) this.boards.set(job.building, rest);
    else this.boards.delete(job.building);
  }

  rebuild(): void {
    this.boards.clear();
    for (const id of this.jobs.ids()) this.add(id);
  }

  equalsRebuild(): boolean {
    const rebuilt = new JobBoards(this.jobs);
    rebuilt.rebuild();
    const listed = ({ boards }: JobBoards<Job>) => JSON.stringify(boards.keys().map((id) => [id, boards.get(id)]));
    return listed(rebuilt) === listed(this);
  }
}
