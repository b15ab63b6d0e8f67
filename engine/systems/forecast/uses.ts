// What a settlement will use of a ware on each of the days ahead.

import type { SettlementId } from "../../core/ids.ts";
import { hours, isWithinHours, minutes, TICKS_PER_DAY, timeOfDay } from "../../core/time.ts";
import { usualTemperature } from "../../kernel/content/calendar.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { needRate } from "../../kernel/modifiers/figures.ts";
import { isLivedIn } from "../../kernel/people/homes.ts";
import { spoilageRate } from "../economy/figures.ts";
import { mealsPerDay } from "../economy/shortages.ts";
import type { DayAhead, DaysAhead } from "./days-ahead.ts";
import type { World } from "./world.ts";

export type ByDay = (day: DayAhead) => number;
type Hearth = NonNullable<BuildingKind["hearth"]>;

/** The hours at which the air is sampled, to tell how much of a day is cold. */
const SAMPLED_HOURS = [0, 4, 8, 12, 16, 20];

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function midnightOf({ middle }: DayAhead): number {
  return middle - timeOfDay(middle);
}

/** Most days are like the one before. */
function onceForEachSortOfDay(reckon: ByDay): ByDay {
  const known = new Map<string, number>();
  return (day) => {
    const sort = `${day.season.id} ${day.offsets.join()}`;
    const figure = known.get(sort) ?? reckon(day);
    known.set(sort, figure);
    return figure;
  };
}

export function mealsEaten(world: World, settlement: SettlementId, ahead: DaysAhead, ware: Ware): ByDay {
  const meals = ware === world.catalog.wares.food ? mealsPerDay(world, settlement) : 0;
  const hunger = world.catalog.servedBy.food.at(0);
  return (day) => meals && meals * ahead.factor(needRate, day, hunger?.id);
}

/** It follows one fire from noon to noon, since a unit that is lit burns to its end however soon the day warms. */
function unitsBurnt({ catalog }: World, hearth: Hearth, day: DayAhead, offset: number): number {
  const midnight = midnightOf(day);
  let units = 0;
  for (let tick = hours(12); tick < hours(36);) {
    const at = midnight + (tick % TICKS_PER_DAY);
    const isLit =
      isWithinHours({ from: hearth.lit_from, until: hearth.lit_until }, at) ||
      Math.round(usualTemperature(catalog, at) + offset) < hearth.lit_below;
    const lasts = isLit ? minutes(hearth.minutes_per_unit) : hours(1);
    if (isLit) units += Math.min(1, (hours(36) - tick) / lasts);
    tick += lasts;
  }
  return units;
}

export function burntInHearths(world: World, settlement: SettlementId, ware: Ware): ByDay {
  const counts = new Map<Hearth, number>();
  for (const building of world.buildings.standingIn(settlement)) {
    const { hearth, beds } = world.buildings.kind(building);
    if (hearth && ware.overlaps(world.catalog.wares.get(hearth.fuel)) && (!beds || isLivedIn(world, building)))
      counts.set(hearth, (counts.get(hearth) ?? 0) + 1);
  }
  return onceForEachSortOfDay((day) =>
    [...counts].reduce(
      (sum, [hearth, count]) => sum + count * meanOf(day.offsets.map((each) => unitsBurnt(world, hearth, day, each))),
      0,
    ),
  );
}

export function usedAtHome(world: World, settlement: SettlementId, ware: Ware): number {
  let used = 0;
  for (const id of world.households.in(settlement)) {
    const { home, isLodging } = world.households.get(id);
    for (const kept of isLodging ? [] : world.catalog.wares.amounts(world.buildings.kind(home).household))
      if (kept.ware.overlaps(ware)) used += kept.amount * world.people.membersOf(id).length;
  }
  return used;
}

/** The share of the stock that goes bad in a day, if it stays the mix that it is and lies where it does. */
export function shareSpoiling(world: World, settlement: SettlementId, ahead: DaysAhead, ware: Ware): ByDay {
  const { buildings, goods, catalog } = world;
  let [held, spoiling] = [0, 0];
  for (const { building, good } of world.directories.of(settlement).shelvesOf(ware, "all")) {
    held += goods.held(building, good);
    spoiling += goods.held(building, good) * good.spoils * buildings.kind(building).keeps;
  }
  const { cold_below, in_cold } = catalog.tuning.economy.spoilage;
  const byCold = onceForEachSortOfDay((day) => {
    const usual = SAMPLED_HOURS.map((hour) => usualTemperature(catalog, midnightOf(day) + hours(hour)));
    return meanOf(day.offsets.flatMap((offset) => usual.map((each) => (each + offset < cold_below ? in_cold : 1))));
  });
  return (day) => spoiling && Math.min(1, (spoiling / held) * byCold(day) * ahead.factor(spoilageRate, day));
}
