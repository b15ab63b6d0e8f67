// A package as it was found: its files, where they came from, and its manifest or the reason that it has none.
import semver from "semver";
import type { ContentPack } from "../../catalog/load-catalog.ts";
import { engineSays } from "../../core/engine-words.ts";
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Manifest, readManifest } from "./manifest.ts";

/** Where two have the same id, the earlier of these hides the later. Only the standard ones may have reserved ids. */
export const ORIGINS = ["standard", "flag", "installed", "example"] as const;
export type Origin = (typeof ORIGINS)[number];

export const MOST_FILES = 2000;
export const MOST_BYTES = 32 * 1024 * 1024;

export interface PackageSource extends Folder {
  readonly origin: Origin;
}

export interface Package {
  readonly id: string;
  readonly source: PackageSource;
  readonly manifest: Manifest;
  readonly warnings: readonly string[];
}

/** Until its manifest can be read, a package goes by its folder's name. */
export interface Unreadable {
  readonly id: string;
  readonly source: PackageSource;
  readonly problem: string;
}

/** Hidden files, and what editors and file managers leave beside the files that matter. */
export function isClutter(name: string): boolean {
  return /^[.#]|~$|\.(swp|swx|tmp|bak)$|___jb_|^(4913|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r)$/.test(
    name,
  );
}

export function tooLarge(location: string): Refusal {
  return new Refusal(engineSays("package.too_large", { name: location }));
}

export function openPackage(source: PackageSource): Package | Unreadable {
  try {
    const { manifest, warnings } = readManifest(source);
    return { id: manifest.id, source, manifest, warnings };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      id: source.location.split("/").findLast((name) => name !== "") ?? source.location,
      source,
      problem: error.message,
    };
  }
}

/** For where nothing can be done with a package that cannot be read. */
export function openOrRefuse(source: PackageSource): Package {
  const opened = openPackage(source);
  if ("problem" in opened) throw new Refusal(opened.problem);
  return opened;
}

export function mainFileOf({ manifest, source }: Package): string | undefined {
  return manifest.main ?? (Object.hasOwn(source.files, "main.lua") ? "main.lua" : undefined);
}

export function dependenciesOf({ manifest }: Package): string[] {
  return [...Object.keys(manifest.requires), ...Object.keys(manifest.optional)];
}

/** They are asked for at every reload, and semver parses both each time. */
const verdicts = new Map<string, boolean>();

/** A pre-release counts as any other version: 1.1.0-beta.1 is within `*` and `^1.0.0`, and comes before 1.1.0. */
export function isInRange(version: string, range: string): boolean {
  const key = `${version}\n${range}`;
  const verdict = verdicts.get(key) ?? semver.satisfies(version, range, { includePrerelease: true });
  verdicts.set(key, verdict);
  return verdict;
}

/** An optional package whose version is out of range is, to the one that names it, not there. */
export function doesWithout({ manifest }: Package, other: Package | undefined): boolean {
  if (!other || !Object.hasOwn(manifest.optional, other.id) || Object.hasOwn(manifest.requires, other.id)) return false;
  return !isInRange(other.manifest.version, manifest.optional[other.id]);
}

const CONTENT = "content/";
const packs = new WeakMap<PackageSource, ContentPack | undefined>();

/** The same files give the very same pack, so what is known of it can be remembered. */
export function contentPackOf({ id, manifest, source }: Package): ContentPack | undefined {
  if (!packs.has(source)) {
    const paths = Object.keys(source.files).filter((path) => path.startsWith(CONTENT));
    const files = Object.fromEntries(paths.map((path) => [path.slice(CONTENT.length), source.files[path]]));
    const folder = { location: `${source.location}/content`, files };
    packs.set(
      source,
      paths.length > 0 || !manifest.base
        ? { id, version: manifest.version, folder, replacesBase: !manifest.base }
        : undefined,
    );
  }
  return packs.get(source);
}
