// The strangers who ask to stay. They are visitors until it is decided.
import { type EventId, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { makeStranger } from "../families/comings.ts";
import { looksForWoman, pairOff } from "../families/courtship.ts";
import { changeHousehold } from "../families/households.ts";
import { sicken } from "../health/illness.ts";
import { markAsNew } from "../settlers/newcomers.ts";
import { addVisitor, welcomeResident } from "../visitors/arriving.ts";
import { placeToSleep } from "../visitors/lodging.ts";
import { settle } from "../visitors/parting.ts";
import { MOST_VISITORS } from "../visitors/visits.ts";
import { choiceOf, type Dilemma } from "./kinds.ts";
import type { World } from "./world.ts";

const COMING = purpose("strangers");
const YOUNGEST_CHILD = 3;
const OLDEST_CHILD = 10;
/** The least years between a parent and a child. */
const GENERATION = 18;

export function mayStrangersCome(world: World, settlement: SettlementId, { strangers }: Dilemma): boolean {
  if (!strangers) return true;
  if (world.settlers.policyOf(settlement).policy === "closed") return false;
  return (
    world.people.visitorsOf(settlement).length + strangers.count <= MOST_VISITORS &&
    placeToSleep(world, settlement) !== undefined
  );
}

export function bringStrangers(world: World, settlement: SettlementId, dilemma: Dilemma): PersonId[] {
  const { catalog } = world;
  const { strangers } = dilemma;
  const lodging = strangers && placeToSleep(world, settlement);
  if (!strangers || lodging === undefined) return [];
  const luck = streamFor(world.seed, COMING, settlement, world.agenda.tick);
  // They stay until the morning after the answer is due.
  const days = Math.ceil(catalog.choices.get(choiceOf(dilemma)).hours / 24) + 1;
  const party: PersonId[] = [];
  while (party.length < strangers.count) {
    const partner = strangers.are_couple && party.length === 1 ? party[0] : undefined;
    const outsider = {
      age:
        partner === undefined
          ? luck.between(strangers.youngest, strangers.oldest)
          : ageOf(world, partner) + luck.between(0, 2),
      ...(partner !== undefined && {
        isWoman: looksForWoman(world, partner),
        family: world.people.name(partner).family,
      }),
      profession: catalog.professions.find(strangers.profession ?? ""),
      traits: strangers.traits?.map((id) => catalog.traits.get(id)),
    };
    const person = addVisitor(world, outsider, { lodging, days, coins: 0 });
    for (const [id, minutes] of Object.entries(strangers.practised))
      world.workers.practise(person, catalog.trades.get(id), minutes);
    if (strangers.ailment !== undefined)
      sicken(world, person, catalog.ailments.get(strangers.ailment), world.visits.get(person).event);
    party.push(person);
  }
  return party;
}

export function visitorsAmong({ visits }: World, people: readonly PersonId[]): PersonId[] {
  return people.filter((person) => visits.of(person));
}

function sendForChild(world: World, parents: readonly PersonId[], cause: EventId): void {
  const [parent] = parents;
  const luck = streamFor(world.seed, COMING, world.ids.latest, world.agenda.tick);
  const oldest = Math.max(YOUNGEST_CHILD, Math.min(OLDEST_CHILD, ageOf(world, parent) - GENERATION));
  const age = luck.between(YOUNGEST_CHILD, oldest) + luck.fraction() / 2;
  const child = makeStranger(
    world,
    { household: world.people.household(parent), age, isWoman: luck.chance(0.5), parents },
    luck,
  );
  welcomeResident(world, child, "arrived.child_of_settlers", cause);
  thinkAgain(world, child);
}

/** As one household. */
export function takeIn(
  world: World,
  party: readonly PersonId[],
  terms: { as_couple: boolean; children: number },
  cause: EventId,
): void {
  if (party.length === 0) return;
  const [head, ...others] = party;
  for (const person of party) {
    settle(world, person, cause);
    markAsNew(world, person, cause);
  }
  // One of them may have been given an empty home just now.
  const housed = party.find((person) => !world.households.get(world.people.household(person)).isLodging) ?? head;
  changeHousehold(
    world,
    party.filter((person) => person !== housed),
    world.people.household(housed),
    cause,
  );
  const parents = terms.as_couple && others.length > 0 ? [head, others[0]] : [head];
  if (parents.length > 1) pairOff(world, head, others[0], streamFor(world.seed, COMING, head));
  for (let count = 0; count < terms.children; count++) sendForChild(world, parents, cause);
}

export function awaitsDilemma({ catalog, choices, people }: World, person: PersonId): boolean {
  return choices
    .openIn(people.settlement(person))
    .some(
      (choice) =>
        choice.people.includes(person) && catalog.dilemmas.all.some((each) => choiceOf(each) === choice.topic),
    );
}
