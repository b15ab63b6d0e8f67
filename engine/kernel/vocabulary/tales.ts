// What is remembered or believed, in words.
import { asSentence, format, type Part, say, textOf, type Values } from "../../api/phrases.ts";
import type { Tale } from "../../core/cast.ts";
import type { EventId } from "../../core/ids.ts";
import type { World } from "../mind/world.ts";
import { messageOfTale } from "./hooks.ts";
import { mention } from "./names.ts";

/** Places are named as they were at its `event`. */
export type DatedTale = Tale & { readonly event?: EventId };

export function factsIn(world: World, { about, other, place, event }: Omit<DatedTale, "version">): Values {
  return { about: mention(world, about, event), other: mention(world, other), place: mention(world, place, event) };
}

/** As it follows "that". A version that the content no longer has is something that nobody can quite recall. */
export function clauseOf(world: World, tale: DatedTale): Part[] {
  const message = messageOfTale.first(world, tale.version);
  return message === undefined ? say(world.catalog, "tale.lost") : format(world.catalog, message, factsIn(world, tale));
}

export function statementOf(world: World, tale: DatedTale): Part[] {
  return asSentence(say(world.catalog, "tale.statement", { tale: clauseOf(world, tale) }));
}

export function worded(parts: Part[]): { text: string; parts: Part[] } {
  return { text: textOf(parts), parts };
}

export function wordsFor(world: World, id: string, values: Values = {}): { text: string; parts: Part[] } {
  return worded(asSentence(say(world.catalog, id, values)));
}
