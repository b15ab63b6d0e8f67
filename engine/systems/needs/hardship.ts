// Hard times: households that give up, and what is left when people have gone.
import { type BuildingId, type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { minutes, TICKS_PER_HOUR } from "../../core/time.ts";
import { isBlock } from "../../kernel/content/dwellings.ts";
import { recentEvent, recordIn } from "../../kernel/history/record.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import type { Household } from "../../kernel/people/households.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { livingHouseholds, rehouse } from "../housing/housing.ts";
import { isSpared } from "./hooks.ts";
import type { TUNING } from "./tuning.ts";
import type { World } from "./world.ts";

type Hardship = keyof typeof TUNING.needs.hardship.per_day;

/** What made this a hard day for them, if it was one. */
function troubleOf(world: World, { id, settlement, home, isLodging }: Household): Hardship | undefined {
  const { wares } = world.catalog;
  const suffers = (relief: "food" | "warmth" | "drink") =>
    world.people.membersOf(id).some((person) => bandFor(world, person, relief) === Band.critical);
  if (suffers("food")) return "starvation";
  if (suffers("warmth")) return "cold";
  if (suffers("drink")) return "thirst";
  if (
    world.assessments.of(settlement).shortages[wares.food.id]?.isOut &&
    world.assessments.of(settlement).rationing !== NONE
  )
    return "hunger";
  return isLodging && world.sky.at(world.agenda.tick).season.is_lean && !world.buildings.kind(home).hearth
    ? "homeless"
    : undefined;
}

function giveUp(world: World, { id, settlement }: Household, trouble: string | undefined, cause: EventId): void {
  const shortages = Object.values(world.assessments.of(settlement).shortages).map(({ event }) => event);
  const leaving = recordIn(world, settlement, "household.left", {
    text: `household.left.${trouble}`,
    subject: id,
    people: [...world.people.membersOf(id)],
    causes: [cause, ...shortages, recentEvent(world, settlement, ["person.died", "building.burnt"])],
  });
  world.households.amend(id, { leaving });
  // They go together, so that no child is left to follow alone.
  for (const person of world.people.membersOf(id)) thinkAgain(world, person);
}

export function weighHardship(world: World, settlement: SettlementId): void {
  const { per_day } = world.catalog.tuning.needs.hardship;
  for (const household of livingHouseholds(world, settlement).filter(({ leaving }) => leaving === NONE)) {
    const trouble = troubleOf(world, household);
    const hardship = Math.max(0, household.hardship + (trouble ? per_day[trouble] : -1));
    world.households.amend(household.id, { hardship });
    if (hardship >= world.catalog.tuning.hardship_to_leave && !isSpared.some(world, settlement))
      giveUp(world, household, trouble, NONE);
  }
}

/** A neighbour's fire only slows the cold, since they go back to their own home and work between warmings. */
function isFrozenOut({ buildings, catalog }: World, { settlement, home }: Household, health: number): boolean {
  const isWarm = (id: BuildingId) => buildings.isLit(id) && buildings.kind(id).shelter !== undefined;
  const { hardship } = catalog.tuning.needs;
  if (health > hardship.flees_cold_at || isWarm(home)) return false;
  return health <= hardship.flees_cold_with_shelter_at || !buildings.standingIn(settlement).some(isWarm);
}

/** Households go one at a time, since what little food comes in may keep those who stay. */
function isStarvedOut(world: World, { settlement }: Household, health: number): boolean {
  const { history, agenda, assessments, catalog } = world;
  const { hardship } = catalog.tuning.needs;
  const hoursSince = (event: EventId) => (agenda.tick - (history.find(event)?.tick ?? -Infinity)) / TICKS_PER_HOUR;
  const { rationing } = assessments.of(settlement);
  return (
    health <= hardship.flees_famine_at &&
    rationing !== NONE &&
    hoursSince(rationing) >= hardship.famine_hours &&
    hoursSince(recentEvent(world, settlement, ["household.left"])) >=
      hardship.hours_between_flights / livingHouseholds(world, settlement).length
  );
}

const DRIVES_OUT = { cold: isFrozenOut, starvation: isStarvedOut };

/**
 * For someone who is freezing or starving, of which `warning` tells. Either kills before hardship has built up, so
 * their household goes while they can still walk.
 */
export function flee(world: World, person: PersonId, peril: keyof typeof DRIVES_OUT, warning: EventId): void {
  const { tick } = world.agenda;
  const household = world.households.get(world.people.household(person));
  const { settlement } = household;
  if (household.isVisiting || household.leaving !== NONE) return;
  if (isAfield(world, person) || isSpared.some(world, settlement)) return;
  if (DRIVES_OUT[peril](world, household, world.bodies.health(person, tick))) giveUp(world, household, peril, warning);
  else world.agenda.wakeBy("body", person, tick + minutes(world.catalog.tuning.needs.hardship.failing_check_minutes));
}

/** A bed in a block is free for others, as is a home that has lost its last resident. A settlement that has is abandoned. */
export function noticeAbsence(world: World, { person, event: cause }: { person: PersonId; event: EventId }): void {
  if (world.people.isVisitor(person)) return;
  const settlement = world.people.settlement(person);

  const { id, home } = world.households.get(world.people.household(person));
  if (world.people.membersOf(id).length === 0 || isBlock(world.buildings.kind(home))) rehouse(world, settlement, cause);
  if (isLiving(world, settlement)) return;
  const shortages = Object.values(world.assessments.of(settlement).shortages).map(({ event }) => event);
  recordIn(world, settlement, "settlement.abandoned", { causes: [cause, ...shortages] });
}
