// Why a figure is scaled, in words.
import { inSentence, say, sentence, textOf } from "../../api/phrases.ts";
import type { World } from "../mind/world.ts";
import type { Figure, Modifier } from "../modifiers/figure.ts";

/** In lower case, such as "hurt" or "diligent", so that it can stand in a list of causes. */
export function reasonOf({ catalog }: World, { id, because = `modifier.${id}`, about }: Modifier): string {
  return textOf(say(catalog, because, { name: inSentence(catalog, about?.name) }));
}

export function figureInWords({ catalog }: World, { definition }: Figure, subject: string | undefined): string {
  const name = definition.subjects?.(catalog).find((each) => each.id === subject)?.name ?? subject ?? "";
  return sentence(catalog, `figure.${definition.id}`, { name: inSentence(catalog, name) });
}
