// A copy of a world's whole state, and of what addons keep with it.
import type { Written } from "../catalog/catalog.ts";
import type { SavedStore } from "../core/store.ts";

export interface Snapshot {
  readonly seed: number;
  /** By kind, the ids of the definitions in the order of the indexes that the columns hold. */
  readonly legend: Readonly<Record<string, readonly string[]>>;
  /** Those that packs have added, so that it can be opened without them. */
  readonly definitions?: Written;
  /** Those that it has lost already, and that its history may name. */
  readonly former?: Written;
  /** By owner. One that is not listed is at version 1. */
  readonly versions?: Readonly<Record<string, number>>;
  /** By owner, then store. */
  readonly owners: Readonly<Record<string, Readonly<Record<string, SavedStore>>>>;
}

/** By package id, as text that only that package's runtime reads. It is kept even if the package is not loaded. */
export type AddonData = Readonly<Record<string, string>>;
