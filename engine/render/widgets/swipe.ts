// Scrolling with a finger, and gliding on after it lifts.
import type { Point } from "../../core/geometry.ts";
import type { Drag } from "./pointing.ts";

/** In milliseconds: how long a glide takes to lose most of its speed, and how long a rest before lifting leaves none. */
const GLIDE = 300;
const REST = 80;
/** In pixels a millisecond. */
const SLOWEST = 0.05;

export class Swipe implements Drag {
  private travelled = 0;
  private speed = 0;
  private frame: number | undefined;

  constructor(
    /** Returns whether there was room to. */
    private readonly scrollBy: (pixels: number) => boolean,
    private time: number,
  ) {}

  move({ y }: Point, time: number): void {
    const step = this.travelled - y;
    this.scrollBy(step);
    if (time > this.time) this.speed = (this.speed + step / (time - this.time)) / 2;
    [this.travelled, this.time] = [y, time];
  }

  end(time: number): void {
    if (time - this.time < REST) this.glide(performance.now());
  }

  /** Returns whether it was gliding. */
  stop(): boolean {
    const { frame } = this;
    if (frame !== undefined) cancelAnimationFrame(frame);
    this.frame = undefined;
    return frame !== undefined;
  }

  private glide(since: number): void {
    this.frame = undefined;
    if (Math.abs(this.speed) < SLOWEST) return;
    this.frame = requestAnimationFrame(() => {
      const now = performance.now();
      const kept = Math.exp((since - now) / GLIDE);
      this.speed *= this.scrollBy(this.speed * GLIDE * (1 - kept)) ? kept : 0;
      this.glide(now);
    });
  }
}
