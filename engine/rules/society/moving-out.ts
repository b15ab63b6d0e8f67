// When a new home is finished, the youngest of the most crowded household move into it.
import type { BuildingId, EventId, SettlementId } from "../../core/ids.ts";
import type { Household } from "../../world/households/households.ts";
import type { World } from "../../world/world.ts";
import { record } from "../common/record.ts";

function overflowOf(world: World, { id, home }: Household): number {
  return world.people.membersOf(id).length - (world.buildings.kind(home).beds ?? 0);
}

/** Undefined if everyone has a bed. */
export function mostCrowded(world: World, settlement: SettlementId): Household | undefined {
  let worst: Household | undefined;
  for (const id of world.households.in(settlement)) {
    const household = world.households.get(id);
    if (overflowOf(world, household) > (worst ? overflowOf(world, worst) : 0)) worst = household;
  }
  return worst;
}

export function moveIntoNewHome(world: World, { building, event }: { building: BuildingId; event: EventId }): void {
  const { people, households } = world;
  const settlement = world.places.settlement(building);
  const { beds } = world.buildings.kind(building);
  const crowded = mostCrowded(world, settlement);
  if (!beds || !crowded) return;

  const movers = people
    .membersOf(crowded.id)
    .toSorted((first, second) => people.bornAt(second) - people.bornAt(first))
    .slice(0, Math.min(beds, overflowOf(world, crowded)));
  const { given, family } = people.name(movers[0]);
  const id = world.ids.next();
  households.add({ id, family, founder: given, settlement, home: building });
  for (const mover of movers) people.joinHousehold(mover, id);
  const kind = "household.founded";
  record(world, {
    kind,
    settlement,
    text: kind,
    people: movers,
    place: building,
    causes: [event],
    subject: crowded.id,
  });
}
