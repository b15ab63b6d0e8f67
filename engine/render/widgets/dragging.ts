// Following the pointer from a press until its release.
import type { Container, FederatedPointerEvent } from "pixi.js";
import type { Point } from "../../core/geometry.ts";

/** `begin` gives the function that is told how far the pointer has gone since the press. */
export function onDrag(handle: Container, begin: () => (by: Point) => void, end?: () => void): void {
  let drag: { from: Point; move: (by: Point) => void; hasMoved: boolean } | undefined;
  const release = () => {
    if (drag?.hasMoved) end?.();
    drag = undefined;
  };
  handle.eventMode = "static";
  handle.on("pointerdown", (event) => (drag = { from: event.global.clone(), move: begin(), hasMoved: false }));
  handle.on("pointerup", release).on("pointerupoutside", release);
  handle.on("globalpointermove", ({ global }: FederatedPointerEvent) => {
    if (!drag) return;
    drag.hasMoved = true;
    drag.move({ x: global.x - drag.from.x, y: global.y - drag.from.y });
  });
}
