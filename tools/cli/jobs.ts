// Sharing a command's tasks among threads, with the output that it would have given on one.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { format } from "node:util";
import { parentPort, type MessagePort, Worker } from "node:worker_threads";
import { InvalidArgumentError, Option } from "commander";
import { LAST_ID } from "../../engine/core/ids.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { UsageError, wholeNumber } from "./world-flags.ts";

const MOST_JOBS = 256;
const STREAMS = ["log", "error"] as const;

interface Report<Result> {
  readonly printed: [stream: (typeof STREAMS)[number], line: string][];
  readonly exitCode: typeof process.exitCode;
  readonly outcome: { readonly result: Result } | { readonly refusal: string; readonly isUsage: boolean };
}

export function seedRange(text: string): [number, number] {
  const [first, last] = /^(\d+)\.\.(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (first <= last && last <= LAST_ID) return [first, last];
  throw new InvalidArgumentError("Write the first seed and the last, such as 1..20.");
}

export function jobsOption(usual = availableParallelism()): Option {
  return new Option("--jobs <n>", "how many worlds to run at once").argParser(wholeNumber(1, MOST_JOBS)).default(usual);
}

/** Whether this is one of the threads that `inJobs` started. It has the same command line, and should call `serveJobs`. */
export function isJob(): boolean {
  return parentPort !== null;
}

async function outcomeOf<Result>(work: () => Promise<Result>): Promise<Report<Result>["outcome"]> {
  try {
    return { result: await work() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message, isUsage: error instanceof UsageError };
  }
}

export async function serveJobs<Task, Result>(work: (task: Task) => Promise<Result>): Promise<never> {
  const port = parentPort as MessagePort;
  for (;;) {
    const [task] = (await once(port, "message")) as [Task];
    const printed: Report<Result>["printed"] = [];
    for (const stream of STREAMS) console[stream] = (...words: unknown[]) => printed.push([stream, format(...words)]);
    const outcome = await outcomeOf(() => work(task));
    port.postMessage({ printed, exitCode: process.exitCode, outcome } satisfies Report<Result>);
  }
}

function retell<Result>({ printed, exitCode, outcome }: Report<Result>): Result {
  for (const [stream, line] of printed) console[stream](line);
  process.exitCode ||= exitCode;
  if ("result" in outcome) return outcome.result;
  throw new (outcome.isUsage ? UsageError : Refusal)(outcome.refusal);
}

/** Gives the results in the order of the tasks. A task is made only when a thread is free for it. */
export async function* inJobs<Task, Result>(tasks: Iterable<Task>, jobs: number): AsyncGenerator<Result, void, void> {
  const waiting = tasks[Symbol.iterator]();
  const reports: Promise<Report<Result>>[] = [];
  const threads: Worker[] = [];
  const giveTask = (free?: Worker): void => {
    const next = waiting.next();
    if (next.done) return;
    const thread = free ?? new Worker(process.argv[1], { argv: process.argv.slice(2) });
    if (!free) threads.push(thread);
    thread.postMessage(next.value);
    const report = once(thread, "message").then(([message]) => {
      giveTask(thread);
      return message as Report<Result>;
    });
    // A failure is thrown in its turn, below.
    report.catch(() => undefined);
    reports.push(report);
  };
  for (let count = 0; count < jobs; count++) giveTask();
  try {
    for (let report = reports.shift(); report; report = reports.shift()) yield retell(await report);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
