// What every drawn widget can reach.
import type { Point } from "../../core/geometry.ts";
import type { Plain } from "../../core/plain.ts";

import type { Theme } from "../../interface/theme.ts";

import type { Outbox } from "./outbox.ts";
import type { WordAtlas } from "./word-atlas.ts";

/** `box.ts` gives `Box`, and names the result `WidgetContext`. */
export interface ContextFor<Box> {
  /** Device pixels for each of the interface's own. */
  readonly resolution: number;
  readonly atlas: WordAtlas;
  readonly theme: Theme;
  /** Whether the interface's language runs right to left. */
  readonly isRightToLeft: boolean;
  /** Has a text set its words, or a canvas draw, once the layout is known. */
  paintLater(box: Box & { paint(): void }): void;
  readonly size: { readonly width: number; readonly height: number };
  /** Sends input to a widget's handler. Returns the input's number, which a later patch acknowledges. */
  send(widget: number, event: string, ...values: Plain[]): number;
  /** For all other input. */
  readonly outbox: Outbox;
  /** A window or a menu has opened, and takes the focus from a player who is using the keyboard. */
  enter(opened: Box): void;
  /** Whether the player is dragging something to drop it. */
  readonly isCarrying: boolean;
  /** The press that is under way has come to something else, and is no tap when it ends. Returns whether that is news. */
  spendPress(): boolean;
  /** Where on the screen the latest right click was. */
  menuPoint: Point;
  /** The number of the latest input that the patches so far have taken into account. */
  readonly acknowledged: number;
  /** Something on the page's side has changed size, or moved. */
  relayout(): void;
  /** Shows a tooltip after a moment. Undefined hides it. */
  pointAt(box: Box | undefined): void;
  /** Shows a list that drops down, until the next click. Undefined closes it. */
  dropDown(list: Box | undefined, at?: Point): void;
}
