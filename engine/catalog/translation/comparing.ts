// Comparing a translation with its English: what makes it unusable, and what is only likely to be a slip.
import { isArgumentElement, isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { suggestion } from "../../core/refusal.ts";
import { apostropheDoubts, describeInvalid } from "../message-faults.ts";
import { placeholdersIn } from "../placeholders.ts";
import { CASE, elementsIn, GENDER, splitForm } from "./compiled.ts";
import type { Wording } from "./translation.ts";

/** The first and second person of an event have a gender whether or not the English names them. */
const ALWAYS_GIVEN = [CASE, GENDER, `a_${GENDER}`, `b_${GENDER}`];

/** A label's English is not ICU, and may have a brace that means nothing. */
function placeholdersOfEnglish(message: string): string[] {
  try {
    return placeholdersIn(message);
  } catch {
    return [];
  }
}

function givenTo(english: Wording): string[] {
  return [...new Set([english].flat().flatMap(placeholdersOfEnglish))];
}

/** A form of a value counts as that value. */
function valueMeant(placeholder: string, given: readonly string[]): string {
  const [of] = splitForm(placeholder) ?? [];
  return of !== undefined && given.includes(of) ? of : placeholder;
}

/** Why it cannot be used, as the end of a sentence about it. */
export function faultIn(message: string, original: Wording): string | undefined {
  let used: string[];
  try {
    used = placeholdersIn(message);
  } catch (error) {
    return describeInvalid(message, error);
  }
  if (used.length === 0 && !message.includes("'")) return undefined;
  const given = givenTo(original);
  const strange = used.find((name) => !ALWAYS_GIVEN.includes(name) && !given.includes(valueMeant(name, given)));
  if (strange === undefined) return apostropheDoubts(message).at(0);
  return `has {${strange}}, which the English lacks.${suggestion(strange, given) || " Remove it."}`;
}

/** The values that every way of saying it in English shows, and this does not. It is still used. */
export function valuesLeftOut(message: string, original: Wording): string[] {
  const given = givenTo(original);
  const valuesIn = (names: string[]) => names.map((name) => valueMeant(name, given));
  const used = valuesIn(placeholdersIn(message));
  const variants = [original].flat().map((english) => valuesIn(placeholdersOfEnglish(english)));
  return given.filter((name) => !used.includes(name) && variants.every((names) => names.includes(name)));
}

/** The cases that it asks its values for. */
export function casesAskedBy(message: string, original: Wording): string[] {
  const given = givenTo(original);
  const forms = [...elementsIn(parse(message, { ignoreTag: true }))].flatMap((element) =>
    isArgumentElement(element) && !given.includes(element.value) ? (splitForm(element.value)?.[1] ?? []) : [],
  );
  return forms.filter((form) => form !== CASE && form !== GENDER);
}

/** Not so of "{given} {family}", which is the same in most languages. */
export function hasWords(english: Wording): boolean {
  return [english].flat().some((message) => {
    try {
      const elements = [...elementsIn(parse(message, { ignoreTag: true }))];
      return elements.some((element) => isLiteralElement(element) && /\p{L}/u.test(element.value));
    } catch {
      return true;
    }
  });
}

export function isSameWording(first: Wording | undefined, second: Wording | undefined): boolean {
  return JSON.stringify([first].flat()) === JSON.stringify([second].flat());
}

/** Those of its ways of saying it that can be used. One that is still the English is no translation. */
export function usableOf(translated: Wording | undefined, original: Wording): string[] {
  const english = [original].flat();
  const isEnglish = (message: string) => english.includes(message) && hasWords(message);
  return [translated ?? []].flat().filter((message) => !isEnglish(message) && faultIn(message, original) === undefined);
}
