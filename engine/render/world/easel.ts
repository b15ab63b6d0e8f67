// Painting is slow, so each frame does only some. What has had no turn yet is left out of the picture.

/** In milliseconds. A new world's first frames take as long as they need, so that it opens whole. */
const EACH_FRAME = 7;
const OPENING = 2500;
/** Where frames are slow anyway, painting takes this share of each, or a town would stay unpainted for many seconds. */
const SHARE_OF_A_SLOW_FRAME = 0.15;

export class Easel {
  private openedAt: number | undefined;
  private left = EACH_FRAME;

  /** For a new world. */
  reopen(): void {
    this.openedAt = undefined;
  }

  /** `elapsed` is the seconds since the last frame. */
  beginFrame(elapsed: number): void {
    this.left = Math.max(EACH_FRAME, 1000 * elapsed * SHARE_OF_A_SLOW_FRAME);
  }

  /** Undefined if this frame has had its share. */
  inTime<Painted>(paint: () => Painted): Painted | undefined {
    const began = performance.now();
    this.openedAt ??= began;
    if (this.left <= 0 && began - this.openedAt > OPENING) return undefined;
    const painted = paint();
    this.left -= performance.now() - began;
    return painted;
  }
}
