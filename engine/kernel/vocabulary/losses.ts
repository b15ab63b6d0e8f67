// What a world would lose without some of its content, in words.
import { say, textOf } from "../../api/phrases.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { Loss } from "../base/clearing.ts";
import { amountOf } from "./names.ts";

/** A translation that cannot use it has {name} and {count}. */
function englishPlural(name: string): string {
  return name.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=s|x|z|ch|sh)$/, "e") + "s";
}

/** `catalog` has it among its former definitions. */
export function lossInWords(catalog: Catalog, { kind, id, count }: Loss): string {
  const definition = catalog[kind].get(id);
  const title = "name" in definition ? definition.name : "given" in definition ? definition.given : id;
  const name = title.toLowerCase();
  const counted = "counted" in definition ? amountOf(definition, count) : "";
  return textOf(say(catalog, `loss.${kind}`, { title, name, plural: englishPlural(name), count, counted }));
}
