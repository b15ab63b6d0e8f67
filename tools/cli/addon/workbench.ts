// A package that an author has named, among all that it needs.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { BASE_RULES } from "../../../engine/catalog/load-catalog.ts";
import { GAME_ROOT, packageFoldersIn } from "../../../engine/node/folders.ts";
import { CONTENT_FOLDER, packageFolders, readPackage, realPath, shelfFor } from "../../../engine/node/launch.ts";
import { dependenciesOf, openOrRefuse, openPackage, type Package } from "../../../engine/scripting/packages/package.ts";
import type { ShelfSetup } from "../../../engine/scripting/shelf/shelf.ts";

export interface WorkbenchFlags {
  readonly addon?: string[];
  readonly developmentAddons?: boolean;
  readonly language?: string;
}

export interface Workbench {
  readonly own: Package;
  readonly shelf: ShelfSetup;
}

/** The base content's rules are on no shelf, and are put on one to run their specs. */
function isBaseRules(path: string): boolean {
  return dirname(realPath(path)) === realPath(join(CONTENT_FOLDER, BASE_RULES));
}

function openAt(path: string): Package {
  if (isBaseRules(path)) return openOrRefuse(readPackage({ path, origin: "standard" }));
  const standard = packageFolders({}).find((each) => each.origin === "standard" && each.path === realPath(path));
  return openOrRefuse(readPackage(standard ?? { path, origin: "flag" }));
}

/** A neighbour that cannot be read is nobody's concern unless it is asked for by name. */
function packagesIn(folder: string): Package[] {
  const zips = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
    name.endsWith(".zip") ? join(folder, name) : [],
  );
  return [...packageFoldersIn(folder), ...zips].flatMap((path) => {
    try {
      const opened = openPackage(readPackage({ path, origin: "flag" }));
      return "manifest" in opened ? opened : [];
    } catch {
      return [];
    }
  });
}

/** Dependencies come from the standard interface, then --addon, then what lies beside it, then the examples. */
export function workbenchFor(
  path: string,
  { addon = [], developmentAddons = false, language }: WorkbenchFlags,
): Workbench {
  const own = openAt(path);
  const shelf = shelfFor({ addons: addon.filter((each) => realPath(each) !== realPath(path)) });
  const present = shelf.packages.filter(({ origin }) => origin !== "example").map(openPackage);
  const added = own.source.origin === "standard" && !isBaseRules(path) ? [] : [own];
  let nearby: Package[] | undefined;
  const needy = [own, ...present.filter((each) => "manifest" in each).filter(({ source }) => source.origin === "flag")];
  for (const each of needy) {
    for (const id of dependenciesOf(each).filter(
      (wanted) => ![...present, ...added].some((other) => other.id === wanted),
    )) {
      nearby ??= [dirname(realPath(path)), join(GAME_ROOT, "addons", "examples")].flatMap(packagesIn);
      const found = nearby.find((other) => other.id === id);
      if (!found) continue;
      added.push(found);
      needy.push(found);
    }
  }
  const packages = [...shelf.packages, ...added.map(({ source }) => source)];
  return { own, shelf: { ...shelf, packages, isDevelopment: developmentAddons, language } };
}
