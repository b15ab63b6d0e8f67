// Turning the content's messages and some facts into words, in which names stay marked as names.
import { IntlMessageFormat } from "intl-messageformat";
import type { Catalog } from "../catalog/catalog.ts";

/** A stretch of a sentence. One with an id is the name of that person or thing. */
export type Part = { text: string; id?: number };
export type Values = Record<string, string | number | Part | Part[]>;

/** Parsing a message is slow, and depends on its text alone. */
const parsed = new Map<string, IntlMessageFormat>();

export function format(message: string, values: Values): Part[] {
  let formatter = parsed.get(message);
  if (!formatter)
    parsed.set(message, (formatter = new IntlMessageFormat(message, "en", undefined, { ignoreTag: true })));
  // A pack's message may ask for a value that this event lacks. It then shows as written, which points to the fault.
  const filled = new Proxy(values, { has: () => true, get: (_, name: string) => values[name] ?? `{${name}}` });
  return formatter
    .formatToParts<Part | Part[]>(filled)
    .flatMap(({ value }) => (typeof value === "string" ? { text: value } : value));
}

/** Those of the text, or else of the nearest whose id is the start of `id`. */
export function wordingsOf(catalog: Catalog, id: string): readonly string[] | undefined {
  for (let key = id; key !== ""; key = key.slice(0, Math.max(0, key.lastIndexOf(".")))) {
    const says = (catalog.texts.recall(key) ?? catalog.scripts.get(key))?.says;
    if (says) return says;
  }
  return undefined;
}

/** `variant` chooses among the ways of saying it, and the same number always gives the same way. */
export function say(catalog: Catalog, id: string, values: Values = {}, variant = 0): Part[] {
  const says = wordingsOf(catalog, id);
  return says ? format(says[variant % says.length], values) : [{ text: id }];
}

export function textOf(parts: readonly Part[]): string {
  return parts.map((part) => part.text).join("");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name that opens the text, or follows a full stop, takes a capital. */
export function asSentence(parts: readonly Part[]): Part[] {
  const opens = (index: number) => index === 0 || /[.!?] $/.test(parts[index - 1].text);
  return parts.map((part, index) => (opens(index) ? { ...part, text: capitalised(part.text) } : part));
}

export function sentence(catalog: Catalog, id: string, values: Values = {}): string {
  return capitalised(textOf(say(catalog, id, values)));
}

const LIST = new Intl.ListFormat("en-GB");

export function listed(names: readonly Part[]): Part[] {
  let next = 0;
  const pieces = LIST.formatToParts(names.map((name) => name.text));
  return pieces.map((piece) => (piece.type === "element" ? names[next++] : { text: piece.value }));
}
