// The words for whom and what a script's placeholders stood for.
import { asSentence, type Part, say, type Values } from "../../api/phrases.ts";
import type { Kind } from "../../catalog/catalog.ts";
import type { Cast, Filled } from "../../core/cast.ts";
import type { EventId } from "../../core/ids.ts";
import type { World } from "../mind/world.ts";
import { properName } from "./hooks.ts";
import { mention, settlementName, termOf, wareName } from "./names.ts";
import { clauseOf, worded } from "./tales.ts";

function wordsForDefinition(world: World, term: string, others: Values): Values[string] {
  const { catalog } = world;
  const [kind, id = ""] = term.split("/");
  if (kind === "texts") return say(catalog, id, others);
  if (kind === "wares") return wareName(world, id);
  return properName.first(world, kind, id) ?? termOf(world, term).term;
}

export function castValues(world: World, cast: Cast = {}, asOf?: EventId): Values {
  const values: Values = {};
  for (const [name, id] of Object.entries(cast)) if (typeof id === "number") values[name] = mention(world, id, asOf);
  const settlement = mention(world, world.settlements.players().id, asOf).text;
  for (const [name, term] of Object.entries(cast))
    if (typeof term === "string") values[name] = wordsForDefinition(world, term, { settlement, ...values });
  return values;
}

export function scriptInWords(
  world: World,
  text: string,
  { cast, tale }: Filled,
  turn = 0,
  others: Values = {},
): { text: string; parts: Part[] } {
  const values = {
    ...others,
    settlement: settlementName(world, world.settlements.players()),
    ...castValues(world, cast),
    ...(tale && { news: clauseOf(world, tale) }),
  };
  return worded(asSentence(say(world.catalog, text, values, turn)));
}

/** A handler of `properName`, for kinds whose `name` is one. */
export function properNamesOf(...kinds: Kind[]) {
  return ({ catalog }: World, kind: string, id: string): string | undefined => {
    const definition = kinds.flatMap((each) => (each === kind ? (catalog[each].recall(id) ?? []) : [])).at(0);
    return definition && "name" in definition ? definition.name : undefined;
  };
}
