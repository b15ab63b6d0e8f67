// Finding room on the screen for a window that has no place of its own.
import { clamp, distance, type Point } from "../core/geometry.ts";
import type { ScreenSize } from "./viewpoint.ts";

/** Between a window and the edge of the screen, or another window. */
export const WINDOW_MARGIN = 8;
/** The share of its width that a window keeps, when it is narrowed to stand beside another. */
const NARROWEST = 0.8;
/** A title bar is this tall. */
const CASCADE = 34;
/** A cascade stops this far from the foot of the screen, which leaves a toolbar in reach. */
const FOOT = 46;
const MOST_CASCADED = 12;

export interface Rect extends Point, ScreenSize {}

export interface Wanted extends ScreenSize {
  readonly canNarrow: boolean;
}

export function covers(first: Rect, second: Rect): boolean {
  const across = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const down = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return across > 0 && down > 0;
}

export function onScreen({ x, y, width, height }: Rect, screen: ScreenSize, margin = 0): Rect {
  const within = (start: number, room: number) => Math.round(clamp(start, margin, Math.max(margin, room - margin)));
  return { x: within(x, screen.width - width), y: within(y, screen.height - height), width, height };
}

function centred({ width, height }: ScreenSize, screen: ScreenSize): Rect {
  return { x: Math.round((screen.width - width) / 2), y: Math.round((screen.height - height) / 2), width, height };
}

/** The nearest to the middle that touches nothing, if there is one. Beside a window is better than below it. */
export function freeSpot(size: ScreenSize, taken: readonly Rect[], screen: ScreenSize): Rect | undefined {
  const middle = centred(size, screen);
  const xs = taken.flatMap(({ x, width }) => [x + width + WINDOW_MARGIN, x - WINDOW_MARGIN - size.width]);
  const ys = taken.flatMap(({ y, height }) => [y + height + WINDOW_MARGIN, y - WINDOW_MARGIN - size.height]);
  const remoteness = ({ x, y }: Point) => Math.abs(x - middle.x) + 2 * Math.abs(y - middle.y);
  return [middle.x, ...xs]
    .flatMap((x) => [middle.y, ...ys].map((y) => onScreen({ ...middle, x, y }, screen, WINDOW_MARGIN)))
    .sort((first, second) => remoteness(first) - remoteness(second))
    .find((spot) => !taken.some((other) => covers(spot, other)));
}

/** All of them side by side in the middle, a little narrower if they must be. Undefined if even so they do not fit. */
export function rowOf(windows: readonly Wanted[], screen: ScreenSize): Rect[] | undefined {
  const widthOf = (some: readonly ScreenSize[]) => some.reduce((sum, { width }) => sum + width, 0);
  const gaps = (windows.length - 1) * WINDOW_MARGIN;
  const excess = widthOf(windows) + gaps + 2 * WINDOW_MARGIN - screen.width;
  const share = excess <= 0 ? 1 : 1 - excess / widthOf(windows.filter(({ canNarrow }) => canNarrow));
  if (share < NARROWEST) return undefined;
  const sizes = windows.map(({ width, height, canNarrow }) => ({
    width: canNarrow ? Math.floor(width * share) : width,
    height,
  }));
  const left = Math.floor((screen.width - widthOf(sizes) - gaps) / 2);
  return sizes.map((size, index) => ({
    ...centred(size, screen),
    x: left + widthOf(sizes.slice(0, index)) + index * WINDOW_MARGIN,
  }));
}

/** For a screen with no room left: over the others, but with none of their title bars wholly hidden. */
export function cascaded(size: ScreenSize, taken: readonly Rect[], screen: ScreenSize): Rect {
  const middle = centred(size, screen);
  const lowest = Math.max(middle.y, screen.height - FOOT - size.height);
  const spots = Array.from({ length: MOST_CASCADED }, (_, step) =>
    onScreen(
      { ...middle, x: middle.x + step * CASCADE, y: Math.min(lowest, middle.y + step * CASCADE) },
      screen,
      WINDOW_MARGIN,
    ),
  );
  const clearsTitles = (spot: Rect) => !taken.some((other) => covers(spot, { ...other, height: CASCADE }));
  const clearsCorners = (spot: Rect) => taken.every((other) => distance(spot, other) >= CASCADE);
  return spots.find(clearsTitles) ?? spots.find(clearsCorners) ?? spots[0];
}
