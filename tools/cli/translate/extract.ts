// steading translate extract: writing a translation's files, or bringing them up to date.
import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Entry } from "../../../engine/catalog/translation/entries.ts";
import { decodeText } from "../../../engine/core/files.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { displayPath } from "../../../engine/node/folders.ts";
import { writeWhole } from "../../../engine/node/whole-files.ts";
import { MANIFEST_FILE } from "../../../engine/scripting/packages/manifest.ts";
import type { Package } from "../../../engine/scripting/packages/package.ts";
import { besidePath } from "../../../engine/scripting/packages/translations.ts";
import { manifestFor } from "../addon/new.ts";
import { flatJson } from "./flat-json.ts";
import { Sheet } from "./sheet.ts";
import { Tally } from "./tally.ts";
import { openTranslation, type TranslateFlags } from "./workbench.ts";

/** By path. Undefined is a file that should not be there. */
type Files = Map<string, string | undefined>;

function filesOf(own: Package, sheet: Sheet, originals: ReadonlyMap<string, Entry>): Files {
  const { path, file } = sheet;
  if (file && file.misshapen.length > 0) throw new Refusal(file.describeMisshapen(file.misshapen[0]));
  const repeated = file?.json.repeatedFields().at(0);
  if (repeated !== undefined) throw new Refusal(repeated);

  const entries = [...originals.values()];
  const translationOf = ({ key, english }: Entry) => sheet.translationOf(key, english);
  // What is translated stays even if nothing asks for it, since it may be for a package that was not added this time.
  const unused = [...(file?.wordings ?? [])].filter(([key]) => !originals.has(key) && sheet.translationOf(key));
  const words = [...entries.map((entry) => [entry.key, translationOf(entry) ?? entry.english] as const), ...unused];
  const english = [
    ...entries.map((entry) => [entry.key, entry.english] as const),
    ...[...sheet.english].filter(([key]) => unused.some(([other]) => other === key)),
  ];
  const outdated = entries
    .filter((entry) => sheet.isOutOfDate(entry))
    .map((entry) => [entry.key, translationOf(entry)] as const);
  return new Map([
    [path, flatJson(new Map(words), file && decodeText(own.source.files[path], path))],
    [besidePath(path, "outdated"), outdated.length > 0 ? flatJson(new Map(outdated)) : undefined],
    // Last, since until it is written the other two can be made again.
    [besidePath(path, "english"), flatJson(new Map(english))],
  ]);
}

/** A package that can be switched on, which a folder with only translations in it is not. */
export async function ensureManifest(folder: string, tag: string): Promise<void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Refusal(`${displayPath(folder)} is a file. Name a folder, and unpack a zip first.`);
  if (existsSync(join(folder, MANIFEST_FILE))) return;
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  const manifest = { ...manifestFor(folder), name: name.replace(/^./u, (first) => first.toLocaleUpperCase(tag)) };
  await writeWhole(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

export async function extract(folder: string, flags: TranslateFlags & { language: string }): Promise<void> {
  await ensureManifest(folder, flags.language);
  const { own, originals } = openTranslation(folder, flags);
  const tally = new Tally();
  // Nothing is written until all has been read.
  const files = [...originals].flatMap(([subject, entries]) => {
    const sheet = new Sheet(own, flags.language, subject);
    for (const entry of entries.values()) tally.count(sheet, entry);
    return [...filesOf(own, sheet, entries)];
  });
  for (const [path, text] of files) {
    const isThere = Object.hasOwn(own.source.files, path);
    if (text === undefined) await rm(join(folder, path), { force: true });
    else if (!isThere || !Buffer.from(text).equals(own.source.files[path])) await writeWhole(join(folder, path), text);
  }
  console.log(`${displayPath(folder)} has ${originals.size} files for ${flags.language}: ${tally.inWords()}.`);
}
