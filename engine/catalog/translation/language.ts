// Filling in messages as one language would: its plurals, lists, numbers, cases and genders, and its way with names.
import { isLiteralElement } from "@formatjs/icu-messageformat-parser";
import { engineSays, type EngineWords, retold } from "../../core/engine-words.ts";
import { CASE, compiled, GENDER, SHOWN, splitForm } from "./compiled.ts";
import { type Gender, Glossary, type Phrase } from "./glossary.ts";
import { capitalised, type Part, textOf, type Value, type Values } from "./parts.ts";
import { type NameSort, Spellings } from "./spellings.ts";
import { SOURCE_TAG, type Translation } from "./translation.ts";

/** The option of a `select` that is taken when nothing is known. */
const UNKNOWN = "other";

/** They keep the capital of a noun in the middle of a sentence. */
const CAPITALISING = ["de", "gsw", "lb", "nds"];

/** A pack's message may ask for a value that this event lacks. It then shows as written, which points to the fault. */
const asWritten = (name: string) => `{${name}}`;

let lastSerial = 0;

export class Language {
  /** For the key of a cache whose values have words in them. */
  readonly serial = ++lastSerial;
  readonly tag: string;
  readonly glossary = new Glossary();
  readonly spellings = new Spellings();
  /** By message, each that is translated, with the English that stands in if it cannot be filled. */
  readonly englishOf = new Map<string, string>();
  readonly engineWords: EngineWords = {};
  /** While this is set, names are given as the world has them. */
  isSpellingOff = false;
  /** Undefined if the browser has no rules for this language, and would use those of its own. */
  private readonly lists: Intl.ListFormat | undefined;
  private readonly numbers: Intl.NumberFormat;

  constructor(readonly translation: Translation) {
    this.tag = translation.tag;
    const [known] = Intl.ListFormat.supportedLocalesOf(this.tag === SOURCE_TAG ? "en-GB" : this.tag);
    this.lists = known ? new Intl.ListFormat(known) : undefined;
    // A year has no separator. A message that wants one says {count, number}.
    this.numbers = new Intl.NumberFormat(this.tag, { useGrouping: false, maximumFractionDigits: 12 });
  }

  /** What is not translated keeps English plurals, or 21 coins would be "a coin" in Russian. */
  format(message: string, values: Values): Part[] {
    const english = this.englishOf.get(message);
    const tag = english !== undefined || compiled(message).isForeign ? this.tag : SOURCE_TAG;
    try {
      return this.fill({ message, values, tag }, asWritten);
    } catch (error) {
      if (english === undefined) throw error;
      return this.fill({ message: english, values, tag: SOURCE_TAG }, asWritten);
    }
  }

  /** `lacking` gives what stands for a value that is not there, or throws. */
  fill(phrase: Phrase, lacking: (name: string) => string): Part[] {
    const parts = this.partsOf(phrase, lacking);
    if (!compiled(phrase.message).inflects && !(GENDER in phrase.values)) return parts;
    const text = textOf(parts);
    // One that is no more than one of its values would hide that value's entry, and be looked up as its own part.
    const isJustAValue = Object.values(phrase.values).some(
      (value) => value !== undefined && typeof value !== "number" && isSameWord(wholeOf(value).text, text),
    );
    if (!isJustAValue) this.glossary.addPhrase(text, phrase);
    return parts;
  }

  /** For what is shown as it is, such as a name. Gives its plain form. */
  addNoun(message: string): string {
    const phrase = { message, values: {}, tag: this.tag };
    const text = textOf(this.partsOf(phrase, asWritten));
    if (compiled(message).inflects) this.glossary.addNoun(text, phrase);
    return text;
  }

  /** A name that the world has stored, in this language's letters. */
  spell(name: string, sort: NameSort, gender?: Gender): string {
    if (this.isSpellingOff) return name;
    const spelling = this.spellings.find(name, sort);
    if (!spelling) {
      if (gender) this.glossary.addPhrase(name, { message: "", values: { gender }, tag: this.tag });
      return name;
    }
    const pieces = Object.entries(spelling.pieces).map(([piece, given]) => [piece, this.spell(...given)] as const);
    const values = { ...Object.fromEntries(pieces), ...(gender && { gender }) };
    return textOf(this.fill({ message: spelling.message, values, tag: this.tag }, asWritten));
  }

  /** A word about someone, such as their profession, in the form that goes with them. */
  agreeing(text: string, gender: Gender): string {
    const phrase = this.glossary.find({ text });
    if (!phrase || !compiled(phrase.message).inflects) return text;
    const values = { ...phrase.values, gender };
    return this.casedLike(text, textOf(this.fill({ ...phrase, values }, asWritten)));
  }

  /** A word in another case, if its translation has that. */
  inCase(text: string, form: string): string {
    return textOf(this.declined([{ text }], form));
  }

