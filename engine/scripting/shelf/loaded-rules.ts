// The rules of a set of packages. Each is loaded once for the files that it can reach.
import type { Folder } from "../../core/files.ts";
import { Refusal } from "../../core/refusal.ts";
import type { RulesSource } from "../../systems/rules/port.ts";
import type { Package, PackageSource, Unreadable } from "../packages/package.ts";
import { baseRulesIn, librariesOf, loadRules } from "../rules/source.ts";

export function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, position) => item === second[position]);
}

export class LoadedRules {
  private readonly known = new WeakMap<PackageSource, { reached: PackageSource[]; outcome: RulesSource | Refusal }>();
  private base: RulesSource[] | undefined;

  constructor(private readonly baseFolder: Folder) {}

  /** The base content's come first, unless a package replaces it. It gives the first package whose rules do not load, if any. */
  of(packages: readonly Package[]): RulesSource[] | Unreadable {
    const hasBase = packages.every(({ manifest }) => manifest.base);
    const all = hasBase ? [...(this.base ??= baseRulesIn(this.baseFolder))] : [];
    for (const own of packages) {
      if (own.manifest.rules === undefined) continue;
      const outcome = this.load(own, own.manifest.rules, packages);
      const fault = (problem: string) => ({ id: own.id, source: own.source, problem });
      if (outcome instanceof Refusal) return fault(outcome.message);
      const namesake = all.find(({ id }) => id === own.id);
      if (!namesake) all.push(outcome);
      // The base content's own folder may be named as a package, to run its specs.
      else if (namesake.fingerprint !== outcome.fingerprint)
        return fault("its id is that of rules in the base content. Give it another.");
    }
    return all;
  }

  private load(own: Package, path: string, packages: readonly Package[]): RulesSource | Refusal {
    const libraries = librariesOf(own, packages);
    const reached = libraries.map(({ source }) => source);
    const known = this.known.get(own.source);
    if (known && isSameList(known.reached, reached)) return known.outcome;
    let outcome: RulesSource | Refusal;
    try {
      outcome = loadRules(own, path, libraries);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = error;
    }
    this.known.set(own.source, { reached, outcome });
    return outcome;
  }
}
