// Who lives where: lodgers move in where there is room, the crowded split off, and those who have lost theirs find a roof.
import { greatestBy, leastBy } from "../../core/extremes.ts";
import { type BuildingId, type EventId, type HouseholdId, NONE, type SettlementId } from "../../core/ids.ts";
import { mostHouseholds } from "../../kernel/content/dwellings.ts";
import { recordIn } from "../../kernel/history/record.ts";
import type { Household } from "../../kernel/people/households.ts";
import { bedless, bedsNeeded, freeToGo, vacancyIn } from "./beds.ts";
import type { World } from "./world.ts";

export function livingHouseholds(world: World, settlement: SettlementId): Household[] {
  return world.households
    .in(settlement)
    .filter((id) => world.people.membersOf(id).length > 0)
    .map((id) => world.households.get(id));
}

/** Lodgers come before the crowded. Undefined if everyone has a bed, or needs more than `room` of them. */
export function mostInNeed(
  world: World,
  settlement: SettlementId,
  preferred: number = NONE,
  room = Infinity,
): Household | undefined {
  const needOf = (household: Household) =>
    bedless(world, household) + (household.isLodging ? 100 : 0) + (household.id === preferred ? 1000 : 0);
  const fits = ({ id, isLodging }: Household) => !isLodging || bedsNeeded(world, id) <= room;
  const needy = livingHouseholds(world, settlement).filter(
    (household) => bedless(world, household) > 0 && household.leaving === NONE && fits(household),
  );
  return greatestBy(needy, needOf);
}

function splitOff(world: World, crowded: Household, home: BuildingId, cause: EventId): void {
  const { people } = world;
  const { settlement } = crowded;
  const movers = freeToGo(world, crowded.id).slice(
    0,
    Math.min(world.buildings.kind(home).beds ?? 0, vacancyIn(world, home), bedless(world, crowded)),
  );
  const { given, family } = people.name(movers[0]);
  const id = world.ids.next<HouseholdId>();
  world.households.add({ id, family, founder: given, settlement, home, isLodging: false });
  for (const mover of movers) people.joinHousehold(mover, id);
  recordIn(world, settlement, "household.founded", {
    people: movers,
    place: home,
    causes: [cause],
    subject: crowded.id,
  });
}

/** The nearest roof, and a warm one before any other. With none, they sleep where their home was. */
function lodgingFor(world: World, { settlement, home }: Household): BuildingId {
  const { buildings, places } = world;
  const here = places.position(home);
  const remoteness = (id: BuildingId) => places.distanceFrom(id, here) + (buildings.kind(id).hearth ? 0 : 1000);
  const roofs = buildings
    .standingIn(settlement)
    .filter((id) => buildings.kind(id).shelter !== undefined && !world.fires.at(id));
  return leastBy(roofs, remoteness) ?? home;
}

function fill(world: World, home: BuildingId, cause: EventId): void {
  const settlement = world.places.settlement(home);
  for (let room = vacancyIn(world, home); room > 0; room = vacancyIn(world, home)) {
    const household = mostInNeed(world, settlement, world.buildings.sponsor(home), room);
    if (!household) return;
    if (household.isLodging) {
      world.households.amend(household.id, { home, isLodging: false });
      const people = [...world.people.membersOf(household.id)];
      recordIn(world, settlement, "household.moved", { people, place: home, causes: [cause], subject: household.id });
    } else splitOff(world, household, home, cause);
    world.signals.emit({ type: "building_changed", building: home });
  }
}

export function rehouse(world: World, settlement: SettlementId, cause: EventId): void {
  const { buildings, households } = world;
  const isWinter = world.sky.at(world.agenda.tick).season.is_lean;
  for (const household of households.in(settlement).map((id) => households.get(id))) {
    const { id, home } = household;
    const isGone = world.people.membersOf(id).length === 0;
    const needsHearth = isWinter && household.isLodging && !buildings.kind(home).hearth;
    if (isGone ? household.isLodging : buildings.isFinished(home) && !needsHearth) continue;
    households.amend(id, { home: isGone ? home : lodgingFor(world, household), isLodging: true, isWanting: false });
    world.signals.emit({ type: "building_changed", building: home });
  }
  for (const home of buildings.standingIn(settlement)) if (buildings.kind(home).beds) fill(world, home, cause);
}

/** For when new content gives a home fewer households than live there. The newest become lodgers. */
export function evictSurplus(world: World): void {
  const { buildings, households } = world;
  for (const { id: settlement } of world.settlements.all()) {
    const surplus = buildings
      .standingIn(settlement)
      .flatMap((home) => households.livingIn(home).slice(mostHouseholds(buildings.kind(home))));
    for (const id of surplus) households.amend(id, { isLodging: true, isWanting: false });
    if (surplus.length > 0) rehouse(world, settlement, NONE);
  }
}

export function rehouseAround(world: World, { building, event }: { building: BuildingId; event: EventId }): void {
  rehouse(world, world.places.settlement(building), event);
}

export function unhoused(world: World, settlement: SettlementId): number {
  return livingHouseholds(world, settlement).reduce((sum, household) => sum + bedless(world, household), 0);
}
