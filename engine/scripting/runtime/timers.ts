// A package's timers, on the real clock.
import type { Callback } from "../../interface/callback.ts";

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

  /** Times are in milliseconds. Returns a function that cancels it. */
  add(due: number, interval: number | undefined, callback: Callback): () => void {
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
