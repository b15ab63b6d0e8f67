// One thing that someone could do next, and what it is worth to them.
import { type EventId, type JobId, NONE, type PlaceId } from "../../core/ids.ts";
import type { Good, Motive, Need } from "../content/kinds.ts";
import type { Authority } from "../content/people-schema.ts";
import type { WeighedOption } from "../people/minds.ts";
import { Band, type Pressure, rankOf } from "./pressure.ts";
import { UNFELT } from "./unfelt.ts";

/** `Place` is the kind of place that its planner expects. */
export class Option<Place extends PlaceId = PlaceId> implements WeighedOption {
  /** A position in AUTHORITIES. */
  rank = 0;
  /** From 0 to 1. It decides between options of the same authority. */
  appeal = 0;
  score = 0;
  place: Place | typeof NONE = NONE;
  pressure: Pressure | undefined = undefined;
  secondNeed: Need | undefined = undefined;
  job: JobId = NONE;
  part = 0;
  good: Good | undefined = undefined;
  amount = 0;
  from: PlaceId = NONE;
  subject: number = NONE;
  /** The event whose memory calls for it. */
  sway: EventId = NONE;

  constructor(public motive: Motive) {}

  get need(): Need | undefined {
    return this.pressure?.need;
  }

  get band(): number {
    return this.pressure?.band ?? Band.nominal;
  }

  /** Forgets the option that it was. */
  become(motive: Motive): this {
    this.motive = motive;
    this.place = this.job = this.from = this.subject = this.sway = NONE;
    this.pressure = this.secondNeed = this.good = undefined;
    this.amount = this.part = 0;
    return this;
  }

  worth(authority: Authority, appeal: number): this {
    this.rank = rankOf(authority);
    this.appeal = appeal;
    return this;
  }

  /** Where it leads. It is passed over if that cannot be reached. */
  at(place: Place): this {
    this.place = place;
    return this;
  }

  serving(pressure: Pressure): this {
    this.pressure = pressure.need === UNFELT ? undefined : pressure;
    return this;
  }

  concerning(subject: number): this {
    this.subject = subject;
    return this;
  }

  swayedBy(event: EventId): this {
    this.sway = event;
    return this;
  }

  forJob(job: JobId, part: number): this {
    this.part = part;
    this.job = job;
    return this;
  }

  fetching(good: Good, amount: number, from: PlaceId): this {
    this.good = good;
    this.amount = amount;
    this.from = from;
    return this;
  }
}
