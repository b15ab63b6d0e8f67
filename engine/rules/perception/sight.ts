// Looking around, and what a person believes from what they saw.
import type { Good } from "../../catalog/catalog.ts";

import { NONE, type BuildingId, type PersonId, type PlaceId } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import type { Sighting } from "../../world/knowledge/knowledge.ts";
import type { World } from "../../world/world.ts";
import { available } from "../common/transfers.ts";
import type { KnownWorld } from "./neighbourhoods.ts";

/** Sharp eyes see half as far again as dull ones. */
export function sightOf(world: World, person: PersonId): number {
  return world.catalog.tuning.sight_tiles * (0.75 + world.people.stat(person, "perception") / 20);
}

/** Notes what a source or a store holds just now. */
export function lookAt(world: World, person: PersonId, place: PlaceId): void {
  const { sources, buildings, knowledge, catalog } = world;
  const { tick } = world.agenda;
  if (sources.has(place)) {
    const good = catalog.goods.get(sources.kind(place).good);
    knowledge.remember(person, good, place, sources.stock(place, tick), tick);
  } else if (buildings.isFinished(place)) {
    for (const { good } of catalog.holdings[buildings.kind(place).index].stores) {
      knowledge.remember(person, good, place, available(world, place, good, NONE), tick);
    }
  }
}

/** Plants show what they bear from afar. A store has to be looked into. */
export function lookAround(world: KnownWorld, person: PersonId): void {
  const place = world.whereabouts.place(person);
  if (place === NONE) return;
  if (!world.sources.has(place)) lookAt(world, person, place);
  const from = world.places.position(place);
  const sight = sightOf(world, person);
  for (const source of world.surroundings.of(place)) {
    if (world.places.distanceFrom(source, from) > sight) return;
    lookAt(world, person, source);
  }
}

/** People know how fast things grow back, but not who else has been picking. */
export function expectedAtSource(world: World, { place, amount, tick }: Sighting): number {
  return world.sources.grownFrom(place, amount, world.agenda.tick - tick);
}

/** A store is taken to be stocked, unless they lately saw it empty. */
export function expectsStock(world: World, person: PersonId, store: BuildingId, good: Good): boolean {
  const seen = world.knowledge.recall(person, store, good);
  return !seen || seen.amount > 0 || world.agenda.tick - seen.tick >= hours(world.catalog.tuning.hope_hours);
}
