// A package's timers, on the real clock.
import { PastLimit } from "../../core/refusal.ts";
import type { Callback } from "../../interface/callback.ts";

const MOST_TIMERS = 10_000;

interface Timer {
  due: number;
  readonly interval: number | undefined;
  readonly callback: Callback;
}

export class Timers {
  private readonly timers = new Set<Timer>();

  get count(): number {
    return this.timers.size;
  }

  get callbacks(): Callback[] {
    return [...this.timers].map((timer) => timer.callback);
  }

  /** Infinity if there is none. */
  get nextDue(): number {
    return [...this.timers].reduce((soonest, timer) => Math.min(soonest, timer.due), Infinity);
  }

  /** Returns a function that cancels all that are added from now on. */
  mark(): () => void {
    const before = new Set(this.timers);
    return () => [...this.timers].filter((timer) => !before.has(timer)).forEach((timer) => this.timers.delete(timer));
  }

  /** Times are in milliseconds. Returns a function that cancels it. */
  add(due: number, interval: number | undefined, callback: Callback): () => void {
    if (this.timers.size >= MOST_TIMERS) throw new PastLimit("a package may have at most 10,000 timers.");
    const timer = { due, interval, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Each fires at most once, so one that has fallen behind does not fire in a burst. */
  fire(now: number): void {
    const due = [...this.timers].filter((timer) => timer.due <= now).sort((first, second) => first.due - second.due);
    for (const timer of due) {
      if (!this.timers.has(timer)) continue;
      if (timer.interval === undefined) this.timers.delete(timer);
      else timer.due += timer.interval * (Math.floor((now - timer.due) / timer.interval) + 1);
      timer.callback.handle();
    }
  }
}
