// What the launcher and the game in the browser say to each other. Bytes travel in JSON as base64.
import type { PackName } from "../catalog/catalog.ts";
import type { Genesis } from "../generation/generate.ts";

export const ROUTES = {
  launch: "api/launch",
  /** Server-sent events: first every package, and then each one as it changes. */
  changes: "api/changes",
  /** With ?name=, one save. */
  saves: "api/saves",
  /** The save that --load named. */
  opening: "api/opening",
  /** With ?name=, one package's. */
  profile: "api/profile",
} as const;

export interface SentFolder {
  readonly location: string;
  readonly files: Readonly<Record<string, string>>;
}

export interface SentPackage extends SentFolder {
  readonly isStandard: boolean;
}

export interface Launch {
  readonly packs: readonly (PackName & { readonly folder: SentFolder })[];
  readonly packages: readonly SentPackage[];
  readonly isDevelopment: boolean;
  /** What to open in place of the front end. */
  readonly opening?: { readonly genesis: Genesis } | { readonly fileName: string };
}
