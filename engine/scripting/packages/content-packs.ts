// The catalog that a set of packages makes on top of the base content.
import type { Catalog } from "../../catalog/catalog.ts";
import { loadCatalog, type ContentPack } from "../../catalog/load-catalog.ts";
import type { Folder } from "../../core/files.ts";
import { Hasher } from "../../core/hash.ts";
import { Refusal } from "../../core/refusal.ts";
import { contentPackOf, type Package, type Unreadable } from "./package.ts";

export const BASE_PACK = { id: "steading.base", version: "1.0.0" };
const MOST_KEPT = 8;

function fingerprintOf(packs: readonly ContentPack[]): string {
  const hasher = new Hasher();
  for (const { id, version, folder } of packs) {
    hasher.add(id).add(version);
    for (const [path, bytes] of Object.entries(folder.files)) hasher.add(path).add(bytes);
  }
  return hasher.digest();
}

export class ContentPacks {
  /** The same files give the very same catalog, which is how a running world is known to be up to date. */
  private readonly loaded = new Map<string, Catalog>();
  private readonly base: ContentPack;

  constructor(readonly folder: Folder) {
    this.base = { ...BASE_PACK, folder };
  }

  catalogOf(packages: readonly Package[]): Catalog {
    const packs = packages.flatMap((each) => contentPackOf(each) ?? []);
    const key = fingerprintOf(packs);
    const catalog = this.loaded.get(key) ?? loadCatalog([this.base, ...packs]);
    this.loaded.delete(key);
    this.loaded.set(key, catalog);
    for (const old of [...this.loaded.keys()].slice(0, -MOST_KEPT)) this.loaded.delete(old);
    return catalog;
  }

  /** The first whose content does not fit on top of what comes before it. Throws a Refusal if the base is wrong by itself. */
  firstFaulty(packages: readonly Package[]): Unreadable | undefined {
    for (const [index, each] of packages.entries()) {
      try {
        if (contentPackOf(each)) this.catalogOf(packages.slice(0, index + 1));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.catalogOf([]);
        return { id: each.id, source: each.source, problem: error.message };
      }
    }
    return undefined;
  }
}
