// What a run loads: the base content, the standard interface, and the packages that its flags add.
import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { loadCatalog, type ContentPack } from "../catalog/load-catalog.ts";
import { Refusal } from "../core/refusal.ts";
import { loadOrder } from "../scripting/packages/load-order.ts";
import { contentPackOf, type PackageSource } from "../scripting/packages/package.ts";
import { GAME_ROOT, packageFoldersIn, readFolder } from "./folders.ts";

export interface PackageChoice {
  readonly addons: readonly string[];
  readonly isDevelopment: boolean;
  readonly isSafeMode: boolean;
}

export interface PackageFolder {
  readonly path: string;
  readonly isStandard: boolean;
}

export function packageFolders(
  { addons, isDevelopment, isSafeMode }: PackageChoice,
  root = GAME_ROOT,
): PackageFolder[] {
  const standard = packageFoldersIn(join(root, "standard-ui"));
  const others = isSafeMode ? [] : [...(isDevelopment ? packageFoldersIn(join(root, "addons")) : []), ...addons];
  const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));
  return [...new Set([...standard, ...others].map(real))].map((path, index) => ({
    path,
    isStandard: index < standard.length,
  }));
}

export function readPackage({ path, isStandard }: PackageFolder): PackageSource {
  return { ...readFolder(path), isStandard };
}

export function basePack(): ContentPack {
  return { id: "steading.base", version: "1.0.0", folder: readFolder(join(GAME_ROOT, "content")) };
}

/** The base pack, then the content of each package in load order. */
export function contentPacks(packages: readonly PackageSource[], isDevelopment: boolean): ContentPack[] {
  return [basePack(), ...loadOrder(packages, isDevelopment).accepted.flatMap((each) => contentPackOf(each) ?? [])];
}

/** For a run with no interface, where nothing else would tell of a package that was left out. */
export function catalogWith(addons: readonly string[]): Catalog {
  const packages = packageFolders({ addons, isDevelopment: false, isSafeMode: false }).map(readPackage);
  const refused = loadOrder(packages, false).refused.find(({ source }) => !source.isStandard);
  if (refused) throw new Refusal(`${refused.id}: ${refused.problem}`);
  return loadCatalog(contentPacks(packages, false));
}
