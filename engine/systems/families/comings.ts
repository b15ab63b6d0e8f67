// Strangers who come to stay, and the young who go to see the world.
import { bestBy } from "../../core/extremes.ts";
import { type BuildingId, type HouseholdId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, type RandomStream, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { daysInYear } from "../../kernel/content/calendar.ts";
import type { Profession } from "../../kernel/content/kinds.ts";
import { recentEvent, recordAbout } from "../../kernel/history/record.ts";
import { moodOf } from "../../kernel/mind/feelings.ts";
import { sensitivityFor } from "../../kernel/mind/pressure.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { roadOut } from "../../kernel/travel/edges.ts";
import { vacancyIn } from "../housing/beds.ts";
import { livingHouseholds, rehouse, unhoused } from "../housing/housing.ts";
import { standings } from "../memory/reputation.ts";
import { isLeanTime } from "../work/scarcity.ts";
import { couldCourt, isSingle, looksForWoman, pairOff } from "./courtship.ts";
import { arrivalChance } from "./figures.ts";
import { isTiedDown, strangersComing } from "./hooks.ts";
import { changeHousehold, dependantsOf, foundHousehold } from "./households.ts";
import { freshName, giveHeirloom, makePerson, type Origin } from "./making.ts";
import type { World } from "./world.ts";

const ARRIVING = purpose("arriving");
const SETTLING = purpose("settling");
const RESTLESSNESS = purpose("restlessness");

/** Someone young enough to hope, for whom nobody here would do. */
function unmatchedIn(world: World, settlement: SettlementId): PersonId | undefined {
  const singles = world.people.residentsOf(settlement).filter((person) => isSingle(world, person));
  const { migration } = world.catalog.tuning.families;
  return singles.find(
    (person) =>
      ageOf(world, person) < 2 * migration.young_until && !singles.some((other) => couldCourt(world, person, other)),
  );
}

/** The profession of which there are fewest for its share. */
export function mostWantedProfession({ people, catalog }: World, settlement: SettlementId): Profession {
  const want = (profession: Profession) =>
    profession.share /
    (1 + 2 * people.residentsOf(settlement).filter((person) => people.profession(person) === profession).length);
  return bestBy(catalog.professions.all, want);
}

type Stranger = Pick<Origin, "household" | "age" | "isWoman"> & Partial<Pick<Origin, "profession" | "parents">>;

/** They lodge at `home` until they are given one of their own. */
export function householdOfStrangers(
  world: World,
  settlement: SettlementId,
  home: BuildingId,
  luck: RandomStream,
  family = freshName(world, settlement, "families", luck),
): HouseholdId {
  const id = world.ids.next<HouseholdId>();
  world.households.add({
    id,
    family,

    settlement,
    home,
    isLodging: true,
  });
  return id;
}

/** They start where the road comes in. */
export function makeStranger(world: World, stranger: Stranger, luck: RandomStream): PersonId {
  const { settlement } = world.households.get(stranger.household);
  const person = makePerson(world, {
    ...stranger,
    given: freshName(world, settlement, stranger.isWoman ? "women" : "men", luck),
    birthSeed: luck.bits(),
    profession: stranger.profession ?? mostWantedProfession(world, settlement),
    parents: stranger.parents ?? [],
    at: roadOut(world, settlement, world.settlements.green(settlement)),
  });
  const { newcomers } = world.catalog.tuning.families;
  if (luck.chance(newcomers.heirloom)) giveHeirloom(world, person, luck);
  return person;
}

export function chanceArrival(world: World, settlement: SettlementId): void {
  const { catalog, people } = world;
  const luck = streamFor(world.seed, ARRIVING, settlement, world.agenda.tick);
  const chance = catalog.tuning.life.arrivals_per_day * arrivalChance.factorOn(world, settlement);
  if (chance === 0) return;
  const roll = luck.fraction() / chance;
  const { migration } = catalog.tuning.families;
  if (roll > 2 * migration.arrival_for_love || isLeanTime(world, settlement) || unhoused(world, settlement) > 0) return;
  const host = livingHouseholds(world, settlement).find(({ isLodging }) => !isLodging);
  const lonely = unmatchedIn(world, settlement);
  const { value, cause } = standings(world, settlement, "arrivals")(settlement);
  if (!host || roll >= (1 + value) * (lonely === undefined ? 1 : migration.arrival_for_love)) return;

  const family = freshName(world, settlement, "families", luck);
  const isWoman = lonely === undefined ? luck.chance(0.5) : looksForWoman(world, lonely);
  const age = Math.max(
    18,
    (lonely === undefined ? luck.between(20, 38) : ageOf(world, lonely)) + 6 * luck.fraction() - 3,
  );
  if (strangersComing.some(world, settlement, { count: 1, cause, age, isWoman })) return;
  const household = householdOfStrangers(world, settlement, host.home, luck, family);
  const stranger = makeStranger(world, { household, age, isWoman }, luck);
  const event = recordAbout(world, "person.arrived", cause === NONE ? "arrived" : "arrived.drawn", [stranger], {
    causes: [cause],
    term: `professions/${people.profession(stranger).id}`,
    subject: host.id,
  });
  rehouse(world, settlement, event);
  thinkAgain(world, stranger);
}

/** Word of room for a couple gets about, and the sooner where there are few children. It is what renews a village that has grown old. */
export function chanceSettlers(world: World, settlement: SettlementId): void {
  const { buildings, people } = world;
  const residents = people.residentsOf(settlement);
  const empty = buildings.standingIn(settlement).filter((id) => vacancyIn(world, id) >= 2);
  if (empty.length === 0 || residents.length === 0) return;
  const { migration } = world.catalog.tuning.families;
  const youngShare =
    residents.filter((person) => ageOf(world, person) < migration.young_until).length / residents.length;
  const luck = streamFor(world.seed, SETTLING, settlement, world.agenda.tick);
  const chance = world.catalog.tuning.life.settlers_per_day * empty.length * (1 - youngShare / migration.enough_young);
  const isInWant = Object.keys(world.assessments.of(settlement).shortages).length > 0;
  if (
    !luck.chance(chance * arrivalChance.factorOn(world, settlement)) ||
    isInWant ||
    isLeanTime(world, settlement) ||
    unhoused(world, settlement) > 0
  )
    return;

  const cause = recentEvent(world, settlement, ["person.died", "household.left"]);
  if (strangersComing.some(world, settlement, { count: 2, cause })) return;
  const household = householdOfStrangers(world, settlement, empty[0], luck);
  const age = luck.between(20, migration.young_until - 2);
  const first = makeStranger(world, { household, age, isWoman: luck.chance(0.5) }, luck);
  const second = makeStranger(
    world,
    { household, age: age + 2 * luck.fraction(), isWoman: looksForWoman(world, first) },
    luck,
  );
  const couple = [first, second];
  pairOff(world, first, second, luck);
  const event = recordAbout(world, "person.arrived", "arrived.settlers", couple, {
    place: empty[0],
    causes: [cause],
  });
  rehouse(world, settlement, event);
  for (const settler of couple) thinkAgain(world, settler);
}

/** The restless go, and the wretched sooner, if nobody depends on them. */
export function chanceLeaving(world: World, person: PersonId): void {
  const { people, catalog } = world;
  const restlessness = sensitivityFor(world, person, "wandering");
  const roll =
    rollsOf(world, person, RESTLESSNESS).fraction() /
    (catalog.tuning.life.leavers_per_day * restlessness * restlessness);
  const { migration } = catalog.tuning.families;
  if (roll > migration.leaving_in_misery || !isSingle(world, person) || ageOf(world, person) > migration.young_until)
    return;
  const isNeeded =
    world.kin.children(person).some((child) => people.isAlive(child)) || dependantsOf(world, person).length > 0;
  if (isNeeded || isTiedDown.some(world, person) || world.ailments.patientOf(person) !== undefined) return;
  // Everyone gives a new place a year.
  if (world.agenda.tick < daysInYear(catalog) * TICKS_PER_DAY) return;
  const isWretched = moodOf(world, person) < migration.wretched_below;
  if (
    (roll > 1 && !isWretched) ||
    people.residentsOf(people.settlement(person)).length < migration.fewest_residents_to_leave ||
    isLeanTime(world, people.settlement(person))
  )
    return;
  const sore = world.memories
    .of(person, world.agenda.tick)
    .filter(({ kind }) => Object.keys(kind.stirs).some((id) => catalog.feelings.get(id).valence < 0));
  const leaving = recordAbout(world, "person.left", isWretched ? "left.unhappy" : "left.restless", [person], {
    causes: isWretched ? sore.slice(-2).map(({ event }) => event) : [],
  });
  const household = foundHousehold(world, person);
  world.households.amend(household, { leaving });
  changeHousehold(world, [person], household, leaving);
}
