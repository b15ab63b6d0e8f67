// A figure together with what went into it, so that it can say why.
import type { EventId } from "../../core/ids.ts";
import type { Modifier } from "./figure.ts";

/** `name` is the last piece of the text `factor.<piece>`, which has a `.more` and a `.less`. A modifier has its own words. */
export type Factors = readonly (readonly [name: string, value: number, modifier?: Modifier])[];

export function sumOf(factors: Factors): number {
  return factors.reduce((sum, [, value]) => sum + value, 0);
}

/** The one that takes most off, if any does. */
export function worstOf(factors: Factors): string | undefined {
  return factors
    .filter(([, value]) => value < 0)
    .sort(([, first], [, second]) => first - second)
    .at(0)?.[0];
}

/** Each modifier as what it adds or takes away, so that `ordinary` and the factors still add up to the figure. */
export function withModifiers(ordinary: number, factors: Factors, modifiers: readonly Modifier[]): Factors {
  let value = Math.max(0, ordinary + sumOf(factors));
  const scaled = modifiers.map((modifier) => {
    const change = value * (modifier.factor - 1);
    value += change;
    return [modifier.id, change, modifier] as const;
  });
  return [...factors, ...scaled];
}

/** The events of those that raise a figure, as causes of whatever it is the chance of. */
export function eventsBehind(modifiers: readonly Modifier[]): EventId[] {
  return modifiers.flatMap(({ factor, event }) => (factor > 1 && event ? event : []));
}

/** The events of those that lower a figure, as causes of there being too little of something. */
export function eventsBehindLack(modifiers: readonly Modifier[]): EventId[] {
  return modifiers.flatMap(({ factor, event }) => (factor < 1 && event ? event : []));
}
