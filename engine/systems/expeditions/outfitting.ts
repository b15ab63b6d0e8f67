// Making ready to go out: a weapon, something to turn a blow, and food for the way.
import { distance, nearestTile, type Point } from "../../core/geometry.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { hungerPerDay, mealSize } from "../../kernel/content/meals.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { roomFor, useUp, withdraw } from "../../kernel/goods/transfers.ts";
import { equip } from "../../kernel/people/gear.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { isGearWithheld } from "../work/hooks.ts";
import { nearestSupply, type Supply } from "../work/suppliers.ts";
import type { World } from "./world.ts";

export function mealsFor({ catalog }: World, tiles: number): number {
  const { hours_at_destination, most_meals } = catalog.tuning.expeditions.provisions;
  const hoursAway = (2 * tiles) / catalog.tuning.tiles_per_minute / 60 + hours_at_destination;
  const perHour = hungerPerDay(catalog) / 24 / mealSize(catalog);
  return perHour === 0 ? 0 : Math.min(most_meals, Math.ceil(hoursAway * perHour) + 1);
}

export function mealsInHand(world: World, person: PersonId): number {
  return world.goods.heldOf(person, world.catalog.wares.food);
}

interface Fetch extends Supply {
  /** What it is worn as, if it is not food. */
  readonly gear?: Good;
}

/** The next thing that they lack and that can be had. */
export function nextToFetch(world: World, person: PersonId, bound: Point): Fetch | undefined {
  const { catalog, workers } = world;
  const settlement = world.people.settlement(person);
  const here = nearestTile(positionOf(world, person));
  const supplyOf = (ware: Ware) => nearestSupply(world, settlement, here, { ware, use: "seed", fewest: 1 }, person);
  const isWanted = ({ equips }: Good) =>
    equips && (equips.weapon ?? equips.armour > 0) && !workers.wearing(person, equips.slot, world.agenda.tick);
  const wanted = catalog.goods.all.filter((good) => isWanted(good) && !isGearWithheld.some(world, person, good));
  for (const [gear, ware] of [
    ...wanted.map((good) => [good, good.id] as const),
    ...wanted.map((good) => [good, good.equips?.whittled_from] as const),
  ]) {
    const supply = ware === undefined ? undefined : supplyOf(catalog.wares.get(ware));
    if (supply && roomFor(world, person, supply.good) > 0) return { ...supply, gear };
  }
  return mealsInHand(world, person) < mealsFor(world, distance(here, bound)) ? supplyOf(catalog.wares.food) : undefined;
}

/** At the building that `nextToFetch` named. Returns whether they got anything. */
export function fetchForTheWay(world: World, person: PersonId, bound: Point): boolean {
  const fetch = nextToFetch(world, person, bound);
  if (fetch?.building !== world.whereabouts.place(person)) return fetch !== undefined;
  const { building, good, gear, spare } = fetch;
  const wanted = gear
    ? 1
    : Math.min(spare, mealsFor(world, distance(positionOf(world, person), bound)) - mealsInHand(world, person));
  if (withdraw(world, person, building, good, wanted) === 0) return false;
  if (!gear?.equips) return true;
  useUp(world, person, good, 1, "equipped");
  equip(world, person, gear);
  return true;
}
