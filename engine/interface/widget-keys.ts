// The keys that stand in for the wheel and for dragging, on a widget that has the focus.
import type { Point } from "../core/geometry.ts";

/** In notches. Plus shares its key with "=" on many keyboards. */
export const WHEEL_KEYS: Partial<Record<string, number>> = { plus: -1, "=": -1, "-": 1 };

export const ARROW_KEYS: Partial<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** In pixels: how far one press of an arrow drags. */
export const ARROW_STEP = 32;
