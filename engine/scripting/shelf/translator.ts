// The translation that a set of packages makes for one language.
import { isSameWording, usableOf } from "../../catalog/translation/comparing.ts";
import type { Entry } from "../../catalog/translation/entries.ts";
import type { Language } from "../../catalog/translation/language.ts";
import { UNTRANSLATED } from "../../catalog/translation/speaking.ts";
import {
  canonicalTag,
  SOURCE_TAG,
  tagsLeadingTo,
  type Translation,
  type Wording,
} from "../../catalog/translation/translation.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Package } from "../packages/package.ts";
import {
  besidePath,
  CONTENT_SUBJECT,
  type TranslationFile,
  translationFileAt,
  type TranslationPath,
  translationPathsIn,
} from "../packages/translations.ts";
import { isSameList } from "./loaded-rules.ts";

type Found = TranslationPath & { readonly file: TranslationFile; readonly english: TranslationFile | undefined };

/** What `extract` wrote and nobody has translated is left out, or it would hide today's English behind an older one. */
function translatedIn({ file, english }: Found): [string, Wording][] {
  return [...file.wordings].filter(([key, wording]) => !isSameWording(wording, english?.wordings.get(key)));
}

/** Of two that have a key, the later wins. */
function merged(found: readonly Found[], subject: string, tags: readonly string[]): Map<string, Wording> {
  const files = tags.flatMap((tag) => found.filter((each) => each.tag === tag && each.subject === subject));
  return new Map(files.flatMap(translatedIn));
}

export class Translator {
  /** It is another object only when its words may differ. */
  translation: Translation = UNTRANSLATED;
  /** For each file that cannot be read, its package and why. */
  unreadable: { readonly id: string; readonly problem: string }[] = [];
  private files: TranslationFile[] = [];
  /** By package and path. A file that is saved half edited leaves its words as they were. */
  private readonly lastGood = new Map<string, TranslationFile>();

  /** `packages` are in load order. Returns whether the translation has changed. */
  update(packages: readonly Package[], language: string): boolean {
    const tag = canonicalTag(language) ?? SOURCE_TAG;
    const tags = tagsLeadingTo(tag);
    this.unreadable = [];
    const found = packages.flatMap((own) =>
      translationPathsIn(own.source).flatMap((each) => {
        const file = tags.includes(each.tag) ? this.read(own, each.path) : undefined;
        return file ? { ...each, file, english: this.read(own, besidePath(each.path, "english")) } : [];
      }),
    );
    const files = found.flatMap(({ file, english }) => (english ? [file, english] : file));
    if (tag === this.translation.tag && isSameList(files, this.files)) return false;
    this.files = files;
    this.translation =
      tag === SOURCE_TAG && found.length === 0
        ? UNTRANSLATED
        : { tag, content: merged(found, CONTENT_SUBJECT, tags), ofPackage: (id, only) => merged(found, id, [only]) };
    return true;
  }

  private read(own: Package, path: string): TranslationFile | undefined {
    if (!Object.hasOwn(own.source.files, path)) return undefined;
    const name = `${own.id}/${path}`;
    try {
      this.lastGood.set(name, translationFileAt(own, path));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.unreadable.push({ id: own.id, problem: error.message });
    }
    return this.lastGood.get(name);
  }
}

export function manifestEntry(id: string, field: "name" | "description", english: string): Entry {
  return { key: `packages.${id}.${field}`, english, sort: "label" };
}

/** A package's name or description as a player should read it. */
export function manifestInWords(language: Language, id: string, field: "name" | "description", english: string) {
  const entry = manifestEntry(id, field, english);
  const message = usableOf(language.translation.content.get(entry.key), english).at(0);
  return message === undefined ? english : language.addNoun(message);
}

export function packageName(language: Language, { id, manifest }: Package): string {
  return manifestInWords(language, id, "name", manifest.name);
}
