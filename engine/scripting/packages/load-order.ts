// Which packages may load, and in what order: by dependency, then by id.
import { dependenciesOf, doesWithout, isInRange, type Package, type Unreadable } from "./package.ts";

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
  for (const [id, range] of Object.entries(manifest.requires)) {
    const version = others.get(id)?.manifest.version;
    if (version === undefined)
      return `it requires ${id} ${range}, which is not loaded. Add that package, or mend its id.`;
    if (!isInRange(version, range)) return `it needs ${id} ${range}, and ${version} is loaded. Update one of them.`;
  }
  for (const [id, range] of Object.entries(manifest.conflicts)) {
    const version = others.get(id)?.manifest.version;
    if (version !== undefined && isInRange(version, range))
      return `it conflicts with ${id} ${version}. Leave one of them out.`;
  }
  return undefined;
}

/** In order of id, those that are not yet placed, each with the ids of those that it still waits for. */
type Waiting = Map<string, { readonly own: Package; readonly awaited: Set<string> }>;

function reachedFrom(start: string, next: (id: string) => Iterable<string>): Set<string> {
  const reached = new Set(next(start));
  for (const id of reached) for (const further of next(id)) reached.add(further);
  return reached;
}

/** When all wait for another, a circle is broken where it is only optional. Failing that, one of its members is refused. */
function nextOf(waiting: Waiting): { own: Package; isCircular: boolean } {
  for (const { own, awaited } of waiting.values()) if (awaited.size === 0) return { own, isCircular: false };
  const awaitedBy = (id: string) => [...(waiting.get(id)?.awaited ?? [])];
  const requiredBy = (id: string) =>
    Object.keys(waiting.get(id)?.own.manifest.requires ?? {}).filter((other) => waiting.has(other));
  const all = [...waiting.values()].map(({ own }) => own);
  const yielding = all.find(
    ({ id }) => requiredBy(id).length === 0 && awaitedBy(id).every((other) => reachedFrom(other, awaitedBy).has(id)),
  );
  if (yielding) return { own: yielding, isCircular: false };
  return { own: all.find(({ id }) => reachedFrom(id, requiredBy).has(id)) ?? all[0], isCircular: true };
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
  const waiting: Waiting = new Map();
  const dependents = new Map([...candidates.keys()].map((id): [string, string[]] => [id, []]));
  for (const own of [...candidates.values()].sort((first, second) => (first.id < second.id ? -1 : 1))) {
    const awaited = dependenciesOf(own).filter((id) => candidates.has(id) && !doesWithout(own, candidates.get(id)));
    waiting.set(own.id, { own, awaited: new Set(awaited) });
    for (const id of awaited) dependents.get(id)?.push(own.id);
  }
  while (waiting.size > 0) {
    const { own, isCircular } = nextOf(waiting);
    waiting.delete(own.id);
    for (const id of dependents.get(own.id) ?? []) waiting.get(id)?.awaited.delete(own.id);
    const problem = isCircular ? "its dependencies form a circle. Remove one of them." : problemAmong(own, candidates);
    if (problem) {
      refuse(own, problem);
      candidates.delete(own.id);
    } else accepted.push(own);
  }
  return { accepted, refused };
}
