// A package as it was found: its files, where they came from, and its manifest or the reason that it has none.
import type { ContentPack } from "../../catalog/load-catalog.ts";
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import { readManifest, type Manifest } from "./manifest.ts";

export interface PackageSource extends Folder {
  /** Whether it is part of the standard interface, which alone may use its ids and alone loads in safe mode. */
  readonly isStandard: boolean;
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

export function mainFileOf({ manifest, source }: Package): string | undefined {
  return manifest.main ?? (Object.hasOwn(source.files, "main.lua") ? "main.lua" : undefined);
}

export function dependenciesOf({ manifest }: Package): string[] {
  return [...Object.keys(manifest.requires), ...Object.keys(manifest.optional)];
}

const CONTENT = "content/";

export function contentPackOf({ id, manifest, source }: Package): ContentPack | undefined {
  const paths = Object.keys(source.files).filter((path) => path.startsWith(CONTENT));
  if (paths.length === 0) return undefined;
  const files = Object.fromEntries(paths.map((path) => [path.slice(CONTENT.length), source.files[path]]));
  return { id, version: manifest.version, folder: { location: `${source.location}/content`, files } };
}
