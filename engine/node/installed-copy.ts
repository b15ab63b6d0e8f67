// A package's folder as installing writes it, with a receipt that shows whether anyone has changed it since.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const RECEIPT = ".installed";
/** File managers leave these in a folder that has only been looked at. */
const UNCOUNTED = new Set([RECEIPT, ".DS_Store", "Thumbs.db", "desktop.ini"]);

export function writeFolder(root: string, files: Readonly<Record<string, Uint8Array | string>>): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data);
  }
}

/** Hidden files count, and links count without being followed. */
function fingerprintOf(folder: string): string {
  const hash = createHash("sha256");
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !UNCOUNTED.has(name));
  for (const entry of entries.sort((first, second) => (first.name < second.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    hash.update(`${entry.name}/`);
    if (entry.isDirectory()) hash.update(fingerprintOf(path));
    else if (entry.isFile()) hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

export function writeInstalledCopy(root: string, files: Readonly<Record<string, Uint8Array>>): void {
  writeFolder(root, files);
  writeFileSync(join(root, RECEIPT), fingerprintOf(root));
}

/** False for whatever has no receipt or cannot be read, since that may be somebody's only copy. */
export function isAsInstalled(root: string): boolean {
  try {
    return readFileSync(join(root, RECEIPT), "utf8") === fingerprintOf(root);
  } catch {
    return false;
  }
}
