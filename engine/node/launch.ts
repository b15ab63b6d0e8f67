// What a run loads: the base content, the standard interface, and the packages that its flags add.
import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Catalog } from "../catalog/catalog.ts";
import { BASE_PACK } from "../catalog/load-catalog.ts";
import { SOURCE_TAG } from "../catalog/translation/translation.ts";
import type { Folder } from "../core/files.ts";
import { Refusal } from "../core/refusal.ts";
import { type PackWithRules, translateCatalog } from "../game/content.ts";
import type { SentFiles } from "../game/launcher-protocol.ts";
import { Client } from "../scripting/client.ts";
import { LARGEST_ZIP, unpackFolder } from "../scripting/packages/archive.ts";
import { type Origin, type PackageSource, tooLarge } from "../scripting/packages/package.ts";
import { baseRulesIn } from "../scripting/rules/source.ts";
import { Preferences } from "../scripting/runtime/preferences.ts";
import { ContentPacks } from "../scripting/shelf/content-packs.ts";
import { Shelf, type ShelfSetup } from "../scripting/shelf/shelf.ts";
import { Translator } from "../scripting/shelf/translator.ts";
import { displayPath, GAME_ROOT, packageFoldersIn, readFileOrRefuse, readFolder } from "./folders.ts";

export const CONTENT_FOLDER = join(GAME_ROOT, "content");

export interface PackageChoice {
  readonly addons?: readonly string[];
  readonly isDevelopment?: boolean;
  readonly isSafeMode?: boolean;
  readonly language?: string;
}

export interface PackageFolder {
  /** Of a folder or a zip. */
  readonly path: string;
  readonly origin: Origin;
}

export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

export function packageFolders({ addons = [], isDevelopment, isSafeMode }: PackageChoice): PackageFolder[] {
  const from = (origin: Origin, paths: readonly string[]) => paths.map((path) => ({ path: realPath(path), origin }));
  const all = [
    ...from("standard", packageFoldersIn(join(GAME_ROOT, "standard-ui"))),
    ...from(
      "flag",
      isSafeMode ? [] : [...(isDevelopment ? packageFoldersIn(join(GAME_ROOT, "addons")) : []), ...addons],
    ),
    ...from("example", packageFoldersIn(join(GAME_ROOT, "addons", "examples"))),
  ];
  return all.filter((each) => all.find(({ path }) => path === each.path) === each);
}

export function readFolderOrZip(path: string): Folder {
  if (!existsSync(path) || !statSync(path).isFile()) return readFolder(path);
  if (statSync(path).size > LARGEST_ZIP) throw tooLarge(displayPath(path));
  return unpackFolder(readFileOrRefuse(path), displayPath(path));
}

export function readPackage({ path, origin }: PackageFolder): PackageSource {
  return { ...readFolderOrZip(path), origin };
}

export function basePack(): PackWithRules {
  const folder = readFolder(CONTENT_FOLDER);
  return { ...BASE_PACK, folder, rules: baseRulesIn(folder) };
}

export function shelfFor(choice: PackageChoice): ShelfSetup {
  const { isDevelopment = false, isSafeMode, language } = choice;
  return {
    packages: packageFolders(choice).map(readPackage),
    content: new ContentPacks(readFolder(CONTENT_FOLDER)),
    isDevelopment,
    isSafeMode,
    language,
  };
}

/** For a run with no interface, where nothing else would tell of a package that was left out. */
export function catalogWith(addons: readonly string[], language = SOURCE_TAG): Catalog {
  const { accepted, refused, paused, catalog } = new Shelf(shelfFor({ addons }), new Preferences(undefined)).lineup();
  const added = refused.filter(({ source }) => source.origin === "flag");
  if (added.length > 0) throw new Refusal(added.map(({ id, problem }) => `${id}: ${problem}`).join("\n"));
  if (paused.length > 0)
    throw new Refusal(`${paused[0].own.id} requires ${paused[0].waitsFor}. Add that with --addon.`);
  const translator = new Translator();
  translator.update(accepted, language);
  if (translator.unreadable.length > 0) throw new Refusal(translator.unreadable[0].problem);
  translateCatalog(catalog, translator.translation);
  return catalog;
}

export const headlessClient = Client.scratch;

export function sendableFiles(files: Iterable<readonly [string, Uint8Array]>): SentFiles {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]));
}

export function sendable<Source extends Folder>(folder: Source): Omit<Source, "files"> & { files: SentFiles } {
  return { ...folder, files: sendableFiles(Object.entries(folder.files)) };
}
