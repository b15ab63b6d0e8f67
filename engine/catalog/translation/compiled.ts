// A message that is ready to be filled in, and the placeholders that ask for a form of another.
import {
  type ArgumentElement,
  isArgumentElement,
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  type LiteralElement,
  type MessageFormatElement,
  parse,
} from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { SOURCE_TAG } from "./translation.ts";

/** Every message may select on these two: the case that it is asked for in, and the gender of whom it is about. */
export const CASE = "case";
export const GENDER = "gender";

/** `{good_genitive}` asks for the form "genitive" of `{good}`. */
export function splitForm(placeholder: string): [of: string, form: string] | undefined {
  const at = placeholder.lastIndexOf("_");
  return at > 0 && at < placeholder.length - 1 ? [placeholder.slice(0, at), placeholder.slice(at + 1)] : undefined;
}

/** Begins the name of a placeholder whose value is shown as it is. No name that is written can have it. */
export const SHOWN = " ";

const NOT_IN_ENGLISH = ["zero", "two", "few", "many"];

export function* elementsIn(elements: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of elements) {
    yield element;
    if (isPluralElement(element) || isSelectElement(element))
      for (const { value } of Object.values(element.options)) yield* elementsIn(value);
  }
}

/** Only a skeleton, such as `::jm`, is read differently in each language. */
function parsed(message: string, tag: string): MessageFormatElement[] {
  return parse(message, { ignoreTag: true, locale: message.includes("::") ? new Intl.Locale(tag) : undefined });
}

export class Compiled {
  /** Those that it selects among. */
  readonly cases = new Set<string>();
  /** Whether its words depend on a case or a gender. */
  readonly inflects: boolean = false;
  /** Whether it has a plural form that English lacks, and so cannot be English. */
  readonly isForeign: boolean = false;
  /** All of it, if it is nothing but words and bare placeholders, as names and most phrases are. */
  readonly plain: readonly (LiteralElement | ArgumentElement)[] | undefined;
  private readonly formatters = new Map<string, IntlMessageFormat>();

  /** Throws if it is not a valid ICU message. */
  constructor(private readonly message: string) {
    const elements = parsed(message, SOURCE_TAG);
    this.plain = elements.every((element) => isLiteralElement(element) || isArgumentElement(element))
      ? elements
      : undefined;
    for (const element of elementsIn(elements)) {
      const name = "value" in element ? element.value : "";
      if (isSelectElement(element) && name === CASE) for (const option in element.options) this.cases.add(option);
      if (isSelectElement(element) || isArgumentElement(element))
        this.inflects ||= [CASE, GENDER].includes(splitForm(name)?.[1] ?? name);
      if (isPluralElement(element) && element.pluralType === "cardinal")
        this.isForeign ||= NOT_IN_ENGLISH.some((form) => form in element.options);
    }
  }

  formatterFor(tag: string): IntlMessageFormat {
    const known = this.formatters.get(tag);
    if (known) return known;
    const elements = parsed(this.message, tag);
    for (const element of elementsIn(elements)) if (isArgumentElement(element)) element.value = SHOWN + element.value;
    const formatter = new IntlMessageFormat(elements, tag);
    this.formatters.set(tag, formatter);
    return formatter;
  }
}

/** Parsing a message is slow, and depends on its text alone. */
const byMessage = new Map<string, Compiled>();

export function compiled(message: string): Compiled {
  const found = byMessage.get(message) ?? new Compiled(message);
  byMessage.set(message, found);
  return found;
}
