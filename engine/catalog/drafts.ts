// Definitions as the packs write them, one after another, with a note of where each part came from.
import { isRecord, valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { Catalog, Kind } from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import type { JsonFile, JsonPath } from "./json-file.ts";
import { idleRemovals, patched, strayIds } from "./patching.ts";

interface Source {
  /** The id of the pack. */
  readonly pack: string;
  readonly file: JsonFile;
  readonly path: JsonPath;
  readonly isPatch: boolean;
}

/** It never changes, so that sets of packs can share it. */
export class Draft {
  private constructor(
    readonly value: unknown,
    /** Every definition and patch that has had its id, oldest first. */
    readonly history: readonly Source[],
    /** What is allowed, since packs that know nothing of each other must load together, and is often a slip. */
    readonly doubts: readonly string[],
  ) {}

  static define(source: Source, replaced: Draft | undefined, doubts: readonly string[] = []): Draft {
    return new Draft(valueAt(source.file.value, source.path), [...(replaced?.history ?? []), source], doubts);
  }

  /** A problem is put down to the latest file that has a say in the field. */
  describe(field: JsonPath, problem: string): string {
    const hasSay = ({ file, path }: Source) => valueAt(file.value, [...path, ...field.slice(0, 1)]) !== undefined;
    const sources = this.history.slice(this.history.findLastIndex(({ isPatch }) => !isPatch));
    const { file, path } = sources.findLast(hasSay) ?? sources[0];
    const part =
      field[0] === "nodes" || field[0] === "steps" ? valueAt(this.value, [...field.slice(0, 2), "id"]) : undefined;
    const within =
      typeof part === "string"
        ? `(${field[0] === "nodes" ? "node" : "step"} "${part}" of "${String(valueAt(this.value, ["id"]))}") `
        : "";
    return file.describe([...path, ...field], within + problem);
  }

  /** Adds to `problems` what is wrong with the result, such as a field that it can no longer do without. */
  patchedBy(content: ContentSchema, source: Source, kind: Kind | "tuning", problems: string[]): Draft {
    const patch = valueAt(source.file.value, source.path);
    const doubts = [...idleRemovals(this.value, patch)].map((field) =>
      source.file.describe([...source.path, ...field], "is not in the list, so nothing is removed."),
    );
    for (const [field, ids] of strayIds(this.value, patch))
      problems.push(
        source.file.describe(
          [...source.path, ...field],
          `is the id of no entry in this list.${suggestion(String(field.at(-1)), ids)}`,
        ),
      );
    const value = patched(this.value, patch);
    const [whole, depth] = kind === "tuning" ? [value, 1] : [[value], 2];
    const file = {
      describe: (path: JsonPath, problem: string) =>
        source.file.describe([...source.path, ...path.slice(depth)], problem),
    };
    problems.push(...content.file.problemsIn(file, { [kind]: whole }));
    return new Draft(value, [...this.history, source], [...this.doubts, ...doubts]);
  }
}

export interface Drafts {
  /** Each kind's by id, in the order in which the ids first appear. */
  readonly byKind: ReadonlyMap<Kind, ReadonlyMap<string, Draft>>;
  readonly tuning: Draft | undefined;
  /** Those that a pack has taken away. */
  readonly removed: ReadonlyMap<Kind, ReadonlyMap<string, Draft>>;
  readonly retired: Catalog["retired"];
}

export const NO_DRAFTS: Drafts = { byKind: new Map(), tuning: undefined, removed: new Map(), retired: new Map() };

function sourcesAt(pack: string, files: readonly JsonFile[], ...path: string[]): Source[] {
  return files.flatMap((file) => {
    const written = valueAt(file.value, path);
    const source = { pack, file, path, isPatch: path[0] === "patches" };
    if (Array.isArray(written)) return written.map((_, position): Source => ({ ...source, path: [...path, position] }));
    return isRecord(written) ? [source] : [];
  });
}

function applyTo(
  content: ContentSchema,
  drafts: Map<string, Draft>,
  kind: Kind,
  sources: readonly Source[],
  problems: string[],
  isStartingOver: boolean,
): void {
  const idsInPack = new Set<string>();
  for (const source of sources) {
    const id = String(valueAt(source.file.value, [...source.path, "id"]));
    const aboutId = (problem: string) => source.file.describe([...source.path, "id"], problem);
    const earlier = drafts.get(id);
    if (!source.isPatch) {
      if (idsInPack.has(id)) problems.push(aboutId(`repeats "${id}". Give it an id of its own.`));
      idsInPack.add(id);
      const doubt = `replaces an earlier pack's "${id}" whole. Patch it, or choose another id, if that is not meant.`;
      drafts.set(id, Draft.define(source, earlier, earlier && !isStartingOver ? [aboutId(doubt)] : []));
    } else if (earlier) drafts.set(id, earlier.patchedBy(content, source, kind, problems));
    else {
      const remedy = suggestion(id, [...drafts.keys()]) || " If another pack defines it, require that.";
      problems.push(aboutId(`names "${id}", which is not among the ${kind}.${remedy}`));
    }
  }
}

/** Within a pack, definitions come before patches. One that starts over from the base means to replace whatever it does. */
export function withPack(
  content: ContentSchema,
  below: Drafts,
  pack: string,
  files: readonly JsonFile[],
  problems: string[],
  isStartingOver = false,
): Drafts {
  const sourcesOf = (name: string) => [...sourcesAt(pack, files, name), ...sourcesAt(pack, files, "patches", name)];
  const byKind = new Map(below.byKind);
  for (const kind of content.kindNames) {
    const sources = sourcesOf(kind);
    if (sources.length === 0) continue;
    const drafts = new Map(byKind.get(kind));
    applyTo(content, drafts, kind, sources, problems, isStartingOver);
    byKind.set(kind, drafts);
  }
  let { tuning } = below;
  for (const source of sourcesOf("tuning"))
    tuning = source.isPatch ? tuning?.patchedBy(content, source, "tuning", problems) : Draft.define(source, tuning);
  return { ...below, byKind, tuning };
}
