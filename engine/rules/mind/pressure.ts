// The one evaluator that turns a pressure into a score, for every need and every person.
import type { Need } from "../../catalog/catalog.ts";
import { AUTHORITIES, type Authority } from "../../catalog/schemas/people.ts";
import type { PersonId } from "../../core/ids.ts";
import type { World } from "../../world/world.ts";

/** Positions in BANDS. */
export const Band = { nominal: 0, elevated: 1, urgent: 2, critical: 3 } as const;

export interface Pressure {
  readonly need: Need;
  readonly level: number;
  /** The need's level times this person's sensitivity. */
  readonly felt: number;
  readonly score: number;
  readonly band: number;
  readonly authority: Authority;
}

export function rankOf(authority: Authority): number {
  return AUTHORITIES.indexOf(authority);
}

export function evaluate(need: Need, level: number, sensitivity: number): Pressure {
  // However stoic someone is, a full need is critical.
  const felt = level === 1 ? 1 : Math.min(1, level * sensitivity);
  const position = felt * (need.curve.length - 1);
  const lower = Math.min(Math.floor(position), need.curve.length - 2);
  const score = need.curve[lower] + (need.curve[lower + 1] - need.curve[lower]) * (position - lower);
  const { elevated, urgent, critical } = need.bands;
  const band = Number(felt >= elevated) + Number(felt >= urgent) + Number(felt >= critical);
  const { authority } = need;
  const authorities = [authority.nominal, authority.elevated, authority.urgent, authority.critical];
  return { need, level, felt, score, band, authority: authorities[band] };
}

export function pressureOf(world: World, person: PersonId, need: Need): Pressure {
  return evaluate(need, world.bodies.level(person, need, world.agenda.tick), world.bodies.sensitivity(person, need));
}
