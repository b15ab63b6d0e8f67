// What the player does to widgets, on its way to the worker.
import type { Plain } from "../../core/plain.ts";
import type { Rows } from "../../interface/showing.ts";
import type { ScreenSize } from "../../interface/viewpoint.ts";
import type { WindowPlace } from "../../interface/widget-kinds.ts";

export type WidgetInput =
  | {
      readonly type: "widget";
      readonly widget: number;
      readonly event: string;
      readonly values: readonly Plain[];
      readonly number: number;
    }
  | { readonly type: "rows"; readonly widget: number; readonly rows: Rows }
  | { readonly type: "window"; readonly widget: number; readonly place: WindowPlace }
  | { readonly type: "window_size"; readonly widget: number; readonly size: ScreenSize }
  | { readonly type: "raise"; readonly widget: number }
  | { readonly type: "focus"; readonly widget: number | undefined }
  | { readonly type: "close_menu" }
  | { readonly type: "inspect"; readonly widget: number | undefined; readonly isFinal: boolean };

export class Outbox {
  /** The number of the latest input that the patches so far have taken into account. */
  acknowledged = 0;
  private sent = 0;
  private readonly waiting = new Map<string, () => void>();

  constructor(readonly post: (input: WidgetInput) => void) {}

  /** Whether the worker has answered everything. */
  get isSettled(): boolean {
    return this.waiting.size === 0 && this.acknowledged >= this.sent;
  }

  /** Returns the input's number, which a later patch acknowledges. */
  send(widget: number, event: string, values: readonly Plain[]): number {
    this.sendWaiting();
    this.post({ type: "widget", widget, event, values, number: ++this.sent });
    return this.sent;
  }

  /**
   * For input that streams, as a drag does. Only the latest goes, once the worker has answered the one before, so a slow
   * view builds up no queue. `values` is asked when it goes.
   */
  stream(widget: number, event: string, values: () => readonly Plain[]): void {
    const key = `${widget} ${event}`;
    this.waiting.delete(key);
    this.waiting.set(key, () => this.post({ type: "widget", widget, event, values: values(), number: ++this.sent }));
  }

  /** Call on every frame. */
  update(): void {
    if (this.acknowledged >= this.sent) this.sendWaiting();
  }

  private sendWaiting(): void {
    for (const send of this.waiting.values()) send();
    this.waiting.clear();
  }
}
