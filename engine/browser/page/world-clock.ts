// The page's own reckoning of the world's time, which runs on smoothly between the worker's reports.

/** It never runs further than this many real milliseconds past a report, in case the world has fallen behind. */
const LONGEST_GUESS = 150;

export class WorldClock {
  private report = { tick: 0, rate: 0, at: 0 };
  private shown = 0;
  private seconds = 0;

  set(tick: number, ticksPerMillisecond: number, now: number): void {
    this.report = { tick, rate: ticksPerMillisecond, at: now };
  }

  /** `elapsed` is in seconds. */
  advance(now: number, elapsed: number): { tick: number; seconds: number; elapsed: number } {
    const { tick, rate, at } = this.report;
    const guess = tick + Math.min(Math.max(0, now - at), LONGEST_GUESS) * rate;
    const onward = this.shown + elapsed * 1000 * rate;
    // Reports come in whole ticks and at uneven moments. Easing toward them keeps walkers from juddering.
    this.shown = Math.abs(guess - onward) > 1 + rate * LONGEST_GUESS ? guess : onward + (guess - onward) * 0.1;
    if (rate > 0) this.seconds += elapsed;
    return { tick: this.shown, seconds: this.seconds, elapsed };
  }
}
