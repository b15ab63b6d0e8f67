// Whom a dilemma could be about as things stand, and what has led to it. It only reasons.
import { greatestBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { moodOf } from "../../kernel/mind/feelings.ts";
import { ageOf, isGrown } from "../../kernel/people/ages.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { bondBetween } from "../bonds/bonding.ts";
import { isSingle } from "../families/courtship.ts";
import { isTiedDown } from "../families/hooks.ts";
import { unhoused } from "../housing/housing.ts";
import { foodDays } from "../settlers/draw.ts";
import { settingOf } from "../stories/chances.ts";
import { fits } from "../stories/conditions.ts";
import { type Bounds, isWithin } from "../troubles/conditions.ts";
import { foodShortage } from "../work/scarcity.ts";
import type { Dilemma, RELATIONS } from "./kinds.ts";
import type { World } from "./world.ts";

function meets(bounds: Bounds | undefined, value: () => number): boolean {
  return !bounds || isWithin(value(), bounds);
}

export function suitsVillage(world: World, settlement: SettlementId, { village }: Dilemma): boolean {
  return (
    meets(village.residents, () => world.people.residentsOf(settlement).length) &&
    meets(village.food_days, () => foodDays(world, settlement)) &&
    meets(village.unhoused, () => unhoused(world, settlement))
  );
}

function householdOf({ households, people }: World, person: PersonId) {
  return households.get(people.household(person));
}

function suitsPerson(world: World, person: PersonId, wanted: Dilemma["first"]): boolean {
  const { people, kin, catalog } = world;
  const is = (flag: boolean | undefined, actual: () => boolean) => flag === undefined || flag === actual();
  return (
    (wanted.age ? meets(wanted.age, () => ageOf(world, person)) : isGrown(world, person)) &&
    is(wanted.single, () => isSingle(world, person)) &&
    is(wanted.lodging, () => householdOf(world, person).isLodging) &&
    (wanted.ailing === undefined
      ? !isAbed(world, person)
      : wanted.ailing === (world.ailments.of(person) !== undefined)) &&
    is(wanted.orphan, () => !kin.parents(person).some((parent) => people.isAlive(parent))) &&
    is(wanted.expecting, () => kin.pregnancy(person) !== undefined) &&
    is(wanted.has_children, () => people.membersOf(people.household(person)).some((each) => !isGrown(world, each))) &&
    Object.entries(wanted.feels ?? {}).every(
      ([id, least]) => world.feelings.level(person, catalog.feelings.get(id), world.agenda.tick) >= least,
    ) &&
    meets(wanted.mood, () => moodOf(world, person))
  );
}

type Finder = (world: World, first: PersonId, others: readonly PersonId[]) => PersonId | undefined;

function neighboursOf({ people }: World, first: PersonId, others: readonly PersonId[]): PersonId[] {
  return others.filter((other) => people.household(other) !== people.household(first));
}

const fondest: Finder = (world, first, others) =>
  greatestBy(others, (other) => bondBetween(world, first, other).affinity);

const FINDERS: Record<(typeof RELATIONS)[number], Finder> = {
  foe: (world, first, others) =>
    neighboursOf(world, first, others).find((other) => world.bonds.tie(first, other) === "feud"),
  rival(world, first, others) {
    const resentment = (other: PersonId) => world.bonds.regard(first, other, "resentment");
    const resented = neighboursOf(world, first, others).filter(
      (other) =>
        resentment(other) >= world.catalog.tuning.dilemmas.rival_from && world.bonds.tie(first, other) === "none",
    );
    return greatestBy(resented, resentment);
  },
  partner: ({ kin }, first, others) => others.find((other) => other === kin.partner(first)),
  sweetheart: ({ bonds }, first, others) =>
    others.find((other) => ["courting", "betrothed"].includes(bonds.tie(first, other))),
  neighbour: (world, first, others) => fondest(world, first, neighboursOf(world, first, others)),
  master(world, first, others) {
    const { people } = world;
    const masters = neighboursOf(world, first, others).filter(
      (other) => people.profession(other) !== people.profession(first),
    );
    return fondest(world, first, masters);
  },
  householder(world, first, others) {
    const size = (person: PersonId) => world.people.membersOf(world.people.household(person)).length;
    const housed = neighboursOf(world, first, others).filter(
      (other) => !householdOf(world, other).isLodging && size(other) <= size(first),
    );
    return greatestBy(housed, (other) => -size(other));
  },
};

/** Those who are at home, mean to stay, and are not needed by a story. */
export function peopleAtHome(world: World, settlement: SettlementId): PersonId[] {
  return world.people
    .residentsOf(settlement)
    .filter(
      (person) =>
        !isAfield(world, person) &&
        !world.parties.of(person) &&
        householdOf(world, person).leaving === NONE &&
        !isTiedDown.some(world, person),
    );
}

/** Its first person and perhaps a second, taking the first of `among` who will do. */
export function castFor(world: World, dilemma: Dilemma, among: readonly PersonId[]): PersonId[] | undefined {
  const grown = among.filter((person) => isGrown(world, person));
  for (const first of among) {
    if (!suitsPerson(world, first, dilemma.first)) continue;
    const second = dilemma.with && FINDERS[dilemma.with](world, first, grown);
    if (dilemma.with && second === undefined) continue;
    const people = second === undefined ? [first] : [first, second];
    if (fits(world, { ...settingOf(world, first), people }, dilemma)) return people;
  }
  return undefined;
}

/** The events behind the state that it asks for. */
export function causesOf(world: World, dilemma: Dilemma, people: readonly PersonId[]): EventId[] {
  const [first, second] = people;
  const { first: wanted, village } = dilemma;
  const isSore = wanted.mood?.below !== undefined || wanted.feels !== undefined || wanted.orphan === true;
  const sores = world.memories.of(
    first,
    world.agenda.tick,
    ({ stirs }) => isSore && Object.keys(stirs).some((id) => world.catalog.feelings.get(id).valence < 0),
  );
  return [
    village.food_days?.below === undefined ? NONE : foodShortage(world, world.people.settlement(first)),
    (wanted.ailing ? world.ailments.of(first)?.event : NONE) ?? NONE,
    greatestBy(sores, ({ intensity }) => intensity)?.event ?? NONE,
    dilemma.with ? bondBetween(world, first, second).lastEvent : NONE,
  ];
}
