// The port through which the game keeps things. Its adapters are the launcher's files and the browser's database.
import { engineSays } from "../../core/engine-words.ts";
import type { Folder } from "../../core/files.ts";
import { Hasher } from "../../core/hash.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SaveSummary } from "./saved-game.ts";

/** A save that cannot be opened is still listed, with the reason. */
export type ListedSave = { readonly name: string; readonly summary?: SaveSummary; readonly problem?: string };

/** What stays with the player, by the id of the package that keeps it. */
export type Profile = ReadonlyMap<string, Uint8Array>;

/** Each method rejects with a Refusal that names the cause. A write leaves the old data whole if it fails. */
export interface SaveStorage {
  listSaves(): Promise<ListedSave[]>;
  readSave(name: string): Promise<Uint8Array<ArrayBuffer>>;
  /** If a save has that name, it rejects with NameTaken, unless `replaces` is that very save's `savedAt`. */
  writeSave(name: string, bytes: Uint8Array<ArrayBuffer>, replaces?: number): Promise<void>;
  removeSave(name: string): Promise<void>;
}

export interface Storage extends SaveStorage {
  readProfile(): Promise<Profile>;
  /** Given `replaces`, it writes only if that is the `profileStamp` of what is stored. Resolves to whether it wrote. */
  writeProfile(packageId: string, data: string, replaces?: string): Promise<boolean>;
  /** Installs a zip in place of any package of its id, and gives its files as they will be found from now on. */
  installAddon(zip: Uint8Array<ArrayBuffer>, name: string): Promise<Folder>;
  /** By the last part of its location. */
  removeAddon(name: string): Promise<void>;
}

export const SAVE_EXTENSION = ".steading";
export const LONGEST_SAVE_NAME = 60;
export const LARGEST_SAVE = 1024 * 1024 * 1024;

export class NameTaken extends Refusal {
  /** `holder` is the name as the save that has it spells it. */
  constructor(readonly holder: string) {
    super(engineSays("save.name_taken", { name: holder }));
  }
}

export function checkSaveName(name: string): void {
  if (name.trim() === "" || name.length > LONGEST_SAVE_NAME) {
    throw new Refusal(engineSays("save.name_length", { most: LONGEST_SAVE_NAME }));
  }
}

/** Windows and macOS take "home" and "Home" for one file, so they are one name everywhere. */
export function findNamed<Save extends { readonly name: string }>(
  saves: readonly Save[],
  name: string,
): Save | undefined {
  const folded = (text: string) => text.normalize().toUpperCase().toLowerCase();
  return saves.find((save) => save.name === name) ?? saves.find((save) => folded(save.name) === folded(name));
}

export function newestFirst(saves: readonly ListedSave[]): ListedSave[] {
  return saves.toSorted((first, second) => (second.summary?.savedAt ?? 0) - (first.summary?.savedAt ?? 0));
}

/** What every storage asks before it writes over `old`. */
export function checkOverwrite(old: ListedSave, replaces: number | undefined): void {
  if (!old.summary) {
    throw new Refusal(engineSays("save.in_the_way", { name: old.name }));
  }
  if (old.summary.savedAt !== replaces) throw new NameTaken(old.name);
}

/** Tells one version of a profile from another, and from there being none. */
export function profileStamp(stored: string | Uint8Array | undefined): string {
  if (stored === undefined) return "none";
  return new Hasher().add(typeof stored === "string" ? stored : new TextDecoder().decode(stored)).digest();
}
