// The files of a package's translations/ folder.
import { JsonFile } from "../../catalog/json-file.ts";
import { canonicalTag, type Wording } from "../../catalog/translation/translation.ts";
import type { Folder } from "../../core/files.ts";
import { isRecord } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";

export const TRANSLATIONS = "translations";

/** The subject of the file that holds the words of the content and of the engine. Any other is a package's id. */
export const CONTENT_SUBJECT = "content";

export interface TranslationPath {
  readonly path: string;
  readonly tag: string;
  readonly subject: string;
}

export function translationPathsIn({ files }: Folder): TranslationPath[] {
  return Object.keys(files)
    .sort()
    .flatMap((path) => {
      const [, folder = "", subject = ""] = /^translations\/([^/]+)\/([^/]+)\.json$/i.exec(path) ?? [];
      const tag = canonicalTag(folder);
      return tag === undefined ? [] : { path, tag, subject: subject.toLowerCase() };
    });
}

/** Where `translate extract` keeps the English that a file was made from, or the list of what is out of date in it. */
export function besidePath(path: string, folder: "english" | "outdated"): string {
  return path.replace(/[^/]+$/, (name) => `${folder}/${name}`);
}

/** Translators' tools write what has not been translated as an empty string or as null. */
function isBlank(value: unknown): boolean {
  return value === null || value === "";
}

export class TranslationFile {
  readonly wordings = new Map<string, Wording>();
  /** The keys that hold neither a message nor a list of them. */
  readonly misshapen: string[] = [];
  readonly json: JsonFile;

  /** Throws a Refusal, which names the line, if it is not a JSON object. */
  constructor(name: string, bytes: Uint8Array) {
    this.json = new JsonFile(name, bytes);
    if (!isRecord(this.json.value))
      throw new Refusal(this.json.describe([], 'must be an object, such as { "goods.wood.name": "Holz" }.'));
    for (const [key, value] of Object.entries(this.json.value)) this.take(key, value);
  }

  /** A message about one key, led by the file and the line. */
  describe(key: string, problem: string): string {
    return this.json.describe([key], problem);
  }

  describeMisshapen(key: string): string {
    return this.describe(key, "must be a message in double quotes, or a list of them.");
  }

  /** Some tools nest keys at their dots. */
  private take(key: string, value: unknown): void {
    if (isBlank(value) || key === "$schema") return;
    if (isRecord(value)) return Object.entries(value).forEach(([inner, each]) => this.take(`${key}.${inner}`, each));
    const messages: unknown[] = [value].flat().filter((each) => !isBlank(each));
    if (!messages.every((each) => typeof each === "string")) this.misshapen.push(key);
    else if (messages.length > 0) this.wordings.set(key, Array.isArray(value) ? messages : messages[0]);
  }
}

/** A file's bytes never change. */
const read = new WeakMap<Uint8Array, TranslationFile>();

export function translationFileAt({ id, source }: { id: string; source: Folder }, path: string): TranslationFile {
  const bytes = source.files[path];
  const file = read.get(bytes) ?? new TranslationFile(`${id}/${path}`, bytes);
  read.set(bytes, file);
  return file;
}
