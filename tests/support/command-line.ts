// Running the built command, in folders that are thrown away.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import type { Folder } from "../../engine/core/files.ts";
import { GAME_ROOT } from "../../engine/node/folders.ts";

export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "steading test é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}

/** A package's files, as `scratchFolder` takes them. */
export function filesUnder(folder: string, { files }: Folder): Record<string, Uint8Array> {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}

export function steading(cwd: string, ...words: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(GAME_ROOT, "tools/steading.js"), ...words], {
    cwd,
    encoding: "utf8",
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
