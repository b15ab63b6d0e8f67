// People who leave, change household or change homes because of what was decided.
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { changeHousehold, foundHousehold } from "../families/households.ts";
import { bedsNeeded, vacancyIn } from "../housing/beds.ts";
import { rehouse } from "../housing/housing.ts";
import type { World } from "./world.ts";

export function isStaying({ people, households }: World, person: PersonId): boolean {
  return (
    people.isAlive(person) && !people.isVisitor(person) && households.get(people.household(person)).leaving === NONE
  );
}

/** With their partner and young children, and any other child who would be left with no grown-up. */
export function familyOf(world: World, person: PersonId): PersonId[] {
  const { people, kin } = world;
  if (!isGrown(world, person)) return [person];
  const housemates = people.membersOf(people.household(person));
  const heads = [person, ...housemates.filter((other) => other === kin.partner(person))];
  const children = housemates.filter(
    (other) => !isGrown(world, other) && kin.parents(other).some((parent) => heads.includes(parent)),
  );
  const rest = housemates.filter((other) => !heads.includes(other));
  return [...heads, ...(rest.some((other) => isGrown(world, other)) ? children : rest)];
}

export function leave(world: World, person: PersonId, cause: EventId): void {
  if (!isStaying(world, person)) return;
  const people = familyOf(world, person);
  const leaving = recordAbout(world, "person.left", "left.decided", people, { causes: [cause], amount: people.length });
  const household = foundHousehold(world, person);
  world.households.amend(household, { leaving });
  changeHousehold(world, people, household, leaving);
  for (const each of people) thinkAgain(world, each);
}

export function moveIn(world: World, person: PersonId, host: PersonId, cause: EventId): void {
  const household = world.people.household(host);
  if (world.people.household(person) === household) return;
  const people = familyOf(world, person);
  const place = world.households.get(household).home;
  const event = recordAbout(world, "household.moved", "moved_in.decided", people, {
    causes: [cause],
    place,
    cast: { host },
  });
  changeHousehold(world, people, household, event);
}

/** The giver's household lodges where the taker's did. Nothing changes if it has no home, or the taker's would not fit. */
export function takeHome(world: World, taker: PersonId, giver: PersonId, cause: EventId): void {
  const { households, people } = world;
  const [takers, givers] = [taker, giver].map((person) => ({ ...households.get(people.household(person)) }));
  if (givers.isLodging || takers.id === givers.id) return;
  households.amend(givers.id, { home: takers.home, isLodging: true, isWanting: false });
  if (vacancyIn(world, givers.home) < bedsNeeded(world, takers.id)) return households.amend(givers.id, givers);
  households.amend(takers.id, { home: givers.home, isLodging: false, isWanting: false });
  const event = recordAbout(world, "household.moved", "household.moved", [...people.membersOf(takers.id)], {
    place: givers.home,
    subject: takers.id,
    causes: [cause],
  });
  for (const building of [takers.home, givers.home]) world.signals.emit({ type: "building_changed", building });
  rehouse(world, takers.settlement, event);
}
