// The files that commands write. Each takes the place only of one of its own kind, and is checked before the work begins.
import { existsSync, mkdtempSync, rmdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Refusal } from "../../engine/core/refusal.ts";
import { cannotWrite, displayPath, readFileOrRefuse } from "../../engine/node/folders.ts";
import { realPath } from "../../engine/node/launch.ts";
import { writeWhole } from "../../engine/node/whole-files.ts";

export interface FileKind {
  /** As in "F is not a map". */
  readonly name: string;
  recognises(bytes: Uint8Array): boolean;
}

/** Where a path leads through any links, whether or not its end exists yet. */
function destinationOf(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realPath(full)
    : join(destinationOf(dirname(full)), basename(full));
}

export function isSameFile(first: string, second: string): boolean {
  return destinationOf(first) === destinationOf(second);
}

/** Such as /dev/stdout or a named pipe, which holds nothing to lose, and must not be renamed over. */
function isStream(path: string): boolean {
  const entry = statSync(path, { throwIfNoEntry: false });
  return entry !== undefined && (entry.isCharacterDevice() || entry.isFIFO() || entry.isSocket());
}

/** Refuses a path at which no file can be made. Only making something there shows that for sure. */
export function checkWritable(path: string): void {
  try {
    if (/[/\\]$/.test(path) || statSync(resolve(path), { throwIfNoEntry: false })?.isDirectory())
      throw new Refusal(`${displayPath(path)} cannot be written: it is a folder. Name a file.`);
    let folder = dirname(destinationOf(path));
    while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
    rmdirSync(mkdtempSync(join(folder, ".steading-")));
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function checkOutput(path: string, kind: FileKind): void {
  if (existsSync(path) && isStream(path)) return;
  checkWritable(path);
  if (!existsSync(path)) return;
  const bytes = readFileOrRefuse(path);
  if (bytes.length > 0 && !kind.recognises(bytes))
    throw new Refusal(`${displayPath(path)} is not ${kind.name}, so it is left as it is. Choose another name.`);
}

/** It checks again, since a file may have come there during a long run. */
export async function writeOutput(path: string, kind: FileKind, data: Uint8Array | string): Promise<void> {
  checkOutput(path, kind);
  if (!isStream(path)) return writeWhole(path, data);
  try {
    writeFileSync(path, data);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}
