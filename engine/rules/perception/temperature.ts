// How warm it is where someone stands.
import { airTemperature } from "../../catalog/calendar.ts";
import type { Point } from "../../core/geometry.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";

/** No hearth's heat reaches further: the content schema sees to that. */
export const FURTHEST_HEAT = 12;

/** In whole °C, out of doors. */
export function temperatureAt(world: World, settlement: SettlementId, point: Point): number {
  let temperature = airTemperature(world.catalog, world.agenda.tick);
  for (const place of world.buildings.litIn(settlement)) {
    const { hearth } = world.buildings.kind(place);
    if (hearth) temperature += hearth.heat * Math.max(0, 1 - world.places.distanceFrom(place, point) / hearth.reach);
  }
  return Math.round(temperature);
}

/** A walker passes a fire too quickly to feel it. */
export function temperatureAround(world: World, person: PersonId): number {
  const { whereabouts, agenda } = world;
  if (whereabouts.isWalking(person)) return airTemperature(world.catalog, agenda.tick);
  if (!whereabouts.isIndoors(person))
    return temperatureAt(world, world.people.settlement(person), whereabouts.position(person, agenda.tick));
  const indoors = world.buildings.kind(whereabouts.place(person)).indoors ?? -Infinity;
  return Math.max(indoors, airTemperature(world.catalog, agenda.tick));
}
