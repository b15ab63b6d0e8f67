// How a command says no. Each `text` is the id of a text in the content, such as `rejection.job.not_found`.
import { z } from "zod";
import type { Rejection } from "../../api/definition.ts";
import { say, sentence, type Values, textOf } from "../../api/phrases.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { PersonId, Vouched } from "../../core/ids.ts";
import { alternativesTo, Refusal } from "../../core/refusal.ts";
import type { World } from "../mind/world.ts";

export const tile = { x: z.int().describe("In tiles."), y: z.int() };

export function rejection({ catalog }: World, code: Rejection["code"], text: string, values?: Values): Rejection {
  return { code, message: sentence(catalog, text, values) };
}

export function notFound(world: World, text: string, values?: Values): Rejection {
  return rejection(world, "not_found", text, values);
}

export function impossible(world: World, text: string, values?: Values): Rejection {
  return rejection(world, "impossible", text, values);
}

export function outOfRange(world: World, text: string, values?: Values): Rejection {
  return rejection(world, "out_of_range", text, values);
}

export function stale(world: World, text: string): Rejection {
  return rejection(world, "stale", text);
}

/** For a reason that has been put into the content's words already, because a query shows it too. */
export function impossibleInWords(message: string): Rejection {
  return { code: "impossible", message };
}

const forUnknownNames = new WeakSet<Rejection>();

/** Such a rejection is more likely its caller's misspelling than anything about the world. */
export function isForUnknownName(rejection: Rejection): boolean {
  return forUnknownNames.has(rejection);
}

function alternativesInWords(catalog: Catalog, name: string, ids: readonly string[]): string[] {
  const { nearest, all } = alternativesTo(name, ids);
  if (nearest !== undefined) return [sentence(catalog, "rejection.suggestion.nearest", { name: nearest })];
  return all === undefined ? [] : [sentence(catalog, "rejection.suggestion.all", { names: all })];
}

/** For a name that is none of `ids`. The text may use {name}, and is followed by what might have been meant. */
export function unknown({ catalog }: World, text: string, name: string, { ids }: { ids: string[] }): Rejection {
  const sentences = [sentence(catalog, text, { name }), ...alternativesInWords(catalog, name, ids)];
  const made: Rejection = { code: "not_found", message: sentences.join(" ") };
  forUnknownNames.add(made);
  return made;
}

/** The same for a query, which throws. Its message follows the query's name, and so has no capital. */
export function unknownArgument({ catalog }: World, text: string, name: string, ids: readonly string[]): Refusal {
  return new Refusal([textOf(say(catalog, text, { name })), ...alternativesInWords(catalog, name, ids)].join(" "));
}

export function isResident({ people, settlements }: World, person: number): person is Vouched<PersonId> {
  return people.isAlive(person) && !people.isVisitor(person) && people.settlement(person) === settlements.players().id;
}
