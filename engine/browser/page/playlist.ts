// Which of packs' tunes suit the moment.
import type { Tune } from "../../kernel/content/kinds.ts";

export interface Occasion {
  /** The id of each, and its look. */
  readonly seasons: readonly string[];
  readonly weather: readonly string[];
  readonly hour: number;
  readonly isFighting: boolean;
  readonly isFrontEnd: boolean;
}

function suits({ when }: Tune, { seasons, weather, hour, isFighting, isFrontEnd }: Occasion): boolean {
  const { from, until } = when.hours ?? { from: 0, until: 24 };
  return (
    (when.seasons?.some((name) => seasons.includes(name)) ?? true) &&
    (when.weather?.some((name) => weather.includes(name)) ?? true) &&
    (from <= until ? hour >= from && hour < until : hour >= from || hour < until) &&
    (when.fighting ?? isFighting) === isFighting &&
    (when.front_end ?? isFrontEnd) === isFrontEnd
  );
}

/** It breaks in on any other. */
export function isPressing({ when }: Tune): boolean {
  return when.fighting === true || when.front_end === true;
}

export function tunesFor(music: readonly Tune[], occasion: Occasion): Tune[] {
  const suited = music.filter((tune) => suits(tune, occasion));
  return suited.some(isPressing) ? suited.filter(isPressing) : suited;
}
