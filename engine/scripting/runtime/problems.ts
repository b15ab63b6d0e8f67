// The faults that the player has yet to deal with, for the interface to show.
import { describeFault, type Fault } from "../../core/fault.ts";

export const PROBLEM_KINDS = [
  "refused",
  "load",
  "reload",
  "call",
  "suspended",
  "rules_suspended",
  "storage",
  "translation",
  "artwork",
] as const;

export type Problem = Fault & {
  readonly id: number;
  readonly kind: (typeof PROBLEM_KINDS)[number];
  /** Package, file, line and message together. */
  readonly text: string;
  readonly count: number;
};

const MOST_KEPT = 50;

export class Problems {
  /** Hears every report, even one that repeats another. */
  onEach: ((problem: Problem) => void) | undefined;
  private list: Problem[] = [];
  private lastId = 0;

  constructor(private readonly onNew: (problem: Problem) => void) {}

  /** Oldest first. */
  get all(): readonly Problem[] {
    return this.list;
  }

  /** The same fault again is counted, not listed twice. */
  report(kind: Problem["kind"], fault: Fault): void {
    const text = describeFault(fault);
    const index = this.list.findIndex((problem) => problem.text === text && problem.kind === kind);
    if (index >= 0) {
      this.list[index] = { ...this.list[index], count: this.list[index].count + 1 };
      return this.onEach?.(this.list[index]);
    }
    const problem = { ...fault, id: ++this.lastId, kind, text, count: 1 };
    this.list = [...this.list, problem].slice(-MOST_KEPT);
    this.onNew(problem);
    this.onEach?.(problem);
  }

  clear(fits: (problem: Problem) => boolean): void {
    this.list = this.list.filter((problem) => !fits(problem));
  }
}
