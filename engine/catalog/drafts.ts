// Definitions as the packs write them, one after another, with a note of where each part came from.
import { isRecord, valueAt } from "../core/plain.ts";
import { suggestion } from "../core/refusal.ts";
import type { JsonFile, JsonPath } from "./json-file.ts";
import { idleRemovals, patched } from "./patching.ts";
import { contentFile, type Kind } from "./schemas/content-file.ts";

interface Source {
  readonly file: JsonFile;
  readonly path: JsonPath;
}

export class Draft {
  value: unknown;
  /** What is allowed, since packs that know nothing of each other must load together, and is often a slip. */
  readonly doubts: string[] = [];
  private readonly sources: Source[];

  constructor(source: Source) {
    this.sources = [source];
    this.value = valueAt(source.file.value, source.path);
  }

  /** A problem is put down to the latest file that has a say in the field. */
  describe(field: JsonPath, problem: string): string {
    const hasSay = ({ file, path }: Source) => valueAt(file.value, [...path, ...field.slice(0, 1)]) !== undefined;
    const { file, path } = this.sources.findLast(hasSay) ?? this.sources[0];
    const part =
      field[0] === "nodes" || field[0] === "steps" ? valueAt(this.value, [...field.slice(0, 2), "id"]) : undefined;
    const within =
      typeof part === "string"
        ? `(${field[0] === "nodes" ? "node" : "step"} "${part}" of "${String(valueAt(this.value, ["id"]))}") `
        : "";
    return file.describe([...path, ...field], within + problem);
  }

  /** Returns what is wrong with the result, such as a field that it can no longer do without. */
  patch(kind: Kind | "tuning", source: Source): string[] {
    this.sources.push(source);
    const patch = valueAt(source.file.value, source.path);
    for (const field of idleRemovals(this.value, patch))
      this.doubts.push(source.file.describe([...source.path, ...field], "is not in the list, so nothing is removed."));
    this.value = patched(this.value, patch);
    const [whole, depth] = kind === "tuning" ? [this.value, 1] : [[this.value], 2];
    const file = {
      describe: (path: JsonPath, problem: string) =>
        source.file.describe([...source.path, ...path.slice(depth)], problem),
    };
    return contentFile.problemsIn(file, { [kind]: whole });
  }
}

function* entriesAt(files: readonly JsonFile[], path: JsonPath): Generator<Source & { id: string }> {
  for (const file of files) {
    const entries = valueAt(file.value, path);
    for (const [position, entry] of (Array.isArray(entries) ? entries : []).entries()) {
      yield { file, path: [...path, position], id: String(valueAt(entry, ["id"])) };
    }
  }
}

/** In the order in which their ids first appear. Within a pack, definitions come before patches. */
export function draftsOf(kind: Kind, filesByPack: readonly (readonly JsonFile[])[], problems: string[]): Draft[] {
  const drafts = new Map<string, Draft>();
  for (const files of filesByPack) {
    const idsInPack = new Set<string>();
    for (const { id, ...source } of entriesAt(files, [kind])) {
      if (idsInPack.has(id))
        problems.push(source.file.describe([...source.path, "id"], `repeats "${id}". Give it an id of its own.`));
      idsInPack.add(id);
      const draft = new Draft(source);
      if (drafts.has(id))
        draft.doubts.push(
          draft.describe(
            ["id"],
            `replaces an earlier pack's "${id}" whole. Patch it, or choose another id, if that is not meant.`,
          ),
        );
      drafts.set(id, draft);
    }
    for (const { id, ...source } of entriesAt(files, ["patches", kind])) {
      const remedy = () => suggestion(id, [...drafts.keys()]) || " If another pack defines it, require that.";
      const missing = () => [
        source.file.describe([...source.path, "id"], `names "${id}", which is not among the ${kind}.${remedy()}`),
      ];
      problems.push(...(drafts.get(id)?.patch(kind, source) ?? missing()));
    }
  }
  return [...drafts.values()];
}

export function tuningDraft(filesByPack: readonly (readonly JsonFile[])[], problems: string[]): Draft | undefined {
  let draft: Draft | undefined;
  for (const files of filesByPack) {
    const having = (...path: string[]) =>
      files.filter((file) => isRecord(valueAt(file.value, path))).map((file) => ({ file, path }));
    for (const source of having("tuning")) draft = new Draft(source);
    for (const source of having("patches", "tuning")) problems.push(...(draft?.patch("tuning", source) ?? []));
  }
  return draft;
}
