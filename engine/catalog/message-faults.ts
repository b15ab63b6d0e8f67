// What is wrong with an ICU message: why it cannot be read, or what an apostrophe hides in one that can.
import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  type MessageFormatElement,
  parse,
} from "@formatjs/icu-messageformat-parser";
import { valueAt } from "../core/plain.ts";
import { messageOf } from "../core/refusal.ts";

const APOSTROPHE_REMEDY = "Write ’ in its place, or two apostrophes ('').";

/** By the parser's name for the fault. The first that matches is used. */
const FAULTS: readonly [RegExp, fault: string, remedy: string][] = [
  [/CLOSING_BRACE/, "a placeholder is not closed", "Check its braces."],
  [/EMPTY_ARGUMENT/, "a placeholder has no name", "Write it like {name}, or write '{}' to show the braces."],
  [/MALFORMED_ARGUMENT/, "a placeholder's name is not one word", "Write it like {first_name}."],
  [/ARGUMENT_TYPE/, "a placeholder is of no known type", "Use number, date, time, plural, selectordinal or select."],
  [/MISSING_OTHER/, 'a choice has no "other"', "End it with other {...}."],
  [/DUPLICATE/, "a choice has the same case twice", "Remove one."],
  [/PLURAL/, "a plural is incomplete", "Write it like {count, plural, one {# log} other {# logs}}."],
  [/SELECT/, "a select is incomplete", "Write it like {who, select, she {her} other {their}}."],
];
const OTHER_FAULT = ["a placeholder's style cannot be read", "Write it like {share, number, percent}."];

function isValid(message: string): boolean {
  try {
    parse(message, { ignoreTag: true });
    return true;
  } catch {
    return false;
  }
}

/** As the end of a sentence about `message`, for which the parser has thrown `error`. */
export function describeInvalid(message: string, error: unknown): string {
  const offset = Number(valueAt(error, ["location", "start", "offset"]) ?? 0);
  const invalid = (fault: string, remedy: string, at = offset) =>
    `is not a valid ICU message (${fault}, at character ${at + 1}). ${remedy}`;
  const quote = /(?<!')'(?=[{}#<>])/g;
  if (isValid(message.replace(quote, "’")))
    return invalid("an apostrophe hides the braces after it", APOSTROPHE_REMEDY, message.search(quote));
  const [fault, remedy] =
    FAULTS.find(([name]) => name.test(messageOf(error)))
      ?.slice(1)
      .map(String) ?? OTHER_FAULT;
  // It looks like any other space, and French keyboards and web pages are full of them.
  return /[\u00a0\u202f]/.test(message.slice(offset, offset + 1))
    ? invalid(fault, "That is a no-break space. Between the parts of a placeholder, type an ordinary one.")
    : invalid(fault, remedy);
}

/** An apostrophe before a sign of ICU's own makes plain text of everything up to the next. Two in a row are one. */
const QUOTED = /''|'([{}<>](?:[^']|'')*)'?/g;
const QUOTED_IN_PLURAL = /''|'([{}<>#](?:[^']|'')*)'?/g;
const PLACEHOLDER = /\{\s*([\p{L}\p{N}_]+)\s*[,}]/gu;

function swallowedAmong(message: string, elements: readonly MessageFormatElement[], isPlural: boolean): string[] {
  return elements.flatMap((element) => {
    if (isPluralElement(element) || isSelectElement(element))
      return Object.values(element.options).flatMap(({ value }) =>
        swallowedAmong(message, value, isPluralElement(element)),
      );
    if (!isLiteralElement(element)) return [];
    const written = message.slice(element.location?.start.offset, element.location?.end.offset);
    return [...written.matchAll(isPlural ? QUOTED_IN_PLURAL : QUOTED)].flatMap(([, quoted = ""]) => [
      // Alone between apostrophes is the only way to show the sign itself.
      ...(isPlural && quoted !== "#" && quoted.includes("#") ? ["#"] : []),
      ...[...quoted.matchAll(PLACEHOLDER)].map(([, name]) => name),
    ]);
  });
}

/** The placeholders of a valid message that an apostrophe turns into plain text. A plural's number is "#". */
export function swallowedIn(message: string): string[] {
  if (!message.includes("'")) return [];
  return [...new Set(swallowedAmong(message, parse(message, { ignoreTag: true, captureLocation: true }), false))];
}

/** Each is the end of a sentence about `message`. */
export function apostropheDoubts(message: string): string[] {
  return swallowedIn(message).map(
    (name) =>
      `has an apostrophe that swallows ${name === "#" ? name : `{${name}}`}, which will show unfilled. ${APOSTROPHE_REMEDY}`,
  );
}
