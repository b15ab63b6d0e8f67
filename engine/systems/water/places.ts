// Where a settlement's water is, and drawing one person's share of it.
import { leastBy } from "../../core/extremes.ts";
import type { Point } from "../../core/geometry.ts";
import type { EventId, PersonId, PlaceId, SettlementId } from "../../core/ids.ts";
import { harvest, useUp } from "../../kernel/goods/transfers.ts";
import { eventsBehindLack } from "../../kernel/modifiers/factors.ts";
import { waterFlow } from "../economy/figures.ts";
import { warningOf } from "../forecast/heeding.ts";
import type { World } from "./world.ts";

/** Its wells, stores and watering places that can be walked to. */
export function waterPlacesIn(world: World, settlement: SettlementId): PlaceId[] {
  const { water, wares } = world.catalog;
  if (!water) return [];
  const directory = world.directories.of(settlement);
  const green = world.settlements.green(settlement);
  return [...directory.suppliersOf(wares.of(water)), ...directory.sourcesOf(wares.of(water))].filter((place) =>
    world.navigator.connects(settlement, green, world.places.door(place)),
  );
}

/** Whether water comes there by itself, as it does not to a heap or a store. */
export function isSpring({ sources, buildings }: World, place: PlaceId): boolean {
  return sources.has(place) || (buildings.has(place) && Object.keys(buildings.kind(place).wells_up).length > 0);
}

export function waterAt({ sources, buildings, goods, catalog, agenda }: World, place: PlaceId): number {
  if (sources.has(place)) return sources.stock(place, agenda.tick);
  return catalog.water && buildings.isFinished(place) ? goods.held(place, catalog.water) : 0;
}

export function nearestWater(world: World, places: readonly PlaceId[], near: Point): PlaceId | undefined {
  const wet = places.filter((place) => waterAt(world, place) > 0);
  return leastBy(wet, (place) => world.places.distanceFrom(place, near));
}

/** Those who fetch for a home go to a well while any has water, and otherwise to the river. */
export function originNear(world: World, places: readonly PlaceId[], home: Point): PlaceId | undefined {
  const springs = places.filter((place) => isSpring(world, place));
  const wells = springs.filter((place) => world.buildings.has(place));
  return (
    nearestWater(world, wells, home) ??
    nearestWater(world, springs, home) ??
    leastBy(springs, (place) => world.places.distanceFrom(place, home))
  );
}

/** Uses up one unit, from their hands if they carry any. Returns whether there was one. */
export function drawOne(world: World, person: PersonId, place: PlaceId): boolean {
  const { water } = world.catalog;
  if (!water) return false;
  if (world.sources.has(place) && world.goods.held(person, water) === 0) harvest(world, person, place, 1);
  return useUp(world, world.buildings.isFinished(place) ? place : person, water, 1, "used") > 0;
}

export function whyWaterFails(world: World, settlement: SettlementId): EventId[] {
  const { water, wares } = world.catalog;
  const slowing = eventsBehindLack(waterFlow.modifiersIn(world, settlement));
  return water ? [warningOf(world, settlement, wares.of(water)), ...slowing] : [];
}
