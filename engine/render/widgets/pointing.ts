// Taps and drags on widgets, alike for a mouse, a finger and a pen.
import type { Container, FederatedPointerEvent, FederatedWheelEvent } from "pixi.js";
import type { Point } from "../../core/geometry.ts";
import { type PointerSample, Press } from "../../interface/press.ts";

/** Pixi reuses its events, and stamps them with when it got round to them. */
export function sampleOf(event: FederatedPointerEvent): PointerSample {
  const { pointerId, pointerType, button, global, nativeEvent, timeStamp } = event;
  const time = nativeEvent instanceof Event ? nativeEvent.timeStamp : timeStamp;
  return { pointerId, pointerType, button, global: global.clone(), time };
}

/** In notches of a mouse's wheel, which browsers report as about a hundred pixels or three lines. */
export function stepsOf({ deltaY, deltaMode }: FederatedWheelEvent): number {
  return Math.abs(deltaY) < 50 && deltaMode === 0
    ? deltaY / 100
    : Math.sign(deltaY) * Math.max(1, Math.round(Math.abs(deltaY) / (deltaMode === 0 ? 110 : 3)));
}

/** Pixi's "click", which @pixi/ui's buttons wait for, comes only from a mouse. */
export function onTap(view: Container, tap: (event: FederatedPointerEvent) => unknown): void {
  view.on("pointertap", (event) => event.button === 0 && tap(event));
}

/** What taps need to know of tooltips, and do to them. */
interface Tooltips {
  isByFinger: boolean;
  readonly isPointing: boolean;
  pointAt(nothing: undefined): void;
}

/**
 * A finger that was dragged, or held to read a tooltip, taps nothing in `layer` when it lifts. Returns a function that makes
 * any press that is under way tap nothing, and gives whether it still would have.
 */
export function screenTaps(layer: Container, floaters: Tooltips): () => boolean {
  let isSpent = false;
  let press: Press | undefined;
  layer.eventMode = "static";
  layer.on("pointerovercapture", ({ pointerType }) => (floaters.isByFinger = pointerType === "touch"));
  layer.on("pointerdowncapture", (event) => {
    [press, isSpent] = [new Press(sampleOf(event)), false];
  });
  layer.on("globalpointermove", (event) => {
    if (press?.isFinger && press.follow(sampleOf(event)) && press.isDragged) floaters.pointAt(undefined);
  });
  layer.on("pointertapcapture", (event) => {
    if (isSpent) return event.stopImmediatePropagation();
    if (!press?.isFinger || !press.follow(sampleOf(event))) return;
    if (press.isDragged || (press.isHeld && floaters.isPointing)) event.stopImmediatePropagation();
    floaters.pointAt(undefined);
    press = undefined;
  });
  layer.on("pointerupoutside", () => (press = undefined));
  return () => {
    const wasSpent = isSpent;
    isSpent = true;
    return !wasSpent;
  };
}

export interface Drag {
  /** `by` is how far the pointer has gone since the press. */
  move(by: Point, time: number): void;
  /** Only if it moved. */
  end?(time: number): void;
}

/** `begin` may turn a press down, which then goes on to whatever the handle lies in. */
export function onDrag(handle: Container, begin: (press: Press) => Drag | undefined): void {
  let held: { press: Press; drag: Drag; hasMoved: boolean } | undefined;
  handle.eventMode = "static";
  handle.on("pointerdown", (event) => {
    const press = new Press(sampleOf(event));
    const drag = begin(press);
    if (!drag) return;
    held = { press, drag, hasMoved: false };
    event.stopPropagation();
  });
  handle.on("globalpointermove", (event) => {
    if (!held) return;
    const { press, drag } = held;
    const sample = sampleOf(event);
    // No finger is quite still in a tap.
    if (!press.follow(sample) || (press.isFinger && !press.isDragged)) return;
    held.hasMoved = true;
    drag.move({ x: sample.global.x - press.from.x, y: sample.global.y - press.from.y }, sample.time);
  });
  const release = (event: FederatedPointerEvent) => {
    if (event.pointerId !== held?.press.start.pointerId) return;
    if (held.hasMoved) held.drag.end?.(sampleOf(event).time);
    held = undefined;
  };
  handle.on("pointerup", release).on("pointerupoutside", release);
}