  /** A common name, such as a good's, as it stands in the middle of a sentence. */
  inSentence(name: string): string {
    if (this.tag === SOURCE_TAG) return name.toLowerCase();
    return CAPITALISING.includes(this.tag.split("-")[0]) ? name : name.toLocaleLowerCase(this.tag);
  }

  list(items: readonly Part[]): Part[] {
    const joint = (position: number) =>
      position < items.length - 1 ? ", " : engineSays("list.and", {}, this.engineWords);
    if (!this.lists)
      return items.flatMap((item, position) => (position === 0 ? item : [{ text: joint(position) }, item]));
    let next = 0;
    const pieces = this.lists.formatToParts(items.map(({ text }) => text));
    return pieces.map((piece) => (piece.type === "element" ? items[next++] : { text: piece.value }));
  }

  /** One of the engine's own sentences, which arrive in English. Any other is given back as it is. */
  retell(text: string): string {
    return retold(text, this.engineWords);
  }

  private partsOf({ message, values, tag }: Phrase, lacking: (name: string) => string): Part[] {
    const valueOf = (name: string, isShown: boolean) => {
      const value = values[name] ?? this.derived(name, values, tag) ?? lacking(name);
      return isShown && typeof value === "number" && tag !== SOURCE_TAG ? this.numbers.format(value) : value;
    };
    const { plain } = compiled(message);
    // A list of people fills several for each row, and the formatter behind a proxy would be a tenth of its cost.
    if (plain) return joined(plain.map((each) => (isLiteralElement(each) ? each.value : valueOf(each.value, true))));
    const get = (_: Values, asked: string) =>
      asked.startsWith(SHOWN) ? valueOf(asked.slice(SHOWN.length), true) : valueOf(asked, false);
    return compiled(message)
      .formatterFor(tag)
      .formatToParts<Part | Part[]>(new Proxy(values, { has: () => true, get }))
      .flatMap(({ value }) => (typeof value === "string" ? { text: value } : value));
  }

  /** What is not among the values, and follows from them. */
  private derived(name: string, values: Values, tag: string): Value | undefined {
    if (name === CASE) return UNKNOWN;
    if (name === GENDER) return this.genderOf(values.a);
    const [of = "", form] = splitForm(name) ?? [];
    const value = Object.hasOwn(values, of) ? values[of] : undefined;
    if (form === GENDER) return this.genderOf(value);
    // English has no cases, so there {town_name} is a value that is lacking, and no form of {town}.
    if (tag === SOURCE_TAG) return undefined;
    const wanted = form === CASE ? values[CASE] : form;
    if (typeof value === "number" || typeof wanted !== "string") return value;
    return value && this.declined(typeof value === "string" ? [{ text: value }] : [value].flat(), wanted);
  }

  private genderOf(value: Value | undefined): Value {
    const phrase = value === undefined || typeof value === "number" ? undefined : this.glossary.find(wholeOf(value));
    if (!phrase) return UNKNOWN;
    if (!compiled(phrase.message).cases.has(GENDER)) return phrase.values[GENDER] ?? this.genderOf(phrase.values.name);
    return textOf(this.partsOf({ ...phrase, values: { ...phrase.values, [CASE]: GENDER } }, asWritten));
  }

  /** A list is declined item by item. */
  private declined(parts: Part[], form: string): Part[] {
    const whole = wholeOf(parts);
    const phrase = this.glossary.find(whole);
    if (!phrase) return parts.length > 1 ? parts.flatMap((part) => this.declined([part], form)) : parts;
    if (!compiled(phrase.message).inflects) return parts;
    const again = this.partsOf({ ...phrase, values: { ...phrase.values, [CASE]: form } }, asWritten);
    return parts.length > 1 ? again : [{ ...whole, text: this.casedLike(whole.text, textOf(again)) }];
  }

  private casedLike(model: string, text: string): string {
    if (model === model.toLowerCase()) return text.toLocaleLowerCase(this.tag);
    return model === capitalised(model) ? capitalised(text) : text;
  }
}

/** As the formatter does it: words and numbers run together, and parts stay as they are. */
function joined(values: readonly Value[]): Part[] {
  const parts: Part[] = [];
  let run: Part | undefined;
  for (const value of values) {
    if (typeof value === "object") {
      parts.push(...(Array.isArray(value) ? value : [value]));
      run = undefined;
    } else if (run) run.text += value;
    else parts.push((run = { text: String(value) }));
  }
  return parts;
}

function isSameWord(first: string, second: string): boolean {
  return first.toLowerCase() === second.toLowerCase();
}

function wholeOf(value: string | Part | Part[]): Part {
  if (typeof value === "string") return { text: value };
  if (!Array.isArray(value)) return value;
  return value.length === 1 ? value[0] : { text: textOf(value) };
}
