// What a pack takes away, and what it says is to become of that in a save.
import { isRecord, valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { Kind } from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import type { Drafts } from "./drafts.ts";
import type { JsonFile } from "./json-file.ts";

function isNamedBy(pattern: string, id: string): boolean {
  return pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}

function without(drafts: Drafts, kind: Kind, ids: readonly string[]): Drafts {
  const all = [...(drafts.byKind.get(kind) ?? [])];
  const isGoing = (id: string) => ids.some((pattern) => isNamedBy(pattern, id));
  const going = all.filter(([id]) => isGoing(id));
  if (going.length === 0) return drafts;
  return {
    ...drafts,
    byKind: new Map(drafts.byKind).set(kind, new Map(all.filter(([id]) => !isGoing(id)))),
    removed: new Map(drafts.removed).set(kind, new Map([...(drafts.removed.get(kind) ?? []), ...going])),
  };
}

/** The engine's own words and the tuning stay, since no rule can do without them. */
export function withoutBase(content: ContentSchema, below: Drafts, base: string): Drafts {
  let drafts = below;
  for (const kind of content.kindNames.filter((each) => !content.kindsThatAre("wording").includes(each))) {
    const ids = [...(below.byKind.get(kind) ?? [])].flatMap(([id, { history }]) =>
      history[0].pack === base ? id : [],
    );
    drafts = without(drafts, kind, ids);
  }
  return drafts;
}

export function withRemovals(
  content: ContentSchema,
  below: Drafts,
  files: readonly JsonFile[],
  problems: string[],
): Drafts {
  let drafts = below;
  for (const file of files) {
    for (const kind of content.kindNames) {
      const listed = valueAt(file.value, ["removes", kind]);
      const ids = Array.isArray(listed) ? listed.map(String) : [];
      for (const [position, id] of ids.entries()) {
        // Two packs that know nothing of each other may both remove it.
        const known = [drafts.byKind, drafts.removed].flatMap((byKind) => [...(byKind.get(kind)?.keys() ?? [])]);
        if (known.some((each) => isNamedBy(id, each))) continue;
        const remedy =
          suggestion(id, [...(drafts.byKind.get(kind)?.keys() ?? [])]) || " If another pack defines it, require that.";
        problems.push(
          file.describe(["removes", kind, position], `names "${id}", which is not among the ${kind}.${remedy}`),
        );
      }
      drafts = without(drafts, kind, ids);
    }
  }
  return drafts;
}

function formerIdsOf(value: unknown): string[] {
  const was = valueAt(value, ["was"]);
  return Array.isArray(was) ? was.map(String) : [];
}

export function withRetirements(
  content: ContentSchema,
  below: Drafts,
  files: readonly JsonFile[],
  problems: string[],
): Drafts {
  const entries = files.flatMap((file) =>
    content.kindNames.flatMap((kind) => {
      const written = valueAt(file.value, ["retired", kind]);
      return Object.entries(isRecord(written) ? written : {}).map(([id, heir]) => ({
        file,
        kind,
        id,
        heir: typeof heir === "string" ? heir : null,
      }));
    }),
  );
  if (entries.length === 0) return below;
  const retired = new Map(below.retired);
  for (const { kind, id, heir } of entries) retired.set(kind, new Map(retired.get(kind)).set(id, heir));
  for (const { file, kind, id, heir } of entries) {
    const defined = below.byKind.get(kind) ?? new Map<string, never>();
    const report = (problem: string) => problems.push(file.describe(["retired", kind, id], problem));
    if (defined.has(id))
      report("is still defined. Delete its definition, or name it under `removes` if another pack has that.");
    const isKnown = (name: string) =>
      defined.has(name) ||
      (name !== id && retired.get(kind)?.has(name)) ||
      [...defined.values()].some(({ value }) => formerIdsOf(value).includes(name));
    if (heir !== null && !isKnown(heir))
      report(
        `names "${heir}", which is not among the ${kind}.${suggestion(heir, [...defined.keys()]) || " Write null for nothing."}`,
      );
  }
  return { ...below, retired };
}

/** A former id stands for one definition. `below` has passed. */
export function checkFormerIds({ byKind }: Drafts, below: Drafts, problems: string[]): void {
  for (const [kind, drafts] of byKind) {
    if (drafts === below.byKind.get(kind)) continue;
    const heirs = new Map<string, string>();
    for (const [id, draft] of drafts) {
      for (const [position, former] of formerIdsOf(draft.value).entries()) {
        const other = heirs.get(former);
        heirs.set(former, id);
        if (drafts.has(former))
          problems.push(
            draft.describe(
              ["was", position],
              `names "${former}", which is still defined. Remove that, or take it out of this list.`,
            ),
          );
        else if (other !== undefined && other !== id)
          problems.push(
            draft.describe(["was", position], `names "${former}", as "${other}" does. Leave it to one of them.`),
          );
      }
    }
  }
}
