// What the mind knows of an action: it offers options, turns one into steps, and carries out its own tasks.
import type { Catalog, Good, Motive, Need } from "../../catalog/catalog.ts";
import { type Authority, byRelief, type Relief, RELIEFS, type RoutinePart } from "../../catalog/schemas/people.ts";
import type { Point } from "../../core/geometry.ts";
import {
  type BuildingId,
  type EventId,
  type JobId,
  NONE,
  type PersonId,
  type PlaceId,
  type SettlementId,
} from "../../core/ids.ts";
import type { Household } from "../../world/households/households.ts";
import type { WeighedOption } from "../../world/minds/minds.ts";
import type { Plan, Step } from "../../world/minds/plan.ts";
import type { KnownWorld, Neighbourhood } from "../perception/neighbourhoods.ts";
import { Band, Pressure, rankOf } from "./pressure.ts";

export interface LivingWorld extends KnownWorld {
  readonly actions: readonly Action[];
  readonly deliberation: Deliberation;
}

/** What one person has in mind while deciding. It holds only until the decision is made. */
export interface Situation {
  readonly world: LivingWorld;
  readonly person: PersonId;
  readonly settlement: SettlementId;
  readonly here: Point;
  /** For each kind of relief, the hardest-pressing of the needs that it serves. */
  readonly pressures: Readonly<Record<Relief, Pressure>>;
  readonly household: Household;
  readonly home: BuildingId;
  readonly neighbourhood: Neighbourhood;
  readonly part: RoutinePart;
  readonly ticksLeftInPart: number;
  /** It is their free time, or they found no work when they last decided. */
  readonly isFree: boolean;
  /** They are beyond their settlement's land, where few actions can be done. */
  readonly isAfield: boolean;
}

/** Runs when a step's time is up. It checks that the step is still possible, and returns whether the plan goes on. */
export type Task = (world: LivingWorld, person: PersonId, plan: Readonly<Plan>) => boolean;

/** Called only for the option that wins, so this is where claims are made. Undefined passes the option over. */
export type Planner = (situation: Situation, option: Readonly<Option>) => Step[] | undefined;

export interface Action {
  readonly id: string;
  /** A break leaves a claim on a job in place, to come back to. */
  readonly isBreak?: boolean;
  /** Only these are offered to someone who is afield. */
  readonly worksAfield?: boolean;
  /** Any other action's option is passed over if it leads near a blaze. */
  readonly bravesHeat?: boolean;
  /** The relief that it gives, if a need is what calls for it. */
  readonly serves?: Relief;
  /** Why it offers nothing, as the last piece of the text `why_not.<action>.<piece>`. */
  hindrance?(situation: Situation): string | undefined;
  /** Changes nothing in the world. */
  offer(situation: Situation, options: Options): void;
  readonly tasks?: Readonly<Record<string, Task>>;
}

export class Option implements WeighedOption {
  /** A position in AUTHORITIES. */
  rank = 0;
  /** From 0 to 1. It decides between options of the same authority. */
  appeal = 0;
  score = 0;
  place: PlaceId = NONE;
  pressure: Pressure | undefined = undefined;
  secondNeed: Need | undefined = undefined;
  job: JobId = NONE;
  part = 0;
  good: Good | undefined = undefined;
  amount = 0;
  from: PlaceId = NONE;
  subject: PersonId = NONE;
  /** The event whose memory calls for it. */
  sway: EventId = NONE;

  constructor(
    public action: Action,
    public motive: Motive,
    public planner: Planner,
  ) {}

  get need(): Need | undefined {
    return this.pressure?.need;
  }

  get band(): number {
    return this.pressure?.band ?? Band.nominal;
  }

  /** Forgets the option that it was. */
  become(action: Action, motive: Motive, planner: Planner): this {
    this.action = action;
    this.motive = motive;
    this.planner = planner;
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
  at(place: PlaceId): this {
    this.place = place;
    return this;
  }

  serving(pressure: Pressure): this {
    this.pressure = pressure;
    return this;
  }

  concerning(subject: PersonId): this {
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

export interface Options {
  /** `motive` is the id of its words in the content. Give the result its worth, and whatever else is true of it. */
  add(motive: string, planner: Planner): Option;
}

/** Room to decide in. Every decision uses the same options and pressures, and none of it is state. */
export class Deliberation implements Options {
  /** The first `count` are this decision's. */
  readonly options: Option[] = [];
  count = 0;
  /** A source that would have been offered, but for their dread of it. */
  shunned: PlaceId = NONE;
  readonly pressures: Record<Relief, Pressure>;
  readonly everyPressure: readonly Pressure[];
  /** The kinds of relief that serve more than one need. */
  private readonly shared: readonly Relief[];
  /** By position: the quiet needs, which nobody heeds but in their free time. */
  private readonly forFreeTime: readonly boolean[];
  private offering: Action;

  constructor(
    private readonly catalog: Catalog,
    private readonly actions: readonly Action[],
  ) {
    this.offering = actions[0];
    this.everyPressure = catalog.needs.all.map((need) => new Pressure(need));
    this.pressures = byRelief((relief) => this.everyPressure[catalog.servedBy[relief][0].index - 1]);
    this.forFreeTime = this.everyPressure.map(
      ({ need }) => !catalog.urgentNeeds.includes(need) && !catalog.changingNeeds.includes(need),
    );
    this.shared = RELIEFS.filter((relief) => catalog.servedBy[relief].length > 1);
  }

  feel(world: KnownWorld, person: PersonId, isFree: boolean): void {
    for (let position = 0; position < this.everyPressure.length; position++) {
      const pressure = this.everyPressure[position];
      if (isFree || !this.forFreeTime[position]) pressure.feel(world, person);
      else if (pressure.level > 0) pressure.evaluate(0, 1);
    }
    for (const relief of this.shared) {
      let hardest = this.pressures[relief];
      for (const need of this.catalog.servedBy[relief]) {
        const other = this.everyPressure[need.index - 1];
        if (need === this.catalog.servedBy[relief][0] || other.band + other.score > hardest.band + hardest.score)
          hardest = other;
      }
      this.pressures[relief] = hardest;
    }
  }

  gather(situation: Situation, actions = this.actions): void {
    this.count = 0;
    this.shunned = NONE;
    for (this.offering of actions)
      if (!situation.isAfield || this.offering.worksAfield) this.offering.offer(situation, this);
  }

  add(motiveId: string, planner: Planner): Option {
    const motive = this.catalog.motives.get(motiveId);
    if (this.count === this.options.length) this.options.push(new Option(this.offering, motive, planner));
    return this.options[this.count++].become(this.offering, motive, planner);
  }
}

/** From 1 at hand, toward 0 far away. */
export function nearness({ world, here }: Situation, place: PlaceId): number {
  const halving = world.catalog.tuning.halving_tiles;
  return halving / (halving + world.places.distanceFrom(place, here));
}

export function actionOf(world: LivingWorld, plan: Readonly<Plan>): Action {
  for (const action of world.actions) {
    if (action.id === plan.action) return action;
  }
  throw new RangeError(`There is no action "${plan.action}".`);
}
