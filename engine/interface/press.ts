// What one press of a mouse button, a finger or a pen has come to so far.
import { distance, type Point } from "../core/geometry.ts";

/** In milliseconds. */
export const LONG_PRESS = 450;

/** In pixels. A pointer that has moved further than this was dragged. */
export function slipOf(pointerType: string): number {
  return pointerType === "mouse" ? 6 : 12;
}

export interface PointerSample {
  readonly pointerId: number;
  readonly pointerType: string;
  readonly button: number;
  readonly global: Point;
  /** When the device reported it, so that a slow frame turns no tap into a long press. */
  readonly time: number;
}

export class Press {
  readonly from: Point;
  /** A pen's tip counts as one. */
  readonly isFinger: boolean;
  /** It stays so if the pointer comes back. */
  isDragged = false;
  /** Whether a finger has rested for a long press, before any drag. */
  isHeld = false;

  constructor(readonly start: PointerSample) {
    this.from = { x: start.global.x, y: start.global.y };
    this.isFinger = start.pointerType !== "mouse" && start.button === 0;
  }

  /** Returns whether the sample is of this press, and not of another pointer. */
  follow({ pointerId, global, time }: PointerSample): boolean {
    if (pointerId !== this.start.pointerId) return false;
    this.isHeld ||= this.isFinger && !this.isDragged && time - this.start.time >= LONG_PRESS;
    this.isDragged ||= distance(this.from, global) > slipOf(this.start.pointerType);
    return true;
  }
}
