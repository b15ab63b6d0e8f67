// Who backs which option, and so what the village does if it is left to itself. It only reasons.
import { bestBy, greatestBy } from "../../core/extremes.ts";
import type { PersonId } from "../../core/ids.ts";
import { mix, purpose, streamFor } from "../../core/random.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import type { Choice } from "./choices.ts";
import { hindranceTo, type Option, optionsOf } from "./options.ts";
import type { World } from "./world.ts";

const LEANING = purpose("leaning");

/** In a large place only so many have a say, of those who have been there longest. */
export const MOST_VOICES = 60;

export interface Backer {
  readonly person: PersonId;
  /** The id of the option. */
  readonly option: string;
  readonly reason: "own" | "household" | "trait" | "whim";
  readonly trait?: string;
}

function championsOf({ people }: Choice, { offer, kind }: Option): PersonId[] {
  return [...(offer.backers ?? []), ...kind.backed_by.flatMap((part) => people.at(Number(part === "second")) ?? [])];
}

function backingOf(world: World, choice: Choice, person: PersonId, options: readonly Option[]): Backer {
  const { people, catalog } = world;
  const own = options.find((option) => championsOf(choice, option).includes(person));
  if (own) return { person, option: own.offer.id, reason: "own" };
  const { whim, household_loyalty } = catalog.tuning.choices;
  const traits = people.traits(person).map(({ id }) => id);
  const pull = ({ kind }: Option, trait: string) =>
    Object.hasOwn(kind.favoured_by, trait) ? kind.favoured_by[trait] : 1;
  const isLoyal = (option: Option) =>
    championsOf(choice, option).some(
      (each) => people.isAlive(each) && people.household(each) === people.household(person),
    );
  const liking = (option: Option) =>
    traits.reduce((total, trait) => total * pull(option, trait), option.kind.leaning * (option.offer.leaning ?? 100)) *
    (isLoyal(option) ? household_loyalty : 1) *
    (1 + whim * streamFor(world.seed, mix(LEANING, purpose(option.offer.id)), choice.id, person).fraction());
  const liked = bestBy(options, liking);
  const option = liked.offer.id;
  if (isLoyal(liked)) return { person, option, reason: "household" };
  const trait = greatestBy(traits, (each) => pull(liked, each));
  return trait !== undefined && pull(liked, trait) > 1
    ? { person, option, reason: "trait", trait }
    : { person, option, reason: "whim" };
}

/** Each grown resident backs one of the options that can be taken. The village leans to the first with most backers. */
export function leaningsIn(world: World, choice: Choice): { backers: Backer[]; favourite: Option | undefined } {
  const options = optionsOf(world, choice).filter((option) => !hindranceTo(world, choice, option));
  if (options.length === 0) return { backers: [], favourite: undefined };
  const backers = world.people
    .residentsOf(choice.settlement)
    .filter((person) => isGrown(world, person))
    .slice(0, MOST_VOICES)
    .map((person) => backingOf(world, choice, person, options));
  return {
    backers,
    favourite: greatestBy(options, ({ offer }) => backers.filter(({ option }) => option === offer.id).length),
  };
}
