// Painting is slow, so each frame does only some. What has had no turn yet is left out of the picture.

/** In milliseconds. A new world's first frames take as long as they need, so that it opens whole. */
const EACH_FRAME = 7;
const OPENING = 2500;

export class Easel {
  private openedAt: number | undefined;
  private spent = 0;

  /** For a new world. */
  reopen(): void {
    this.openedAt = undefined;
  }

  beginFrame(): void {
    this.spent = 0;
  }

  /** Undefined if this frame has had its share. */
  inTime<Painted>(paint: () => Painted): Painted | undefined {
    const began = performance.now();
    this.openedAt ??= began;
    if (this.spent >= EACH_FRAME && began - this.openedAt > OPENING) return undefined;
    const painted = paint();
    this.spent += performance.now() - began;
    return painted;
  }
}
