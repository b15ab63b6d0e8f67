// What all running packages share, and all that the `steading.*` modules can reach.
import type { Plain } from "../../core/plain.ts";
import type { Application } from "../../game/application/application.ts";
import type { RecentPast } from "../../game/recent-past.ts";
import type { Composer } from "../../interface/composer.ts";
import type { Keyboard } from "../../interface/keys.ts";
import type { Slots } from "../../interface/slots.ts";

import type { Theme } from "../../interface/theme.ts";
import type { Ruler } from "../../interface/typeface.ts";
import type { Viewpoint } from "../../interface/viewpoint.ts";
import type { Package } from "../packages/package.ts";
import type { Exposer } from "../vm/javascript.ts";
import type { Stored } from "../vm/stored.ts";
import type { Preferences } from "./preferences.ts";
import type { Problems } from "./problems.ts";
import type { RunningArtwork } from "./running-artwork.ts";
import type { Packages, RunningPackage } from "./running.ts";

/** An event of the world's or the engine's has a record. One from a package has the data that it sent. */
export type Announcement = { readonly kind: string } & ({ readonly record: Plain } | { readonly data: Stored });

export interface ChosenFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** The player's own files. Packages never see their bytes. */
export interface FileDialogs {
  /** Undefined if the player chose none. Rejects with a Refusal for one of more than `mostBytes`. */
  choose(extension: string, mostBytes: number): Promise<ChosenFile | undefined>;
  offer(file: ChosenFile): void;
}

export interface Environment {
  readonly application: Application;
  readonly viewpoint: Viewpoint;
  readonly keyboard: Keyboard;
  readonly slots: Slots;
  readonly composer: Composer;
  readonly packages: Packages;
  readonly preferences: Preferences;
  readonly problems: Problems;
  readonly dialogs: FileDialogs;
  readonly ruler: Ruler;
  /** Those that have been asked for and not yet played. */
  readonly cues: Set<string>;
  readonly artwork: RunningArtwork;
  /** The running packages in load order, and then any spec. */
  readonly runtimes: readonly RunningPackage[];
  /** The one that the player has chosen, if its package is running. */
  readonly theme: Theme;
  /** Present only under --development-addons. */
  readonly expose: Exposer | undefined;
  /** The same, and only while a world is open. */
  readonly past: RecentPast | undefined;
  /** Differs after every tick and every command, and in every world. */
  readonly worldMoment: string;
  /** Real time, in milliseconds. */
  now(): number;
  log(packageId: string, text: string): void;
  /** Queues an event for when the running handler has returned. Returns false if too many are waiting. */
  announce(announcement: Announcement): boolean;
  /** Runs work after the running handler, one piece at a time, and then says what went wrong, if anything did. */
  later(work: () => Promise<void> | void, done: (problem: string | undefined) => void): void;
  /** Rejects with a Refusal if it does not start, and would take the place of an installed version that does. */
  refuseBrokenUpdate(arriving: Package): Promise<void>;
  /** Steps the world once the running handler has returned. */
  stepSoon(ticks: number): void;
}
