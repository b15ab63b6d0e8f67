// Telling an author which of a package's files go to other people, and which stay behind.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Folder } from "../../engine/core/files.ts";
import { readFolderOrZip } from "../../engine/node/launch.ts";

/** All that is under `root` and not among `wanted`, hidden or not. A folder with nothing wanted in it is one entry. */
export function entriesBesides(root: string, wanted: readonly string[], within = ""): string[] {
  return readdirSync(join(root, within), { withFileTypes: true })
    .flatMap((entry) => {
      const path = within + entry.name;
      if (wanted.includes(path.normalize())) return [];
      if (entry.isSymbolicLink()) return `${path} (a link)`;
      if (!entry.isDirectory()) return path;
      const holdsWanted = wanted.some((each) => each.startsWith(`${path.normalize()}/`));
      return holdsWanted ? entriesBesides(root, wanted, `${path}/`) : `${path}/`;
    })
    .sort();
}

export function printList(heading: string, paths: readonly string[]): void {
  // A name may hold characters that a terminal would obey.
  const lines = paths.map((path) => `  ${/\p{Cc}/u.test(path) ? JSON.stringify(path) : path}`);
  if (lines.length > 0) console.log([heading, ...lines].join("\n"));
}

/** What the folder or zip at `path` has that `published` has not. */
export function leftOutOf(path: string, published: Folder): string[] {
  const wanted = Object.keys(published.files);
  if (statSync(path).isDirectory()) return entriesBesides(path, wanted);
  return Object.keys(readFolderOrZip(path).files)
    .filter((name) => !wanted.includes(name))
    .sort();
}

export function printContents(published: Folder, leftOut: readonly string[]): void {
  printList(`Included from ${published.location}:`, Object.keys(published.files).sort());
  printList("Left out:", leftOut);
}
