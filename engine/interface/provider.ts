// What the interface needs from a package: its views, its slots and its keys.
import type { Fault } from "../core/fault.ts";

import type { Plain } from "../core/plain.ts";
import type { Callback } from "./callback.ts";
import type { Read } from "./reads.ts";
import type { Theme } from "./theme.ts";
import type { Widget } from "./widget.ts";

/** The engine's own slots, from the bottom of the screen to the top. */
export const SURFACES = {
  world: "Over the world and under everything else. It is for anchors and shapes.",
  screen: "Each view here fills the screen, over those before it.",
  windows: "Each view here floats, at first in the middle of the screen.",
  modal: "While a view shows here, everything else is dimmed, and only its own package's keys work.",
} as const;
export type SurfaceName = keyof typeof SURFACES;
export const SURFACE_NAMES = Object.keys(SURFACES) as SurfaceName[];

export type SlotProps = Readonly<Record<string, Plain>>;

/** One that failed has no widgets, but still has what it read, so that it is tried again when that changes. */
export interface Rendering {
  readonly widgets: readonly Widget[];
  readonly reads: readonly Read[];
  readonly fault?: Fault;
}

export interface Contribution {
  /** `<package id>/<id>`. */
  readonly name: string;
  readonly provider: Provider;
  readonly slot: string;
  readonly title?: string;
  readonly icon?: string;
  readonly order?: number;
  readonly replaces?: string;
  /** Whether it is for a package that its provider does without. It is asked whenever the providers change. */
  isWithheld?(): boolean;
  render(props: SlotProps): Rendering;
}

export interface InputAction {
  readonly name: string;
  readonly title: string;
  /** Unless the player has bound others. */
  readonly keys: readonly string[];
  /** Its own keys name places on a US keyboard, whatever the player's types there. */
  readonly isByPosition: boolean;
  /** It passes its key on when it has nothing to do, so sharing that is no conflict. */
  readonly passesOn: boolean;
  readonly onPress: Callback;
  readonly onRelease?: Callback;
}

export interface Provider {
  readonly id: string;
  readonly contributions: readonly Contribution[];
  readonly actions: readonly InputAction[];
  readonly themes: readonly Theme[];
  /** Runs a function that one of its widgets has, such as a list's `row`, as a view. `account` is what that is put down to. */
  renderPart(part: Callback, given: Plain, account: string): Rendering;
  stopPastLimit(message: string): void;
  /** Rises after each of its handlers, which may have changed anything that its views show. */
  readonly revision: number;
}
