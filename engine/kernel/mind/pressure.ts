// The one evaluator that turns a pressure into a score, for every need, every feeling and every person.
import type { PersonId } from "../../core/ids.ts";
import type { Need } from "../content/kinds.ts";
import { AUTHORITIES, type Authority, BANDS, type Graded, type Relief } from "../content/people-schema.ts";
import type { World as Below } from "../perception/world.ts";

/** Positions in BANDS. */
export const Band = { nominal: 0, elevated: 1, urgent: 2, critical: 3 } as const;

export function rankOf(authority: Authority): number {
  return AUTHORITIES.indexOf(authority);
}

export class Gauge {
  level = 0;
  /** The level times this person's sensitivity. */
  felt = 0;
  score = 0;
  band: number = Band.nominal;

  constructor(private readonly scale: Graded) {}

  get word(): string {
    return this.scale.words[BANDS[this.band]];
  }

  evaluate(level: number, sensitivity: number): this {
    const { curve, bands } = this.scale;
    // However stoic someone is, a full need is critical.
    const felt = level === 1 ? 1 : Math.min(1, level * sensitivity);
    const position = felt * (curve.length - 1);
    const lower = Math.min(position | 0, curve.length - 2);
    this.level = level;
    this.felt = felt;
    this.score = curve[lower] + (curve[lower + 1] - curve[lower]) * (position - lower);
    this.band = (felt >= bands.elevated ? 1 : 0) + (felt >= bands.urgent ? 1 : 0) + (felt >= bands.critical ? 1 : 0);
    return this;
  }
}

/** How hard one need presses. Deciding fills the same few again and again, since making them anew costs more than the sums. */
export class Pressure extends Gauge {
  constructor(readonly need: Need) {
    super(need);
  }

  get authority(): Authority {
    const { authority } = this.need;
    if (this.band >= Band.urgent) return this.band === Band.urgent ? authority.urgent : authority.critical;
    return this.band === Band.nominal ? authority.nominal : authority.elevated;
  }

  feel({ bodies, agenda }: Below, person: PersonId): this {
    return this.evaluate(bodies.level(person, this.need, agenda.tick), bodies.sensitivity(person, this.need));
  }
}

export function pressureOf(world: Below, person: PersonId, need: Need): Pressure {
  return new Pressure(need).feel(world, person);
}

/** Of the first need that a kind of action serves. Where the content has none, nobody feels any. */
export function bandFor(world: Below, person: PersonId, relief: Relief): number {
  const need = world.catalog.servedBy[relief].at(0);
  return need ? pressureOf(world, person, need).band : Band.nominal;
}

export function levelFor({ bodies, catalog, agenda }: Below, person: PersonId, relief: Relief): number {
  const need = catalog.servedBy[relief].at(0);
  return need ? bodies.level(person, need, agenda.tick) : 0;
}

export function sensitivityFor({ bodies, catalog }: Below, person: PersonId, relief: Relief): number {
  const need = catalog.servedBy[relief].at(0);
  return need ? bodies.sensitivity(person, need) : 1;
}

/** Above 0 for someone who minds danger more than most. */
export function timidity(world: Below, person: PersonId): number {
  return sensitivityFor(world, person, "escape") - 1;
}
