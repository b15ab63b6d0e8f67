// Turning the content's messages and some facts into words, in which names stay marked as names.
import type { Catalog, Script } from "../catalog/catalog.ts";
import { capitalised, type Part, textOf, type Values } from "../catalog/translation/parts.ts";
import { languageOf } from "../catalog/translation/speaking.ts";
import { valueAt } from "../core/plain.ts";

export { capitalised, type Part, textOf, type Values };

export function format(catalog: Catalog, message: string, values: Values): Part[] {
  return languageOf(catalog).format(message, values);
}

/** Its definition has the words of the present language. */
function saysOf(script: Script | undefined): string[] | undefined {
  return script && [valueAt(script.definition, script.field)].flat().map(String);
}

/** Those of the text, or else of the nearest whose id is the start of `id`. */
export function wordingsOf(catalog: Catalog, id: string): readonly string[] | undefined {
  for (let key = id; key !== ""; key = key.slice(0, Math.max(0, key.lastIndexOf(".")))) {
    const says = catalog.texts.recall(key)?.says ?? saysOf(catalog.scripts.get(key));
    if (says) return says;
  }
  return undefined;
}

/** `variant` chooses among the ways of saying it, and the same number always gives the same way. */
export function say(catalog: Catalog, id: string, values: Values = {}, variant = 0): Part[] {
  const says = wordingsOf(catalog, id);
  return says ? format(catalog, says[variant % says.length], values) : [{ text: id }];
}

/** A name that opens the text, or follows a full stop, takes a capital. */
export function asSentence(parts: readonly Part[]): Part[] {
  const opens = (index: number) => index === 0 || /[.!?] $/.test(parts[index - 1].text);
  return parts.map((part, index) => (opens(index) ? { ...part, text: capitalised(part.text) } : part));
}

export function sentence(catalog: Catalog, id: string, values: Values = {}): string {
  return capitalised(textOf(say(catalog, id, values)));
}

export function listed(catalog: Catalog, names: readonly Part[]): Part[] {
  return languageOf(catalog).list(names);
}

/** The name of a definition, as it stands in the middle of a sentence. Most languages take its capital away. */
export function inSentence(catalog: Catalog, name = ""): string {
  return languageOf(catalog).inSentence(name);
}
