// What a package must be, before any of it is written among the player's own.
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import { problemAlone } from "./load-order.ts";
import { openOrRefuse, type Package } from "./package.ts";

export function openInstallable(folder: Folder): Package {
  const opened = openOrRefuse({ ...folder, origin: "installed" });
  const problem = problemAlone(opened, true);
  if (problem) throw new Refusal(`${folder.location} cannot be installed: ${problem}`);
  const paths = Object.keys(folder.files).map((path) => path.toLowerCase());
  const clash = paths.find((path, index) => paths.indexOf(path) !== index);
  if (clash) throw new Refusal(`${folder.location} has two files called ${clash}, apart from case. Rename one.`);
  return opened;
}
