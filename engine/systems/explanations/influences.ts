// What in someone's nature or past lay behind their latest decision.
import { inSentence, type Part } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import type { Trait } from "../../kernel/content/kinds.ts";
import { Band } from "../../kernel/mind/pressure.ts";
import type { WeighedOption } from "../../kernel/people/minds.ts";
import { worded, wordsFor } from "../../kernel/vocabulary/tales.ts";
import { defend } from "../combat/defend.ts";
import { mannerOf } from "../expeditions/manner-words.ts";
import { obey } from "../expeditions/obey.ts";
import { fightFire } from "../fire/firefighting.ts";
import { dreadInWords, recollectionOf } from "../memory/memory-words.ts";
import { isLearned } from "../memory/tendencies.ts";
import type { World } from "./world.ts";

export interface Influence {
  readonly kind: "trait" | "tendency" | "memory";
  readonly text: string;
  readonly parts: Part[];
  /** The event that it goes back to. */
  readonly event: number | undefined;
}

function ofTrait(world: World, person: PersonId, trait: Trait, text: string, need = ""): Influence {
  const learnt = world.annals.lifeOf(person).find(({ term }) => term === `traits/${trait.id}`);
  return {
    kind: isLearned(trait) ? "tendency" : "trait",
    ...wordsFor(world, text, { trait: trait.name, need }),
    event: learnt?.id,
  };
}

/** A trait counts if it made the chosen option's need press harder, or made light of one that was passed over. */
function byTraits(world: World, person: PersonId, [chosen, ...beaten]: readonly WeighedOption[]): Influence[] {
  const isSteady = world.minds.plan(person)?.action === fightFire.id;
  const trade = world.work.findJob(world.minds.plan(person)?.job ?? NONE)?.trade ?? "";
  return world.people.traits(person).flatMap((trait) => {
    const factor = ({ need }: WeighedOption) => trait.sensitivity[need?.id ?? ""] ?? 1;
    const nameOf = ({ need }: WeighedOption) => need && inSentence(world.catalog, need.name);
    if (isSteady) return factor(chosen) < 1 ? ofTrait(world, person, trait, "influence.nerve") : [];
    if (factor(chosen) > 1) return ofTrait(world, person, trait, "influence.keener", nameOf(chosen));
    if ((trait.trades[trade] ?? 0) > 0) return ofTrait(world, person, trait, "influence.trade");
    if (trait.hoards && chosen.need?.served_by === "food") return ofTrait(world, person, trait, "influence.hoards");
    const slighted = beaten.find(
      (option) => option.need !== chosen.need && option.band > Band.nominal && factor(option) < 1,
    );
    return slighted ? ofTrait(world, person, trait, "influence.lighter", nameOf(slighted)) : [];
  });
}

export function influencesOn(world: World, person: PersonId): Influence[] {
  const options = world.minds.options(person);
  if (options.length === 0) return [];
  const { shunned, swayedBy } = world.minds.sways(person);
  const sway = world.memories.of(person, world.agenda.tick).find(({ event }) => event === swayedBy);
  const remembered: Influence | undefined = sway && {
    kind: "memory",
    ...worded(recollectionOf(world, person, sway)),
    event: sway.event,
  };
  const dread = shunned === NONE ? undefined : dreadInWords(world, person, shunned);
  const isBidden = [obey.id, defend.id].includes(world.minds.plan(person)?.action ?? "");
  const telling = isBidden
    ? mannerOf(world, person).filter(
        ({ id, causes }) =>
          causes.length > 0 &&
          (id === "nerve" || id === "aim") === (world.beasts.find(options[0].subject) !== undefined),
      )
    : [];
  return [
    remembered ?? [],
    dread ? { kind: "memory" as const, ...dread } : [],
    byTraits(world, person, options),
    telling.map(({ text, causes }): Influence => ({
      kind: "trait",
      text,
      parts: [{ text }],
      event: causes.find(({ event }) => event)?.event,
    })),
  ].flat();
}
