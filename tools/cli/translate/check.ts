// steading translate check: what is missing, what is out of date, and what cannot be used.
import { casesAskedBy, faultIn, valuesLeftOut } from "../../../engine/catalog/translation/comparing.ts";
import { compiled } from "../../../engine/catalog/translation/compiled.ts";
import type { Entry } from "../../../engine/catalog/translation/entries.ts";
import { Refusal, suggestion } from "../../../engine/core/refusal.ts";
import type { Package } from "../../../engine/scripting/packages/package.ts";
import {
  type TranslationFile,
  translationPathsIn,
  TRANSLATIONS,
} from "../../../engine/scripting/packages/translations.ts";
import type { Originals } from "./originals.ts";
import { Sheet } from "./sheet.ts";
import { Tally } from "./tally.ts";
import { openTranslation, type TranslateFlags } from "./workbench.ts";

/** Looking for what was meant takes a pass over all the keys. */
const MOST_SUGGESTIONS = 50;

class LanguageCheck {
  readonly tally = new Tally();
  /** The cases that its nouns have. */
  private readonly cases = new Set<string>();
  private readonly asked: { readonly form: string; readonly describe: (problem: string) => string }[] = [];

  constructor(
    private readonly own: Package,
    private readonly tag: string,
  ) {}

  run(originals: Originals): void {
    for (const [subject, entries] of originals) {
      try {
        this.checkSheet(new Sheet(this.own, this.tag, subject), entries);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refuse(error.message);
      }
    }
    for (const { form, describe } of this.asked.filter((each) => !this.cases.has(each.form)))
      console.log(describe(`asks for the case "${form}", which no noun has.${suggestion(form, [...this.cases])}`));
    for (const { path, tag, subject } of translationPathsIn(this.own.source)) {
      if (tag !== this.tag || originals.has(subject)) continue;
      const remedy = suggestion(subject, [...originals.keys()]).replace(/ Use one of.*/, "") || " Add it with --addon.";
      console.log(`${this.own.id}/${path} is not checked, since no package "${subject}" with words is here.${remedy}`);
    }
  }

  private refuse(problem: string): void {
    this.tally.unusable++;
    console.error(problem);
  }

  private checkSheet(sheet: Sheet, entries: ReadonlyMap<string, Entry>): void {
    const { file } = sheet;
    const name = `${this.own.id}/${sheet.path}`;
    for (const entry of entries.values()) this.tally.count(sheet, entry);
    if (!file) return console.log(`${name} is missing, with its ${entries.size} keys.`);
    for (const key of file.misshapen) this.refuse(file.describeMisshapen(key));
    for (const repeated of file.json.repeatedFields()) console.log(repeated);
    for (const entry of entries.values()) {
      if (sheet.isMissing(entry) && entry.sort !== "name") console.log(`${name}: ${entry.key} is missing.`);
      if (sheet.isOutOfDate(entry))
        console.log(file.describe(entry.key, `is out of date. The English is ${JSON.stringify(entry.english)}.`));
      const messages = [sheet.translationOf(entry.key, entry.english) ?? []].flat();
      for (const message of messages) this.checkMessage(file, entry, message);
      if (messages.length > 1 && typeof entry.english === "string")
        console.log(file.describe(entry.key, "is a list, and only its first message is used."));
    }
    const unused = [...file.wordings.keys()].filter((key) => !entries.has(key));
    for (const [position, key] of unused.entries()) {
      const hint = position < MOST_SUGGESTIONS ? suggestion(key, [...entries.keys()]) : "";
      console.log(file.describe(key, `is out of date: nothing has that key.${hint}`));
    }
  }

  private checkMessage(file: TranslationFile, { key, english }: Entry, message: string): void {
    const describe = (problem: string) => file.describe(key, problem);
    const fault = faultIn(message, english);
    if (fault !== undefined) return this.refuse(describe(`${fault} Until then it is not used.`));
    for (const name of valuesLeftOut(message, english))
      console.log(describe(`lacks {${name}}, which the English has.`));
    for (const form of compiled(message).cases) this.cases.add(form);
    for (const form of casesAskedBy(message, english)) this.asked.push({ form, describe });
  }
}

/** Those that look as if they were meant to be read. */
function misplacedIn({ source }: Package): string[] {
  const read = translationPathsIn(source).map(({ path }) => path);
  const isKept = (path: string) => /^[^/]+\/[^/]+\/(english|outdated)\//.test(path);
  return Object.keys(source.files).filter(
    (path) => /^translations?\//i.test(path) && !read.includes(path) && !isKept(path),
  );
}

export function check(path: string, flags: TranslateFlags): void {
  const { own, originals } = openTranslation(path, flags);
  for (const file of misplacedIn(own))
    console.log(`${own.id}/${file} is never read. Name it like ${TRANSLATIONS}/pt-BR/content.json.`);
  const present = [...new Set(translationPathsIn(own.source).map(({ tag }) => tag))];
  const tags = present.filter((tag) => tag === (flags.language ?? tag));
  if (tags.length === 0) {
    const which = flags.language === undefined ? "" : ` for ${flags.language}`;
    throw new Refusal(`${own.id} has no translation${which}. Write one with: steading translate extract`);
  }
  for (const tag of tags) {
    const language = new LanguageCheck(own, tag);
    language.run(originals);
    console.log(`${tag}: ${language.tally.inWords()}.`);
    if (language.tally.unusable > 0) process.exitCode = 1;
  }
}
