// Putting a catalog into a language. Its definitions take the other words in place, since a running world holds on to
// them. Only fields that are marked as wording are touched, so nothing that happens can change.
import { isEngineKey } from "../../core/engine-words.ts";
import { valueAt } from "../../core/plain.ts";
import type { Catalog } from "../catalog.ts";
import type { ContentSchema } from "../content-schema.ts";
import { usableOf } from "./comparing.ts";
import { type ContentEntry, contentEntries, ENGINE_ENTRIES, ENGINE_PREFIX } from "./entries.ts";
import { Language } from "./language.ts";
import { textOf } from "./parts.ts";
import { noTranslation, SOURCE_TAG, type Translation, type Wording } from "./translation.ts";

export const UNTRANSLATED = noTranslation(SOURCE_TAG);
export const ENGLISH = new Language(UNTRANSLATED);

/** By definition, and by a catalog's texts, which all copies of that catalog share. */
const spoken = new WeakMap<object, Language>();

export function languageOf({ texts }: Pick<Catalog, "texts">): Language {
  return spoken.get(texts) ?? ENGLISH;
}

export function languageOfDefinition(definition: object): Language {
  return spoken.get(definition) ?? ENGLISH;
}

/** What the definition should hold. */
function learn(language: Language, entry: ContentEntry): Wording {
  const { key, english, sort, path } = entry;
  const usable = usableOf(language.translation.content.get(key), english);
  if (usable.length === 0) return english;
  const [original] = [english].flat();
  if (sort === "label") return language.addNoun(usable[0]);
  if (sort === "name") {
    language.spellings.add(path.findLast((step) => !/^\d+$/.test(step)) ?? "", original, usable[0]);
    return english;
  }
  for (const message of usable) language.englishOf.set(message, original);
  return typeof english === "string" ? usable[0] : usable;
}

function learnEngineWords(language: Language): void {
  for (const entry of ENGINE_ENTRIES) {
    const message = usableOf(language.translation.content.get(entry.key), entry.english).at(0);
    const key = entry.key.slice(ENGINE_PREFIX.length);
    if (message === undefined || !isEngineKey(key)) continue;
    // With no values, each placeholder stays as it is written.
    language.englishOf.set(message, String(entry.english));
    language.engineWords[key] = textOf(language.format(message, {}));
  }
}

/** It costs nothing if the catalog has that very translation already. */
export function speak(content: ContentSchema, catalog: Catalog, translation: Translation): void {
  if (languageOf(catalog).translation === translation) return;
  const language = new Language(translation);
  for (const entry of contentEntries(content, catalog)) {
    const { definition, path } = entry;
    const holder = valueAt(definition, path.slice(0, -1));
    Object.assign(holder ?? {}, { [path[path.length - 1]]: learn(language, entry) });
    spoken.set(definition, language);
  }
  learnEngineWords(language);
  spoken.set(catalog.texts, language);
}

/** For rules, to which a stored name is a fact that no language may change. */
export function withStoredNames<Result>(catalog: Catalog, ask: () => Result): Result {
  const language = languageOf(catalog);
  const wasOff = language.isSpellingOff;
  language.isSpellingOff = true;
  try {
    return ask();
  } finally {
    language.isSpellingOff = wasOff;
  }
}
