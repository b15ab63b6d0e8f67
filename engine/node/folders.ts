// Reading packages and content from disk.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { Folder } from "../core/files.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { MANIFEST_FILE } from "../scripting/packages/manifest.ts";
import { isClutter, MOST_BYTES, MOST_FILES, tooLarge } from "../scripting/packages/package.ts";

/** Where the game is installed. Both this file and the bundle made from it lie two folders below. */
export const GAME_ROOT = join(dirname(fileURLToPath(import.meta.url)), "..", "..");

/** The built page and its worker. */
export const WEB_FOLDER = join(GAME_ROOT, "dist", "web");

/** The short way to name a path in a message. */
export function displayPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return (fromHere.startsWith("..") ? path : fromHere || ".").replaceAll("\\", "/");
}

/** Links inside the folder are not followed, so that nothing outside it is ever read or served. */
export function readFolder(root: string): Folder {
  const location = displayPath(root);
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new Refusal(`${location} is not a folder. Check the path.`);
  const files = new Map<string, Uint8Array>();
  let bytes = 0;
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (!entry.isFile()) continue;
      bytes += statSync(join(root, path)).size;
      if (files.size >= MOST_FILES || bytes > MOST_BYTES) throw tooLarge(location);
      // Some systems spell an accent as a mark of its own.
      files.set(path.normalize(), readFileSync(join(root, path)));
    }
  }
  return { location, files: Object.fromEntries(files) };
}

/** The folders directly inside `parent` that are packages. */
export function packageFoldersIn(parent: string): string[] {
  const folders = (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => !isClutter(name))
    .map((name) => join(parent, name));
  return folders.filter((folder) => existsSync(join(folder, MANIFEST_FILE))).sort();
}

export function systemCodeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A system's error as the end of a sentence. */
export function describeSystemError(error: unknown): string {
  const reasons: Record<string, string> = {
    ENOENT: "there is no such file or folder. Check the path.",
    EISDIR: "it is a folder. Name a file.",
    ENOTDIR: "part of the path is not a folder. Check the path.",
    EEXIST: "part of the path is not a folder. Check the path.",
    EACCES: "permission is denied. Check who may use it.",
    EPERM: "permission is denied. Check who may use it.",
    EROFS: "the disk is read-only. Choose another place.",
    ENOSPC: "the disk is full. Free some space and try again.",
    EDQUOT: "your share of the disk is full. Free some space and try again.",
    EFBIG: "it is larger than a file may be here. Choose another place.",
    EBUSY: "another program is using it. Close that and try again.",
    ENAMETOOLONG: "the name is too long. Choose a shorter one.",
  };
  return reasons[systemCodeOf(error)] ?? `${messageOf(error)}.`;
}

/** An error that is a Refusal already says more, and stays as it is. */
export function cannotWrite(path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return new Refusal(`${displayPath(path)} cannot be written: ${describeSystemError(error)}`);
}

export function readFileOrRefuse(path: string): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    throw new Refusal(`${displayPath(path)} cannot be read: ${describeSystemError(error)}`);
  }
}
