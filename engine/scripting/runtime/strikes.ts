// How often a package has lately had to be stopped.

const ALLOWED = 2;
const MILLISECONDS_REMEMBERED = 5 * 60 * 1000;

export class Strikes {
  private times: number[] = [];

  /** `now` is the real time in milliseconds. Returns whether this is one too many. */
  add(now: number): boolean {
    this.times = [...this.times.filter((time) => now - time < MILLISECONDS_REMEMBERED), now];
    return this.times.length > ALLOWED;
  }
}
