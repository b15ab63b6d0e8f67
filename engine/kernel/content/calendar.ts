// Seasons, years and the temperature of the open air, all of which follow from the tick alone.
import type { Catalog } from "../../catalog/catalog.ts";
import { daysPassed, hourOfDay, TICKS_PER_DAY } from "../../core/time.ts";
import type { Season } from "./kinds.ts";

export function daysInYear(catalog: Catalog): number {
  let days = 0;
  for (const season of catalog.seasons.all) days += season.days;
  return days;
}

export interface CalendarDate {
  /** Years count from the tuning's `first_year`, and days from 1. */
  readonly year: number;
  readonly season: Season;
  readonly dayOfSeason: number;
}

export function dateAt(catalog: Catalog, tick: number): CalendarDate {
  const yearLength = daysInYear(catalog);
  const days = daysPassed(tick);
  let day = days % yearLength;
  let index = 1;
  while (day >= catalog.seasons.at(index).days) day -= catalog.seasons.at(index++).days;
  return {
    year: Math.floor(days / yearLength) + catalog.tuning.first_year,
    season: catalog.seasons.at(index),
    dayOfSeason: day + 1,
  };
}

/** In whole °C, before the weather has its say. */
export function usualTemperature(
  catalog: Catalog,
  tick: number,
  { coldest, warmest } = dateAt(catalog, tick).season,
): number {
  const { climate } = catalog.tuning;
  const sinceColdest = (hourOfDay(tick) - climate.coldest_hour + 24) % 24;
  const warming = climate.warmest_hour - climate.coldest_hour;
  const share = sinceColdest < warming ? sinceColdest / warming : (24 - sinceColdest) / (24 - warming);
  const eased = share * share * (3 - 2 * share);
  return Math.round(coldest + (warmest - coldest) * eased);
}

/** Whole days until the lean season begins. 0 while it lasts, and Infinity if there is none. */
export function daysUntilLean(catalog: Catalog, tick: number): number {
  for (let days = 0; days < daysInYear(catalog); days++) {
    if (dateAt(catalog, tick + days * TICKS_PER_DAY).season.is_lean) return days;
  }
  return Infinity;
}

/** People age faster than the calendar turns, so that a life fits in a game. */
export function ticksPerYearOfAge(catalog: Catalog): number {
  return Math.round((daysInYear(catalog) * TICKS_PER_DAY) / catalog.tuning.years_aged_per_year);
}

export function ticksPerSeason(catalog: Catalog): number {
  return Math.round((daysInYear(catalog) * TICKS_PER_DAY) / catalog.seasons.count);
}
