// A memory in words.
import { asSentence, format, type Part } from "../../api/phrases.ts";
import { type EventId, type LocationId, NONE, type PersonId } from "../../core/ids.ts";
import { genderOf, mention } from "../../kernel/vocabulary/names.ts";
import { clauseOf, type DatedTale, factsIn, statementOf, wordsFor } from "../../kernel/vocabulary/tales.ts";
import type { MemoryKind } from "./kinds.ts";
import type { Memory } from "./memories.ts";
import type { World } from "./world.ts";

export function taleOf({ about, other, place, event }: Memory, version: MemoryKind): DatedTale {
  return { version: version.id, about, other, place, event };
}

/** As its holder would put it. */
export function recollectionOf(world: World, holder: PersonId, memory: Memory): Part[] {
  const { own } = memory.kind;
  return own === undefined
    ? statementOf(world, taleOf(memory, memory.kind))
    : asSentence(format(world.catalog, own, { ...factsIn(world, memory), gender: genderOf(world, holder) }));
}

/** The memory that makes them dread a place. */
export function dreadInWords(
  world: World,
  person: PersonId,
  place: LocationId,
): { text: string; parts: Part[]; event: EventId } | undefined {
  const memory = world.memories
    .of(person, world.agenda.tick)
    .find((each) => each.place === place && each.kind.dread > 0);
  if (!memory) return undefined;
  const values = {
    place: mention(world, place),
    b: mention(world, memory.teller),
    tale: clauseOf(world, taleOf(memory, memory.kind)),
  };
  const isOwn = memory.about === person || memory.other === person;
  const seen = isOwn ? "influence.shuns.own" : "influence.shuns";
  const text = memory.teller === NONE ? seen : "influence.shuns.told";
  return { ...wordsFor(world, text, values), event: memory.event };
}
