// The port through which the game keeps things. The launcher's files are one adapter of it.
import { Refusal } from "../../core/refusal.ts";
import type { SaveSummary } from "./saved-game.ts";

/** A save that cannot be opened is still listed, with the reason. */
export type ListedSave = { readonly name: string; readonly summary?: SaveSummary; readonly problem?: string };

/** Each method rejects with a Refusal that names the cause. A write leaves the old data whole if it fails. */
export interface Storage {
  listSaves(): Promise<ListedSave[]>;
  readSave(name: string): Promise<Uint8Array<ArrayBuffer>>;
  writeSave(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** What a package keeps with the player, by package id. */
  readProfile(): Promise<Record<string, string>>;
  writeProfile(packageId: string, data: string): Promise<void>;
}

export const LONGEST_SAVE_NAME = 60;

export function checkSaveName(name: string): void {
  if (name.trim() === "" || name.length > LONGEST_SAVE_NAME) {
    throw new Refusal(`A save's name needs from 1 to ${LONGEST_SAVE_NAME} characters.`);
  }
}
