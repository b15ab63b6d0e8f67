// The port through which the game keeps things. Its adapters are the launcher's files and the browser's database.
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SaveSummary } from "./saved-game.ts";

/** A save that cannot be opened is still listed, with the reason. */
export type ListedSave = { readonly name: string; readonly summary?: SaveSummary; readonly problem?: string };

/** What stays with the player, by the id of the package that keeps it. */
export type Profile = ReadonlyMap<string, Uint8Array>;

/** Each method rejects with a Refusal that names the cause. A write leaves the old data whole if it fails. */
export interface Storage {
  listSaves(): Promise<ListedSave[]>;
  readSave(name: string): Promise<Uint8Array<ArrayBuffer>>;
  writeSave(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  removeSave(name: string): Promise<void>;
  readProfile(): Promise<Profile>;
  writeProfile(packageId: string, data: string): Promise<void>;
  /** Installs a zip in place of any package of its id, and gives its files as they will be found from now on. */
  installAddon(zip: Uint8Array<ArrayBuffer>, name: string): Promise<Folder>;
  /** By the last part of its location. */
  removeAddon(name: string): Promise<void>;
}

export const SAVE_EXTENSION = ".steading";
export const LONGEST_SAVE_NAME = 60;
export const LARGEST_SAVE = 1024 * 1024 * 1024;

export function checkSaveName(name: string): void {
  if (name.trim() === "" || name.length > LONGEST_SAVE_NAME) {
    throw new Refusal(`A save's name needs from 1 to ${LONGEST_SAVE_NAME} characters.`);
  }
}
