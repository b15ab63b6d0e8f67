// Where someone is, and whether they can get up from there.
import { distance, type Point } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";

export function positionOf({ whereabouts, agenda }: World, person: PersonId): Point {
  return whereabouts.position(person, agenda.tick);
}

/** The building that they are in or bound for, if it is one that is walked into. */
export function roomOf({ whereabouts, buildings }: World, person: PersonId): BuildingId {
  const place = whereabouts.place(person);
  return buildings.isFinished(place) && buildings.kind(place).interior ? place : NONE;
}

/** Too badly hurt to walk. */
export function isDown({ wayfarers, whereabouts, agenda }: World, person: PersonId): boolean {
  return agenda.tick < (wayfarers.of(person)?.lyingUntil ?? 0) || whereabouts.bearer(person) !== NONE;
}

/** They think again as soon as the present wake-up or command is done. It is safe in the middle of a decision. */
export function rouse(world: World, person: PersonId): void {
  world.signals.emit({ type: "roused", person });
}

/** Their neighbours who are out of doors and within so many tiles of a point, nearest first. */
export function neighboursNear(world: World, settlement: SettlementId, point: Point, reach: number): PersonId[] {
  const away = (person: PersonId) => distance(positionOf(world, person), point);
  return world.people
    .residentsOf(settlement)
    .filter((person) => away(person) <= reach && !world.whereabouts.isIndoors(person))
    .sort((first, second) => away(first) - away(second));
}
