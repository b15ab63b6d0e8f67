// The days that a forecast covers, and what can be known of each: its season, its weather and its modifiers.
import { clamp } from "../../core/geometry.ts";
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { dateAt, usualTemperature } from "../../kernel/content/calendar.ts";
import type { Season, Weather } from "../../kernel/content/kinds.ts";
import type { Figure, Modifier } from "../../kernel/modifiers/figure.ts";
import { type Expectation, expectations } from "./hooks.ts";
import type { World } from "./world.ts";

/** Twenty-four hours, from this time of day. */
export interface DayAhead {
  /** From 0. */
  readonly number: number;
  readonly middle: number;
  readonly season: Season;
  /** The degrees by which it may differ from its season's usual, each as likely as the next. */
  readonly offsets: readonly number[];
}

/** A season that has not begun may be mild, ordinary or hard. These are shares of its swing. */
const SWINGS = [-2 / 3, 0, 2 / 3];

function meanWeatherOffset({ catalog }: World, season: Season): number {
  const chances = Object.entries(season.weather);
  const total = chances.reduce((sum, [, weight]) => sum + weight, 0);
  return chances.reduce((sum, [id, weight]) => sum + (weight * catalog.weather.get(id).temperature) / total, 0);
}

export class DaysAhead {
  readonly all: DayAhead[] = [];
  /** Until the next lean season is over. Undefined where there is none, or it is too far off. */
  readonly untilSpring: number | undefined;
  readonly expected: readonly Expectation[];
  private readonly standing = new Map<Figure, Modifier[]>();
  /** The events whose modifiers are left out. */
  private readonly ignored: readonly EventId[];

  /** With `without`, they are as they would be if what that event told of were not happening. */
  constructor(
    private readonly world: World,
    private readonly settlement: SettlementId,
    without?: EventId,
  ) {
    const { catalog, agenda, sky } = world;
    const { least_days, most_days } = catalog.tuning.forecast;
    const middleOf = (number: number) => agenda.tick + (number + 0.5) * TICKS_PER_DAY;
    const now = sky.at(agenda.tick);
    const expected = expectations.all(world, settlement).flat();
    this.expected = expected.filter(({ event }) => event !== without);
    this.ignored = expected.flatMap(({ event, lifts }) => (event === without && lifts !== undefined ? lifts : []));
    const seasonAt = (tick: number) =>
      this.expectedAt(tick).find(({ season }) => season)?.season ?? dateAt(catalog, tick).season;
    const seasons = Array.from({ length: most_days + 1 }, (_, number) => seasonAt(middleOf(number)));
    const spring = seasons.findIndex(({ is_lean }, number) => !is_lean && (seasons[number - 1] ?? now.season).is_lean);
    this.untilSpring = spring < 0 ? undefined : spring;

    // How hard this season is can be felt. How hard the next will be cannot.
    const felt = now.temperature - now.weather.temperature - usualTemperature(catalog, agenda.tick, now.season);
    let hasTurned = false;
    for (let number = 0; number < clamp(this.untilSpring ?? most_days, least_days, most_days); number++) {
      const [season, middle] = [seasons[number], middleOf(number)];
      hasTurned ||= season !== now.season;
      const weather = this.weatherAt(middle)?.temperature ?? meanWeatherOffset(world, season);
      const swings = hasTurned ? SWINGS.map((share) => share * season.swing) : [felt];
      this.all.push({ number, middle, season, offsets: swings.map((swing) => swing + weather) });
    }
  }

  /** By the settlement's modifiers that will not have ended, and those that are expected. Today's weather is no guide. */
  factor(figure: Figure, { middle }: DayAhead, subject?: string): number {
    const standing =
      this.standing.get(figure) ??
      figure
        .modifiersIn(this.world, this.settlement)
        .filter(({ id, event = NONE }) => id !== "weather" && !this.ignored.includes(event));
    this.standing.set(figure, standing);
    const coming = this.expectedAt(middle).flatMap(({ modifiers = [] }) =>
      modifiers.filter((modifier) => modifier.figure === figure.definition.id),
    );
    const lifted = this.expected.flatMap(({ lifts, until }) => (lifts !== undefined && until <= middle ? lifts : []));
    const lasting = standing.filter(
      ({ endsAt = Infinity, event = NONE }) => endsAt > middle && !lifted.includes(event),
    );
    return figure.productOf([...lasting, ...coming], subject);
  }

  isTroubled({ middle }: DayAhead): boolean {
    return this.expectedAt(middle).length > 0;
  }

  private expectedAt(tick: number): Expectation[] {
    return this.expected.filter(({ from, until }) => from <= tick && tick < until);
  }

  private weatherAt(tick: number): Weather | undefined {
    const forced = this.world.catalog.weather.find(this.world.forcedWeather.at(tick) ?? "");
    return forced ?? this.expectedAt(tick).find(({ weather }) => weather)?.weather;
  }
}
