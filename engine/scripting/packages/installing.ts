// What a package must be, before any of it is written among the player's own.
import { engineSays } from "../../core/engine-words.ts";
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import { faultsIn } from "./faulty-files.ts";
import { problemAlone } from "./load-order.ts";
import { openOrRefuse, type Package } from "./package.ts";

export function openInstallable(folder: Folder): Package {
  const opened = openOrRefuse({ ...folder, origin: "installed" });
  // The game never runs its specs.
  const played = Object.keys(folder.files).filter((path) => !path.startsWith("tests/"));
  const problem = problemAlone(opened, true) ?? faultsIn(opened, played).join("\n");
  if (problem) throw new Refusal(engineSays("package.not_installed", { name: folder.location, reason: problem }));
  const paths = Object.keys(folder.files).map((path) => path.toLowerCase());
  const clash = paths.find((path, index) => paths.indexOf(path) !== index);
  if (clash) throw new Refusal(engineSays("package.case_clash", { name: folder.location, path: clash }));
  return opened;
}
