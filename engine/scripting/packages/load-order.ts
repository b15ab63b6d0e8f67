// Which packages may load, and in what order: by dependency, then total conversions, then by id.
import { engineSays } from "../../core/engine-words.ts";
import { dependenciesOf, doesWithout, isInRange, type Package, type Unreadable } from "./package.ts";

export interface LoadOrder {
  readonly accepted: readonly Package[];
  readonly refused: readonly Unreadable[];
}

/** What is wrong with a package whatever else is there. */
export function problemAlone({ id, manifest, source }: Package, allowsDevelopment: boolean): string | undefined {
  if (manifest.development && !allowsDevelopment) return engineSays("package.for_development");
  if (/^(standard|steading)\./.test(id) && source.origin !== "standard") {
    return "ids that begin with standard. or steading. are reserved. Choose another id.";
  }
  return undefined;
}

function problemAmong({ manifest }: Package, others: ReadonlyMap<string, Package>): string | undefined {
  for (const [id, range] of Object.entries(manifest.requires)) {
    const version = others.get(id)?.manifest.version;
    if (version === undefined) return engineSays("package.requires", { id, range });
    if (!isInRange(version, range)) return engineSays("package.other_version", { id, range, version });
  }
  for (const [id, range] of Object.entries(manifest.conflicts)) {
    const version = others.get(id)?.manifest.version;
    if (version !== undefined && isInRange(version, range)) return engineSays("package.conflicts", { id, version });
  }
  return undefined;
}

function loadedDependencies(id: string, candidates: ReadonlyMap<string, Package>): string[] {
  const own = candidates.get(id);
  return own
    ? dependenciesOf(own).filter((other) => candidates.has(other) && !doesWithout(own, candidates.get(other)))
    : [];
}

/** The ids of all that a package loads after, directly or not. */
type NamedBy = (id: string) => ReadonlySet<string>;

/** Every other pack is then checked against a conversion's content, and not against the base that it takes away. */
function conversionsFirst(packages: readonly Package[], namedBy: NamedBy): Package[] {
  const early = new Set(packages.flatMap(({ id, manifest }) => (manifest.base ? [] : [id, ...namedBy(id)])));
  return packages.toSorted(
    (first, second) => Number(early.has(second.id)) - Number(early.has(first.id)) || (first.id < second.id ? -1 : 1),
  );
}

function problemAsConversion(own: Package, earlier: readonly Package[], namedBy: NamedBy): string | undefined {
  const rival = own.manifest.base
    ? undefined
    : earlier.find(({ id, manifest }) => !manifest.base && !namedBy(own.id).has(id));
  return rival && engineSays("package.rival_conversion", { id: rival.id });
}

/** In the order in which they are preferred, those that are not yet placed, each with the ids of those that it still waits for. */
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
      problemAlone(opened, allowsDevelopment) ?? (twin && engineSays("package.twin", { name: twin.source.location }));
    if (problem) refuse(opened, problem);
    else candidates.set(opened.id, opened);
  }

  const accepted: Package[] = [];
  const waiting: Waiting = new Map();
  const dependents = new Map([...candidates.keys()].map((id): [string, string[]] => [id, []]));
  const namedBy = (id: string) => reachedFrom(id, (each) => loadedDependencies(each, candidates));
  for (const own of conversionsFirst([...candidates.values()], namedBy)) {
    const awaited = loadedDependencies(own.id, candidates);
    waiting.set(own.id, { own, awaited: new Set(awaited) });
    for (const id of awaited) dependents.get(id)?.push(own.id);
  }
  while (waiting.size > 0) {
    const { own, isCircular } = nextOf(waiting);
    waiting.delete(own.id);
    for (const id of dependents.get(own.id) ?? []) waiting.get(id)?.awaited.delete(own.id);
    const problem = isCircular
      ? engineSays("package.circle")
      : (problemAmong(own, candidates) ?? problemAsConversion(own, accepted, namedBy));
    if (problem) {
      refuse(own, problem);
      candidates.delete(own.id);
    } else accepted.push(own);
  }
  return { accepted, refused };
}
