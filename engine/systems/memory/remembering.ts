// Taking something to heart: what a new memory does to feelings, bonds, places and habits.
import { NONE, type PersonId } from "../../core/ids.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { stir } from "../../kernel/mind/feelings.ts";
import { sensitivityFor } from "../../kernel/mind/pressure.ts";
import { changeRegard } from "../bonds/regard.ts";
import { REGARDS } from "../bonds/schema.ts";
import type { MemoryKind } from "./kinds.ts";
import { type Memory, strengthOf } from "./memories.ts";
import { learnFrom } from "./tendencies.ts";
import type { World } from "./world.ts";

export type Facts = Pick<Memory, "event" | "about" | "other" | "place" | "happenedAt">;

/** News of someone dear is not the same news. */
function versionFor(world: World, person: PersonId, kind: MemoryKind, about: number): MemoryKind {
  if (!world.people.has(about)) return kind;
  const isSweetheart = kind.for_kin !== undefined && ["courting", "betrothed"].includes(world.bonds.tie(person, about));
  const isKin = isSweetheart || (kind.for_kin !== undefined && about !== person && world.kin.areFamily(person, about));
  const { friend_from } = world.catalog.tuning.memory;
  const isFriend = kind.for_friends !== undefined && (world.bonds.between(person, about)?.affinity ?? 0) >= friend_from;
  return world.catalog.memories.find((isKin ? kind.for_kin : isFriend ? kind.for_friends : undefined) ?? "") ?? kind;
}

function dreadOf(world: World, person: PersonId, memory: Memory): number {
  return memory.kind.dread * strengthOf(memory, world.agenda.tick) * sensitivityFor(world, person, "escape");
}

/** The few places that they will not gather at, worst first. */
export function weighDreads(world: World, person: PersonId): void {
  const frights = world.memories
    .of(person, world.agenda.tick, ({ dread }) => dread > 0)
    .filter((memory) => dreadOf(world, person, memory) >= world.catalog.tuning.memory.shuns_place_from);
  frights.sort((first, second) => dreadOf(world, person, second) - dreadOf(world, person, first));
  world.memories.setDreaded(person, [...new Set(frights.map(({ place }) => place))]);
}

/** `heard` says how it reached them, if they were not there. */
export function remember(
  world: World,
  person: PersonId,
  told: MemoryKind,
  facts: Facts,
  heard?: { teller: PersonId; retellings: number; credence: number },
): void {
  const { catalog, memories } = world;
  const { tick } = world.agenda;
  if (world.people.stage(person).standing === "infant" || memories.hasHeardOf(person, facts.event)) return;
  const kind = versionFor(world, person, told, facts.about);
  const isSecondHand = heard !== undefined && heard.teller !== NONE && kind === told;
  const { strength_under_control, repeat_adds, hearsay_effect } = catalog.tuning.memory;
  const force = Math.min(
    1,
    kind.intensity *
      (isSecondHand ? heard.credence : 1) *
      (world.parties.of(person)?.isGuided ? strength_under_control : 1),
  );
  const earlier = kind.builds_up && heard === undefined ? memories.like(person, kind, facts.about) : undefined;
  const intensity = earlier ? Math.min(1, Math.max(force, strengthOf(earlier, tick) + force * repeat_adds)) : force;
  const { event, about, other, place, happenedAt } = facts;
  const memory = {
    kind,
    event,
    about,
    other,
    place,
    happenedAt,
    teller: heard?.teller ?? NONE,
    retellings: heard?.retellings ?? 0,
    feltAt: tick,
    intensity,
  };
  memories.keep(person, memory, earlier?.event);

  const share = isSecondHand ? hearsay_effect : 1;
  for (const [id, amount] of Object.entries(kind.stirs)) stir(world, person, catalog.feelings.get(id), amount * share);
  if (about !== person && world.people.isAlive(about)) {
    for (const regard of REGARDS)
      if (kind.regard[regard]) changeRegard(world, person, about, regard, kind.regard[regard] * share);
  }
  if (kind.dread > 0) weighDreads(world, person);
  learnFrom(world, person, memory);
}

/** Telling of something, or standing where it happened, brings some of it back. */
export function remind(world: World, person: PersonId, memory: Memory): void {
  const { tick } = world.agenda;
  const strength = strengthOf(memory, tick);
  world.memories.keep(person, {
    ...memory,
    feltAt: tick,
    intensity: strength + (memory.intensity - strength) * world.catalog.tuning.memory.reminder_restores,
  });
}

/** Those of a kind that the content no longer has. */
export function clearMemories({ people, memories, catalog, agenda }: World, clearing: Clearing): void {
  if (catalog.memories.former.length === 0) return;
  for (const person of people.ids)
    for (const { kind, event } of memories.of(person, agenda.tick, ({ id }) => catalog.memories.isFormer(id))) {
      memories.forget(person, event);
      clearing.lose("memories", kind.id);
    }
}
