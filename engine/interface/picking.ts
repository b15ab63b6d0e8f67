// Asking the player for a point, an area or a thing in the world.
import type { Point } from "../core/geometry.ts";
import type { Callback } from "./callback.ts";

export const PICK_KINDS = ["point", "area", "entity"] as const;
export type PickKind = (typeof PICK_KINDS)[number];

/** The keys that were down during a click. */
export type Held = { readonly shift?: boolean; readonly ctrl?: boolean };

/** In whole tiles. An area's `x` and `y` are its north-west tile. */
export type Target = {
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
  readonly id?: number;
};

export interface PickRequest {
  readonly kind: PickKind;
  readonly onPick: Callback;
  readonly onCancel: Callback | undefined;
  /** Whether whoever asked is still there to hear. */
  isWanted(): boolean;
  /** Takes its preview away. */
  onEnd(): void;
}

export class Picking {
  private request: PickRequest | undefined;
  private pointer: Target | undefined;
  private corner: Point | undefined;

  /** Undefined while nothing is being asked for. */
  get kind(): PickKind | undefined {
    if (this.request && !this.request.isWanted()) this.end();
    return this.request?.kind;
  }

  /** What would be picked now. */
  get target(): Target | undefined {
    if (!this.pointer) return undefined;
    const { x, y, id } = this.pointer;
    if (this.kind === "entity") return id === undefined ? undefined : { x, y, id };
    if (this.kind === "point") return { x, y };
    const from = this.corner ?? { x, y };
    const [width, height] = [Math.abs(x - from.x) + 1, Math.abs(y - from.y) + 1];
    return { x: Math.min(x, from.x), y: Math.min(y, from.y), width, height };
  }

  /** Returns the request that it displaced, whose `onCancel` the caller owes. */
  begin(request: PickRequest): PickRequest | undefined {
    const displaced = this.end();
    this.request = request;
    return displaced;
  }

  withdraw(request: PickRequest): void {
    if (request === this.request) this.end();
  }

  pointAt({ x, y }: Point, id: number | undefined): void {
    this.pointer = { x: Math.round(x), y: Math.round(y), id };
  }

  /** An area takes two of these, one for each corner. */
  confirm(): void {
    const { target } = this;
    if (!target) return;
    if (this.kind === "area" && !this.corner) this.corner = target;
    else this.end()?.onPick.handle(target);
  }

  /** Returns whether there was anything to cancel. */
  cancel(): boolean {
    const request = this.kind && this.end();
    request?.onCancel?.handle();
    return request !== undefined;
  }

  private end(): PickRequest | undefined {
    const { request } = this;
    this.request = this.corner = undefined;
    request?.onEnd();
    return request;
  }
}
