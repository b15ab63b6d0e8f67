// What a world would lose without some of its content, in words.
import { inSentence, say, textOf } from "../../api/phrases.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import type { Loss } from "../base/clearing.ts";
import { amountOf, spelled } from "./names.ts";

function englishPlural(name: string): string {
  return name.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|z|ch|sh)$/, "e") + "s";
}

/** `catalog` has it among its former definitions. */
export function lossInWords(catalog: Catalog, { kind, id, count }: Loss): string {
  const definition = catalog[kind].get(id);
  const written =
    "name" in definition ? definition.name : "given" in definition ? definition.given : id.replace(/[._-]+/g, " ");
  const title = kind === "towns" || kind === "characters" ? spelled({ catalog }, written, "settlement") : written;
  const name = inSentence(catalog, title);
  // An English ending would spoil a translated name.
  const language = languageOf(catalog);
  const plural = language.translation.content.has(`${kind}.${id}.name`)
    ? language.inCase(name, "plural")
    : englishPlural(name);
  const counted = "counted" in definition ? amountOf(definition, count) : "";
  return textOf(say(catalog, `loss.${kind}`, { title, name, name_plural: plural, count, counted }));
}
