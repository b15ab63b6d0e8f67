// The weather and the warmth of the air: for the whole world, and a pure function of the seed and the tick unless it is forced.
import type { Catalog } from "../../catalog/catalog.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { daysPassed, hours, TICKS_PER_MINUTE, timeOfDay } from "../../core/time.ts";
import { dateAt, usualTemperature } from "../content/calendar.ts";
import type { Season, Weather } from "../content/kinds.ts";
import type { ForcedWeather } from "./forced-weather.ts";

const WEATHER = purpose("weather");
const CLIMATE = purpose("climate");
/** The air is worked out afresh only this often. */
const MOMENT = 10 * TICKS_PER_MINUTE;

export interface Outdoors {
  readonly season: Season;
  readonly weather: Weather;
  /** Of the open air, in whole °C. */
  readonly temperature: number;
}

export class Sky {
  private latest: { moment: number; forced?: string; held?: string; conditions: Outdoors } | undefined;

  constructor(
    private readonly catalog: Catalog,
    private readonly seed: number,
    private readonly forcedWeather: ForcedWeather,
  ) {}

  at(tick: number): Outdoors {
    const moment = tick - (tick % MOMENT);
    const forced = this.forcedWeather.at(tick);
    const held = this.forcedWeather.season;
    if (this.latest?.moment !== moment || this.latest.forced !== forced || this.latest.held !== held)
      this.latest = { moment, forced, held, conditions: this.workOut(moment, forced, held) };
    return this.latest.conditions;
  }

  /** By how many degrees the season of that date is warmer than it usually is. */
  swingAt(tick: number): number {
    const { season, year } = dateAt(this.catalog, tick);
    return season.swing * (2 * streamFor(this.seed, CLIMATE, year, season.index).fraction() - 1);
  }

  private workOut(tick: number, forced = "", held = ""): Outdoors {
    const { catalog, seed } = this;
    const season = catalog.seasons.find(held) ?? dateAt(catalog, tick).season;
    const day = daysPassed(tick);
    const { spell_hours, steadiness } = catalog.tuning.climate;
    const spell = streamFor(seed, WEATHER, day, 1 + Math.floor(timeOfDay(tick) / hours(spell_hours)));
    const luck = spell.chance(steadiness) ? streamFor(seed, WEATHER, day) : spell;
    const kinds = Object.keys(season.weather);
    // Every world begins with a day of its season's first weather, so that nobody arrives in a storm.
    const weather =
      catalog.weather.find(forced) ??
      catalog.weather.get(day === 0 ? kinds[0] : luck.pickWeighted(kinds, (id) => season.weather[id]));
    const temperature = usualTemperature(catalog, tick, season) + weather.temperature + this.swingAt(tick);
    return { season, weather, temperature: Math.round(temperature) };
  }
}
