// What the mind knows of an action: it offers options, turns one into steps, and carries out its own tasks.
import type { Catalog, Good, Motive, Need } from "../../catalog/catalog.ts";
import type { Authority, Relief, RoutinePart } from "../../catalog/schemas/people.ts";
import type { Point } from "../../core/geometry.ts";
import { NONE, type BuildingId, type JobId, type PersonId, type PlaceId, type SettlementId } from "../../core/ids.ts";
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
  /** By what serves each need. */
  readonly pressures: Readonly<Record<Relief, Pressure>>;
  readonly home: BuildingId;
  readonly neighbourhood: Neighbourhood;
  readonly part: RoutinePart;
  readonly ticksLeftInPart: number;
}

/** Runs when a step's time is up. It checks that the step is still possible, and returns whether the plan goes on. */
export type Task = (world: LivingWorld, person: PersonId, plan: Readonly<Plan>) => boolean;

/** Called only for the option that wins, so this is where claims are made. Undefined passes the option over. */
export type Planner = (situation: Situation, option: Readonly<Option>) => Step[] | undefined;

export interface Action {
  readonly id: string;
  /** A break leaves a claim on a job in place, to come back to. */
  readonly isBreak?: boolean;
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
  good: Good | undefined = undefined;
  amount = 0;
  from: PlaceId = NONE;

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
    this.place = this.job = this.from = NONE;
    this.pressure = this.secondNeed = this.good = undefined;
    this.amount = 0;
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

  forJob(job: JobId): this {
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
  readonly pressures: Situation["pressures"];
  readonly everyPressure: readonly Pressure[];
  private offering: Action;

  constructor(
    private readonly catalog: Catalog,
    private readonly actions: readonly Action[],
  ) {
    const { food, warmth, escape, sleep, wandering, company } = catalog.servedBy;
    this.offering = actions[0];
    this.pressures = {
      food: new Pressure(food),
      warmth: new Pressure(warmth),
      escape: new Pressure(escape),
      sleep: new Pressure(sleep),
      wandering: new Pressure(wandering),
      company: new Pressure(company),
    };
    this.everyPressure = Object.values(this.pressures);
  }

  gather(situation: Situation): void {
    this.count = 0;
    for (this.offering of this.actions) this.offering.offer(situation, this);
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
