// The catalog that a set of packages makes, with their rules, on top of the base content.
import type { Catalog } from "../../catalog/catalog.ts";
import { BASE_PACK, type ContentPack, PackStack } from "../../catalog/load-catalog.ts";
import type { Folder } from "../../core/files.ts";
import { Hasher } from "../../core/hash.ts";
import { Refusal } from "../../core/refusal.ts";
import { CONTENT_SCHEMA, haveSameContent } from "../../game/content.ts";
import { isRestyled } from "../../game/restyling.ts";
import { withRules } from "../../systems/rules/joining.ts";
import { firstStrayScript } from "../../systems/rules/script-checks.ts";
import { contentPackOf, type Package, type Unreadable } from "../packages/package.ts";
import { isSameList, LoadedRules } from "./loaded-rules.ts";

const MOST_CATALOGS_KEPT = 8;
/** How many lineups' worth of layers are kept. */
const LINEUPS_KEPT = 4;

/** A package's files never change, so each is hashed once. */
const fingerprints = new WeakMap<ContentPack, string>();

function fingerprintOf(pack: ContentPack): string {
  const known = fingerprints.get(pack);
  if (known !== undefined) return known;
  const hasher = new Hasher().add(pack.id).add(pack.version).add(String(pack.replacesBase));
  for (const [path, bytes] of Object.entries(pack.folder.files)) hasher.add(path).add(bytes);
  const fingerprint = hasher.digest();
  fingerprints.set(pack, fingerprint);
  return fingerprint;
}

/** Puts it last, as the one used most recently, and drops the oldest. */
function keep<Value>(cache: Map<string, Value>, key: string, value: Value, most: number): Value {
  cache.delete(key);
  cache.set(key, value);
  if (cache.size <= most) return value;
  const [oldest] = cache.keys();
  cache.delete(oldest);
  return value;
}

interface Layer {
  /** Stands for all the packs up to here, in the key of a layer above. */
  readonly serial: number;
  readonly outcome: PackStack | Refusal;
}

export class ContentPacks {
  /** The same files give the very same catalog, which is how a running world is known to be up to date. */
  private readonly catalogs = new Map<string, Catalog>();
  private readonly layers = new Map<string, Layer>();
  private mostLayers = MOST_CATALOGS_KEPT;
  private lastSerial = 0;
  private base: PackStack | undefined;
  private readonly rules: LoadedRules;
  /** Of those that have rules. */
  private latest: Catalog | undefined;

  constructor(readonly folder: Folder) {
    this.rules = new LoadedRules(folder);
  }

  /** Throws a Refusal if any of the content is faulty. */
  catalogOf(packages: readonly Package[]): Catalog {
    const catalog = this.catalogOrFault(packages);
    if ("problem" in catalog) throw new Refusal(catalog.problem);
    return catalog;
  }

  /** The first whose content or rules do not fit with the others'. Throws a Refusal if the base is wrong by itself. */
  firstFaulty(packages: readonly Package[]): Unreadable | undefined {
    const catalog = this.catalogOrFault(packages);
    return "problem" in catalog ? catalog : undefined;
  }

  private catalogOrFault(packages: readonly Package[]): Catalog | Unreadable {
    const stack = this.stackOf(packages);
    if ("problem" in stack) return stack;
    const rules = this.rules.of(packages);
    if ("problem" in rules) return rules;
    const packs = packages.map(contentPackOf).filter((pack) => pack !== undefined);
    const key = packs.map(fingerprintOf).join();
    const known = this.catalogs.get(key);
    const content = keep(
      this.catalogs,
      key,
      known && !isRestyled(known) ? known : stack.toCatalog(),
      MOST_CATALOGS_KEPT,
    );
    if (rules.length === 0) return content;
    const { latest } = this;
    if (latest && haveSameContent(latest, content) && !isRestyled(latest) && isSameList(latest.rules, rules))
      return latest;
    const catalog = withRules(content, rules);
    const stray = firstStrayScript(catalog);
    if (!stray) return (this.latest = catalog);
    const culprit = packages.find(({ id }) => id === stray.pack);
    if (!culprit) throw new Refusal(stray.problem);
    return { id: culprit.id, source: culprit.source, problem: stray.problem };
  }

  private stackOf(packages: readonly Package[]): PackStack | Unreadable {
    this.mostLayers = Math.max(this.mostLayers, packages.length * LINEUPS_KEPT);
    let stack = (this.base ??= PackStack.of(CONTENT_SCHEMA, [{ ...BASE_PACK, folder: this.folder }]));
    let serial = 0;
    for (const each of packages) {
      const pack = contentPackOf(each);
      if (!pack) continue;
      // Problems name the files by their location.
      const key = `${serial} ${fingerprintOf(pack)} ${pack.folder.location}`;
      const layer = keep(this.layers, key, this.layers.get(key) ?? this.lay(pack, stack), this.mostLayers);
      if (layer.outcome instanceof Refusal) return { id: each.id, source: each.source, problem: layer.outcome.message };
      stack = layer.outcome;
      serial = layer.serial;
    }
    return stack;
  }

  private lay(pack: ContentPack, below: PackStack): Layer {
    const serial = ++this.lastSerial;
    try {
      return { serial, outcome: PackStack.of(CONTENT_SCHEMA, [pack], below) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { serial, outcome: error };
    }
  }
}
