// Making the people that a scenario or the player has asked for. Chance gives whatever they left out.
import { clamp } from "../../core/geometry.ts";
import type { HouseholdId, PersonId } from "../../core/ids.ts";
import { tidied } from "../../core/names.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { type Founder, LEAST_GENERATION } from "../../kernel/content/founders.ts";
import { leastAgesOf, type Ties, tiesOf } from "../../kernel/content/founder-ties.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { looksForWoman, pairOff } from "../families/courtship.ts";
import { makePerson } from "../families/making.ts";
import type { Settlers } from "./settlers.ts";
import type { World } from "./world.ts";

const FOUNDER = purpose("founder");
/** In years: between partners, and from a parent down to a child. */
const AGE_GAPS = { partners: 4, generations: { least: 21, most: 32 } };

/** Positions in the list: as they are given, except that parents come before their children. */
export function orderOfMaking(ties: readonly Ties[]): number[] {
  const order = new Set<number>();
  const add = (position: number) => {
    if (order.has(position)) return;
    ties[position].parents.forEach(add);
    order.add(position);
  };
  ties.forEach((_, position) => add(position));
  return [...order];
}

export function sizesOfHouseholds(founders: readonly Founder[]): number[] {
  const ties = tiesOf(founders);
  const households = new Set(orderOfMaking(ties).map((position) => ties[position].household));
  return [...households].map((each) => ties.filter(({ household }) => household === each).length);
}

interface Family {
  readonly partner: PersonId | undefined;
  readonly parents: readonly PersonId[];
  readonly hasChildren: boolean;
}

function ageFor(world: World, least: number, { partner, parents, hasChildren }: Family, luck: RandomStream): number {
  const { ages } = world.catalog.tuning.founding;
  const youngestParent = Math.min(...parents.map((parent) => ageOf(world, parent)));
  const between = ({ least: from, most }: typeof ages.parents) => luck.between(from, most);
  const likely = () => {
    if (parents.length > 0) return youngestParent - between(AGE_GAPS.generations);
    if (partner !== undefined) return ageOf(world, partner) + luck.between(-AGE_GAPS.partners, AGE_GAPS.partners);
    return between(hasChildren ? ages.parents : { least: ages.couples.least, most: ages.parents.least });
  };
  return clamp(likely(), least, youngestParent - LEAST_GENERATION);
}

export function addFounders(world: World, founders: readonly Founder[], settlers: Settlers): void {
  const { catalog, people } = world;
  const ties = tiesOf(founders);
  const leastAges = leastAgesOf(catalog, founders, ties);
  const made = new Map<number | undefined, PersonId>();
  const households = new Map<number, HouseholdId>();
  founders.forEach((founder) => settlers.reserve(founder));

  for (const position of orderOfMaking(ties)) {
    const [founder, own] = [founders[position], ties[position]];
    // Each has their own luck, so that changing one founder leaves the others as they were.
    const luck = streamFor(world.seed, FOUNDER, founder.seed ?? position, Number(founder.seed === undefined));
    const birthSeed = luck.bits();
    const members = founders.filter((_, other) => ties[other].household === own.household);
    const surname = members.find(({ family }) => family !== undefined)?.family;
    const household =
      households.get(own.household) ?? settlers.openHousehold(members.length, luck, surname && tidied(surname));
    households.set(own.household, household);

    const partner = made.get(own.partner);
    const parents = own.parents.flatMap((parent) => made.get(parent) ?? []);
    const hasChildren = ties.some((other) => other.parents.includes(position));
    const age = founder.age ?? ageFor(world, leastAges[position], { partner, parents, hasChildren }, luck);
    const partnerIsWoman = own.partner === undefined ? undefined : founders[own.partner].is_woman;
    const isWoman =
      founder.is_woman ??
      (partner === undefined ? !(partnerIsWoman ?? luck.chance(0.5)) : looksForWoman(world, partner));
    const person = makePerson(world, {
      household,
      birthSeed,
      // Clear of both birthdays, so that rounding never makes them a year younger.
      age: age + 0.05 + 0.9 * luck.fraction(),
      isWoman,
      given: founder.given === undefined ? settlers.dealName(isWoman, luck) : tidied(founder.given),
      profession: settlers.professionOf(founder, luck),
      parents,
      traits: founder.traits?.map((id) => catalog.traits.get(id)),
      stats: founder.stats,
      features: founder.features,
    });
    made.set(position, person);
    if (founder.family !== undefined) people.rename(person, { ...people.name(person), family: tidied(founder.family) });
    if (partner !== undefined) pairOff(world, partner, person, luck);
  }
  for (const household of households.values()) settlers.giveHeirloom(household);
}
