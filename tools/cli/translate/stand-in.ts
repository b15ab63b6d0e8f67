// A made-up language, with longer words and other letters, which shows what is not translated and what does not fit.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { elementsIn } from "../../../engine/catalog/translation/compiled.ts";
import type { Entry } from "../../../engine/catalog/translation/entries.ts";
import type { Wording } from "../../../engine/catalog/translation/translation.ts";
import { API_VERSION } from "../../../engine/api/definition.ts";
import { Refusal } from "../../../engine/core/refusal.ts";
import { displayPath } from "../../../engine/node/folders.ts";
import { shelfFor } from "../../../engine/node/launch.ts";
import { writeWhole } from "../../../engine/node/whole-files.ts";
import { MANIFEST_FILE } from "../../../engine/scripting/packages/manifest.ts";
import { TRANSLATIONS } from "../../../engine/scripting/packages/translations.ts";
import type { WorkbenchFlags } from "../addon/workbench.ts";
import { flatJson } from "./flat-json.ts";
import { type Originals, originalsOn } from "./originals.ts";

/** Serbian has most of these letters, and every browser knows its lists and numbers. */
export const STAND_IN_TAG = "sr";

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const CYRILLIC = "абцдефгхијклмнопчрстувшжыз";

/** Doubling the vowels makes a text about half as long again, which is more than German or Russian is. */
export function inOtherLetters(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const other = CYRILLIC[LATIN.indexOf(letter.toLowerCase())];
    return (letter === letter.toLowerCase() ? other : other.toUpperCase()) + (/[aeiou]/i.test(letter) ? other : "");
  });
}

function standInMessage(message: string): string {
  const elements = [...elementsIn(parse(message, { ignoreTag: true, captureLocation: true }))];
  const places = elements.flatMap((element) => (isLiteralElement(element) && element.location) || []);
  return places
    .sort((first, second) => second.start.offset - first.start.offset)
    .reduce(
      (text, { start, end }) =>
        text.slice(0, start.offset) + inOtherLetters(text.slice(start.offset, end.offset)) + text.slice(end.offset),
      message,
    );
}

function standInFor({ english }: Entry): Wording {
  return typeof english === "string" ? standInMessage(english) : english.map(standInMessage);
}

/** The whole package, by path. */
export function standInFiles(originals: Originals): Record<string, string> {
  const manifest = { id: "stand-in", name: inOtherLetters("Stand-in"), version: "1.0.0", api: API_VERSION };
  const files = [...originals].map(([subject, entries]) => {
    const words = new Map([...entries].map(([key, entry]) => [key, standInFor(entry)]));
    return [`${TRANSLATIONS}/${STAND_IN_TAG}/${subject}.json`, flatJson(words)] as const;
  });
  return { [MANIFEST_FILE]: flatJson(new Map(Object.entries(manifest))), ...Object.fromEntries(files) };
}

export async function writeStandIn(folder: string, { addon, developmentAddons }: WorkbenchFlags): Promise<void> {
  const name = displayPath(folder);
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Refusal(`${name} is not empty. Name a new folder.`);
  const originals = originalsOn(shelfFor({ addons: addon, isDevelopment: developmentAddons }));
  for (const [path, text] of Object.entries(standInFiles(originals))) await writeWhole(join(folder, path), text);
  console.log(
    `${name} is the stand-in language. See it with: steading play --addon ${name} --language ${STAND_IN_TAG}`,
  );
}
