// Passing a memory on. It is the only way in which anyone learns what they did not see.
import type { PersonId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { feltAs } from "../../kernel/mind/feelings.ts";
import { sensitivityFor } from "../../kernel/mind/pressure.ts";
import { temperament } from "../../kernel/modifiers/figures.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import type { MemoryKind } from "./kinds.ts";
import { isNewsAt, type Memory, strengthOf } from "./memories.ts";
import { remember, remind } from "./remembering.ts";
import { versionOf } from "./reputation.ts";
import type { World } from "./world.ts";

const MEMORIES_TRIED = 3;

function isAboutKin({ people, kin }: World, person: PersonId, { about }: Memory): boolean {
  return people.has(about) && kin.areFamily(person, about);
}

export function mayTell(world: World, speaker: PersonId, listener: PersonId, memory: Memory): boolean {
  const { kind, about, other, event } = memory;
  const isHousemate = world.people.household(speaker) === world.people.household(listener);
  if (!isNewsAt(memory, world.agenda.tick) || (kind.disclosure === "household" && !isHousemate)) return false;
  // A child is told only what touches their own family.
  if (!isOldEnoughToWork(world, listener) && !isAboutKin(world, listener, memory)) return false;
  if (about === listener || other === listener || world.people.stage(listener).standing === "infant") return false;
  const { rumour } = world.catalog.tuning.memory;
  if (strengthOf(memory, world.agenda.tick) < rumour.worth_telling_from || world.memories.hasHeardOf(listener, event))
    return false;
  if (world.history.find(event)?.people.includes(listener)) return false;
  if (kind.disclosure !== "social" || isHousemate) return true;
  return (
    world.bonds.regard(speaker, listener, "trust") * temperament.gossip.factorOn(world, speaker) >=
    rumour.trust_to_confide
  );
}

/** Their latest, if this listener has not heard it and may. */
export function newsFor(world: World, speaker: PersonId, listener: PersonId): Memory | undefined {
  const latest = world.memories.latest(speaker, world.agenda.tick);
  return latest && mayTell(world, speaker, listener, latest) ? latest : undefined;
}

/** Their latest news, or else something older that comes to mind. */
export function taleFor(world: World, speaker: PersonId, listener: PersonId, luck: RandomStream): Memory | undefined {
  const count = world.memories.count(speaker);
  let tale = newsFor(world, speaker, listener);
  for (let tries = 0; !tale && tries < Math.min(count, MEMORIES_TRIED); tries++) {
    const memory = world.memories.at(speaker, luck.between(0, count - 1));
    if (mayTell(world, speaker, listener, memory)) tale = memory;
  }
  return tale;
}

/** The version that comes out of their mouth. */
export function asTold(world: World, speaker: PersonId, memory: Memory, luck: RandomStream): MemoryKind {
  const { memories } = world.catalog;
  const plain = versionOf(world, memory);
  const { rumour } = world.catalog.tuning.memory;
  const bends = (role: "fear" | "pride", nature: number) =>
    luck.chance(
      nature *
        nature *
        (rumour.distortion_when_calm +
          (rumour.distortion_when_stirred - rumour.distortion_when_calm) * feltAs(world, speaker, role)),
    );
  if (plain.in_fear !== undefined && bends("fear", sensitivityFor(world, speaker, "escape")))
    return memories.get(plain.in_fear);
  const isTheirs = isAboutKin(world, speaker, memory);
  return plain.in_pride !== undefined && isTheirs && bends("pride", temperament.pride.factorOn(world, speaker))
    ? memories.get(plain.in_pride)
    : plain;
}

export function tell(world: World, speaker: PersonId, listener: PersonId, memory: Memory, version: MemoryKind): void {
  const trust = Math.max(0, world.bonds.regard(listener, speaker, "trust"));
  const vividness = Math.min(1, strengthOf(memory, world.agenda.tick) / memory.kind.intensity);
  const { rumour } = world.catalog.tuning.memory;
  const credence = vividness * (rumour.least_credence + (rumour.most_credence - rumour.least_credence) * trust);
  remember(world, listener, version, memory, { teller: speaker, retellings: memory.retellings + 1, credence });
  remind(world, speaker, memory);
}
