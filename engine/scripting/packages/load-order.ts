// Which packages may load, and in what order: by dependency, then by id.
import semver from "semver";
import { dependenciesOf, type Package, type Unreadable } from "./package.ts";

export interface LoadOrder {
  readonly accepted: readonly Package[];
  readonly refused: readonly Unreadable[];
}

/** What is wrong with a package whatever else is there. */
export function problemAlone({ id, manifest, source }: Package, allowsDevelopment: boolean): string | undefined {
  if (manifest.development && !allowsDevelopment)
    return "it is a development package, and loads only under --development-addons.";
  if (/^(standard|steading)\./.test(id) && source.origin !== "standard") {
    return "ids that begin with standard. or steading. are reserved. Choose another id.";
  }
  return undefined;
}

function problemAmong({ manifest }: Package, others: ReadonlyMap<string, Package>): string | undefined {
  for (const [id, range] of Object.entries({ ...manifest.optional, ...manifest.requires })) {
    const version = others.get(id)?.manifest.version;
    if (version === undefined && Object.hasOwn(manifest.requires, id))
      return `it requires ${id} ${range}, which is not loaded. Add that package.`;
    if (version !== undefined && !semver.satisfies(version, range))
      return `it needs ${id} ${range}, and ${version} is loaded. Update one of them.`;
  }
  for (const [id, range] of Object.entries(manifest.conflicts)) {
    const version = others.get(id)?.manifest.version;
    if (version !== undefined && semver.satisfies(version, range))
      return `it conflicts with ${id} ${version}. Leave one of them out.`;
  }
  return undefined;
}

export function loadOrder(packages: readonly (Package | Unreadable)[], allowsDevelopment: boolean): LoadOrder {
  const refused: Unreadable[] = [];
  const candidates = new Map<string, Package>();
  const refuse = ({ id, source }: Package, problem: string) => refused.push({ id, source, problem });

  for (const opened of packages) {
    if ("problem" in opened) {
      refused.push(opened);
      continue;
    }
    const twin = candidates.get(opened.id);
    const problem =
      problemAlone(opened, allowsDevelopment) ??
      (twin && `${twin.source.location} has the same id. Leave one of them out.`);
    if (problem) refuse(opened, problem);
    else candidates.set(opened.id, opened);
  }

  const accepted: Package[] = [];
  const waiting = [...candidates.values()].sort((first, second) => (first.id < second.id ? -1 : 1));
  const isReady = (each: Package) => !waiting.some((other) => dependenciesOf(each).includes(other.id));
  while (waiting.length > 0) {
    const ready = waiting.findIndex(isReady);
    const [next] = waiting.splice(Math.max(0, ready), 1);
    const problem = ready < 0 ? "its dependencies form a circle. Remove one of them." : problemAmong(next, candidates);
    if (problem) {
      refuse(next, problem);
      candidates.delete(next.id);
    } else accepted.push(next);
  }
  return { accepted, refused };
}
