// What the launcher and the game in the browser say to each other. Bytes travel in JSON as base64.
import type { Genesis, StorytellingChoice } from "../kernel/base/beginnings.ts";

export const ROUTES = {
  /** The one route that a static host has too, as a file. */
  launch: "launch.json",
  /** A WebSocket whose every message is a Change: first how everything stands, and then each thing as it changes. */
  changes: "api/changes",
  /** With ?name=, one save. Writing over one takes &replaces=, with the time at which it was saved. */
  saves: "api/saves",
  /** The save that --load named. */
  opening: "api/opening",
  /** With ?name=, one package's. With &replaces=, it is written only over the version with that stamp, and the answer says whether it was. */
  profile: "api/profile",
  /** With ?name=, a zip to install or an installed package to remove. */
  addons: "api/addons",
  /** The notice board of the world that is being played, as Atom. The game puts it there, and any reader may get it. */
  notices: "notices.atom",
} as const;

/** The answer to a save under a name that another has. Its text is that name. */
export const NAME_TAKEN_STATUS = 409;

export type SentFiles = Readonly<Record<string, string>>;

export interface SentFolder {
  readonly location: string;
  readonly files: SentFiles;
}

export interface SentPackage extends SentFolder {
  readonly origin: "standard" | "flag" | "installed" | "example";
}

export type Change =
  { readonly package: SentPackage } | { readonly content: SentFolder } | { readonly removed: string };

export interface SaveOpening {
  readonly fileName: string;
  readonly dropsMissing?: boolean;
  readonly storytelling?: StorytellingChoice;
}

export interface Launch {
  /** With no launcher, nothing is watched, and the browser keeps the saves and installed packages. */
  readonly hasLauncher: boolean;
  readonly content: SentFolder;
  readonly packages: readonly SentPackage[];
  readonly isDevelopment: boolean;
  readonly isSafeMode: boolean;
  /** For this run, in place of the one that the player has chosen. */
  readonly language?: string;
  /** What the player should be told once, of what happened since the game last ran. */
  readonly warnings?: readonly string[];
  /** What to open in place of the front end. */
  readonly opening?: { readonly genesis: Genesis } | SaveOpening;
}
