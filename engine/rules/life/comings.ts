// Strangers who come to stay, and the young who go to see the world.

import { daysInYear } from "../../catalog/calendar.ts";
import type { Profession } from "../../catalog/catalog.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { World } from "../../world/world.ts";
import { livingHouseholds, rehouse } from "../building/housing.ts";
import { ageOf } from "../common/ages.ts";
import { luckOf } from "../common/luck.ts";
import { tellOf } from "../common/record.ts";
import { isLeanTime } from "../labour/suppliers.ts";
import { standings } from "../memory/reputation.ts";
import type { LivingWorld } from "../mind/action.ts";
import { moodOf } from "../mind/feelings.ts";
import { thinkAgain } from "../mind/steps.ts";
import { unhoused } from "../planning/survey.ts";
import { couldCourt, isDrawnToOwnSex, isSingle } from "../society/courtship.ts";
import { roadOut } from "../travel/edges.ts";
import { changeHousehold, dependantsOf, foundHousehold } from "./households.ts";
import { freshName, makePerson } from "./making.ts";

const ARRIVING = purpose("arriving");
const RESTLESSNESS = purpose("restlessness");
/** How much likelier a stranger is to stay where someone has nobody to court. */
const FOR_LOVE = 3;
const BRINGS_AN_HEIRLOOM = 0.4;
const YOUNG_UNTIL = 28;
/** Nobody walks out on fewer people than this. */
const FEWEST_TO_LEAVE = 12;

/** Someone young enough to hope, for whom nobody here would do. */
function unmatchedIn(world: World, settlement: SettlementId): PersonId | undefined {
  const singles = world.people.residentsOf(settlement).filter((person) => isSingle(world, person));
  return singles.find(
    (person) => ageOf(world, person) < 2 * YOUNG_UNTIL && !singles.some((other) => couldCourt(world, person, other)),
  );
}

/** The profession of which there are fewest for its share. */
function mostWantedProfession({ people, catalog }: World, settlement: SettlementId): Profession {
  const want = (profession: Profession) =>
    profession.share /
    (1 + 2 * people.residentsOf(settlement).filter((person) => people.profession(person) === profession).length);
  return catalog.professions.all.reduce((best, other) => (want(other) > want(best) ? other : best));
}

export function chanceArrival(world: LivingWorld, settlement: SettlementId): void {
  const { catalog, people } = world;
  const luck = streamFor(world.seed, ARRIVING, settlement, world.agenda.tick);
  const roll = luck.fraction() / catalog.tuning.life.arrivals_per_day;
  if (roll > 2 * FOR_LOVE || isLeanTime(world, settlement) || unhoused(world, settlement) > 0) return;
  const host = livingHouseholds(world, settlement).find(({ isLodging }) => !isLodging);
  const lonely = unmatchedIn(world, settlement);
  const { value, cause } = standings(world, settlement, "arrivals")(settlement);
  if (!host || roll >= (1 + value) * (lonely === undefined ? 1 : FOR_LOVE)) return;

  const household = world.ids.next();
  world.households.add({
    id: household,
    family: freshName(world, settlement, "families", luck),
    settlement,
    home: host.home,
    isLodging: true,
  });
  const isWoman =
    lonely === undefined
      ? luck.chance(0.5)
      : people.isWoman(lonely) === isDrawnToOwnSex(world, people.birthSeed(lonely));
  const age = Math.max(
    18,
    (lonely === undefined ? luck.between(20, 38) : ageOf(world, lonely)) + 6 * luck.fraction() - 3,
  );
  const profession = mostWantedProfession(world, settlement);
  const given = freshName(world, settlement, isWoman ? "women" : "men", luck);
  const at = roadOut(world, settlement, world.settlements.green(settlement));
  const stranger = makePerson(world, {
    household,
    birthSeed: luck.bits(),
    age,
    isWoman,
    given,
    profession,
    parents: [],
    at,
  });
  if (luck.chance(BRINGS_AN_HEIRLOOM)) world.heirlooms.create(stranger, luck.pick(catalog.heirlooms.all).id);
  const event = tellOf(world, "person.arrived", cause === NONE ? "arrived" : "arrived.drawn", [stranger], {
    causes: [cause],
    term: `professions/${profession.id}`,
    subject: host.id,
  });
  rehouse(world, settlement, event);
  thinkAgain(world, stranger);
}

/** The restless go, and the wretched sooner, if nobody depends on them. */
export function chanceLeaving(world: LivingWorld, person: PersonId): void {
  const { people, catalog } = world;
  const restlessness = world.bodies.sensitivity(person, catalog.servedBy.wandering[0]);
  const roll =
    luckOf(world, person, RESTLESSNESS).fraction() /
    (catalog.tuning.life.leavers_per_day * restlessness * restlessness);
  if (roll > FOR_LOVE || !isSingle(world, person) || ageOf(world, person) > YOUNG_UNTIL) return;
  const isNeeded =
    world.kin.children(person).some((child) => people.isAlive(child)) || dependantsOf(world, person).length > 0;
  if (isNeeded || world.offices.characterOf(person) !== undefined || world.ailments.patientOf(person) !== undefined)
    return;
  // Everyone gives a new place a year.
  if (world.agenda.tick < daysInYear(catalog) * TICKS_PER_DAY) return;
  const isWretched = moodOf(world, person) < -0.3;
  if (
    (roll > 1 && !isWretched) ||
    people.residentsOf(people.settlement(person)).length < FEWEST_TO_LEAVE ||
    isLeanTime(world, people.settlement(person))
  )
    return;
  const sore = world.memories
    .of(person, world.agenda.tick)
    .filter(({ kind }) => Object.keys(kind.stirs).some((id) => catalog.feelings.get(id).valence < 0));
  const leaving = tellOf(world, "person.left", isWretched ? "left.unhappy" : "left.restless", [person], {
    causes: isWretched ? sore.slice(-2).map(({ event }) => event) : [],
  });
  const household = foundHousehold(world, person);
  world.households.amend(household, { leaving });
  changeHousehold(world, [person], household, leaving);
}
