// What a world knows of its running rules that is not state: the runs, when they next have work, and what they have cost.
import type { Fault } from "../../core/fault.ts";
import type { Callee, RulesRun } from "./port.ts";

const CALLS_KEPT = 20;
const FAULTS_KEPT = 50;

export interface PastCall {
  readonly tick: number;
  /** Such as "on social.talked". */
  readonly what: string;
  readonly callee: Callee;
  readonly steps: number;
  /** Its fault, or else the last rejection that it was given. */
  readonly problem: string | undefined;
}

export interface ReportedFault {
  readonly tick: number;
  readonly fault: Fault;
  readonly isSuspension: boolean;
}

/** Since the world was opened. */
export class Account {
  steps = 0;
  calls = 0;
  /** Oldest first. */
  readonly latest: PastCall[] = [];

  constructor(readonly since: number) {}

  add(call: PastCall): void {
    this.steps += call.steps;
    this.calls++;
    if (this.latest.push(call) > CALLS_KEPT) this.latest.shift();
  }
}

export class Rulebook {
  /** No package has anything to do before this tick. It may be too early, and is never too late. */
  dueAt = 0;
  /** How many calls of rules are under way, one within another. */
  depth = 0;
  /** The words of the last rejection, which the rules themselves are not given. */
  lastRejection: string | undefined = undefined;
  /** These are called in the middle of a tick, and may only take note. */
  onFault: ((reported: ReportedFault) => void) | undefined = undefined;
  onPrint: ((packageId: string, text: string) => void) | undefined = undefined;
  onSlip: ((slip: Fault) => void) | undefined = undefined;
  readonly runs = new Map<string, RulesRun>();
  readonly accounts = new Map<string, Account>();
  /** The first few, for a run with nobody listening. */
  readonly faults: ReportedFault[] = [];
  /** What is no error and is probably a mistake, such as a misspelt id. The first from each line is kept. */
  readonly slips: Fault[] = [];

  wouldKeepSlip({ file, line }: Pick<Fault, "file" | "line">): boolean {
    return this.slips.length < FAULTS_KEPT && !this.slips.some((each) => each.file === file && each.line === line);
  }

  noteSlip(slip: Fault): void {
    if (!this.wouldKeepSlip(slip)) return;
    this.slips.push(slip);
    this.onSlip?.(slip);
  }

  report(reported: ReportedFault): void {
    if (this.faults.length < FAULTS_KEPT) this.faults.push(reported);
    this.onFault?.(reported);
  }
}
