// How warm it is where someone stands.
import { airTemperature } from "../../catalog/calendar.ts";
import type { Point } from "../../core/geometry.ts";
import type { PersonId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";

/** No hearth's heat reaches further: the content schema sees to that. */
export const FURTHEST_HEAT = 12;

/** In whole °C, out of doors. */
export function temperatureAt(world: World, point: Point): number {
  let temperature = airTemperature(world.catalog, world.agenda.tick);
  for (const place of world.places.near(point, FURTHEST_HEAT)) {
    const hearth = world.buildings.isLit(place) && world.buildings.kind(place).hearth;
    if (hearth) temperature += hearth.heat * Math.max(0, 1 - world.places.distanceFrom(place, point) / hearth.reach);
  }
  return Math.round(temperature);
}

/** A walker passes a fire too quickly to feel it. */
export function temperatureAround(world: World, person: PersonId): number {
  const { whereabouts, agenda } = world;
  if (whereabouts.isWalking(person)) return airTemperature(world.catalog, agenda.tick);
  if (!whereabouts.isIndoors(person)) return temperatureAt(world, whereabouts.position(person, agenda.tick));
  const indoors = world.buildings.kind(whereabouts.place(person)).indoors ?? -Infinity;
  return Math.max(indoors, airTemperature(world.catalog, agenda.tick));
}
