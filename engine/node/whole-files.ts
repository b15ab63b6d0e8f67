// Writing a file so that it is either whole or as it was.
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../core/refusal.ts";
import { readSummary } from "../game/saves/save-file.ts";
import { cannotWrite, displayPath, readFileOrRefuse, systemCodeOf } from "./folders.ts";

/** Windows gives these while a virus scanner, an indexer or a syncing program has the file open. */
const PASSING_REFUSALS = new Set(["EPERM", "EACCES", "EBUSY"]);
const MILLISECONDS_BEFORE_RETRIES = [10, 30, 100, 300, 600, 1000];

/** The ending of a file that is still being written. A number alone would also fit a player's copy, "Home.steading.1". */
export const UNFINISHED = /\.\d+\.unfinished$/;

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const milliseconds of MILLISECONDS_BEFORE_RETRIES) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!PASSING_REFUSALS.has(systemCodeOf(error))) throw error;
      await sleep(milliseconds);
    }
  }
  await rename(from, to);
}

/** Beside the old file, under a name that ends as UNFINISHED, and then renamed over it. A link is written through. */
export async function writeWhole(path: string, data: Uint8Array | string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const [target, mode] = existsSync(path) ? [await realpath(path), (await stat(path)).mode] : [path, undefined];
    const unfinished = `${target}.${randomInt(2 ** 32)}.unfinished`;
    try {
      // A disk that is nearly full takes part of a write without an error. writeFile goes on until it gives one.
      await writeFile(unfinished, data, { mode, flush: true });
      await renamePatiently(unfinished, target);
    } finally {
      await rm(unfinished, { force: true });
    }
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Refuses to write over anything but a save that this release can open. */
export function checkReplaceable(path: string): void {
  if (!existsSync(path)) return;
  const bytes = readFileOrRefuse(path);
  try {
    readSummary(bytes, displayPath(path));
  } catch {
    throw new Refusal(
      `${displayPath(path)} is not a save that this game can open, so it is left as it is. Choose another name.`,
    );
  }
}

export async function writeSaveFile(path: string, bytes: Uint8Array): Promise<void> {
  checkReplaceable(path);
  await writeWhole(path, bytes);
}
