// All that there is to translate in the content and the engine, each thing under its key.
import { ENGINE_WORDS } from "../../core/engine-words.ts";
import { valueAt } from "../../core/plain.ts";
import type { Catalog } from "../catalog.ts";
import type { ContentSchema } from "../content-schema.ts";
import { messagesIn } from "../message-checks.ts";
import { wordsIn } from "../presentation.ts";
import type { Wording } from "./translation.ts";

export interface Entry {
  readonly key: string;
  readonly english: Wording;
  /** A message is filled in when it is said. A label is shown as it is. A name is stored in the world. */
  readonly sort: "message" | "label" | "name";
}

export interface ContentEntry extends Entry {
  readonly definition: object;
  readonly path: readonly string[];
}

export const ENGINE_PREFIX = "engine.";

export const ENGINE_ENTRIES: readonly Entry[] = Object.entries(ENGINE_WORDS).map(([key, english]) => ({
  key: ENGINE_PREFIX + key,
  english,
  sort: "label",
}));

/** An item of a list goes by its id, and a name by itself, so that no key changes when a list is put in another order. */
function keyWithin(definition: object, path: readonly string[]): string {
  const steps = path.map((step, depth) => {
    if (!Array.isArray(valueAt(definition, path.slice(0, depth)))) return step;
    const item = valueAt(definition, path.slice(0, depth + 1));
    const id = typeof item === "string" ? item.replace(/\{\w+\}/g, "").trim() : valueAt(item, ["id"]);
    return typeof id === "string" && id !== "" ? id : step;
  });
  return steps.join(".");
}

/** By definition, the paths of its fields that are filled in. */
function filledFields(content: ContentSchema, catalog: Catalog): Map<object, Set<string>> {
  const fields = new Map<object, Set<string>>();
  for (const [definition, field] of messagesIn(content, catalog))
    fields.set(definition, (fields.get(definition) ?? new Set<string>()).add(field.join(".")));
  return fields;
}

function* entriesIn(content: ContentSchema, catalog: Catalog): Generator<ContentEntry> {
  const filled = filledFields(content, catalog);
  for (const kind of catalog.kinds) {
    for (const definition of catalog[kind].withFormer) {
      for (const { path, words, isProperNoun } of wordsIn(content.kinds[kind], definition)) {
        // Words that are absent say that nothing is said, which a translation may not change.
        if (words.length === 0) continue;
        const isMessage =
          filled.get(definition)?.has(path.join(".")) === true || typeof words !== "string" || /\{\w+[,}]/.test(words);
        yield {
          key: `${kind}.${definition.id}.${keyWithin(definition, path)}`,
          english: words,
          sort: isProperNoun ? "name" : isMessage ? "message" : "label",
          definition,
          path,
        };
      }
    }
  }
}

/** They are noted before any is translated, and so keep the English. */
const known = new WeakMap<object, readonly ContentEntry[]>();

export function contentEntries(content: ContentSchema, catalog: Catalog): readonly ContentEntry[] {
  const entries = known.get(catalog.texts) ?? [...entriesIn(content, catalog)];
  known.set(catalog.texts, entries);
  return entries;
}
