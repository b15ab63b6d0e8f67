// What the mind knows of an action: it offers options, turns one into steps, and carries out its own tasks.
import type { Good } from "../../catalog/catalog.ts";
import type { Authority, Relief, RoutinePart } from "../../catalog/schemas/people.ts";
import type { Point } from "../../core/geometry.ts";
import type { BuildingId, JobId, PersonId, PlaceId, SettlementId } from "../../core/ids.ts";
import type { Plan, Step } from "../../world/minds/plan.ts";
import type { KnownWorld, Neighbourhood } from "../perception/neighbourhoods.ts";
import type { Pressure } from "./pressure.ts";

export interface LivingWorld extends KnownWorld {
  readonly actions: readonly Action[];
}

/** What one person has in mind while deciding. */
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

export interface Option {
  /** The id of its words in the content. */
  readonly motive: string;
  readonly authority: Authority;
  /** From 0 to 1. It decides between options of the same authority. */
  readonly appeal: number;
  /** Where it leads. It is passed over if that cannot be reached. */
  readonly place?: PlaceId;
  /** The need that it serves. */
  readonly pressure?: Pressure;
  readonly job?: JobId;
  readonly good?: Good;
  /** Called only for the option that wins, so this is where claims are made. Undefined passes it over. */
  plan(): Step[] | undefined;
}

/** Runs when a step's time is up. It checks that the step is still possible, and returns whether the plan goes on. */
export type Task = (world: LivingWorld, person: PersonId, plan: Readonly<Plan>) => boolean;

export interface Action {
  readonly id: string;
  /** A break leaves a claim on a job in place, to come back to. */
  readonly isBreak?: boolean;
  /** Changes nothing. */
  offer(situation: Situation, offer: (option: Option) => void): void;
  readonly tasks?: Readonly<Record<string, Task>>;
}

/** From 1 at hand, toward 0 far away. */
export function nearness({ world, here }: Situation, place: PlaceId): number {
  const halving = world.catalog.tuning.halving_tiles;
  return halving / (halving + world.places.distanceFrom(place, here));
}

export function actionOf(world: LivingWorld, plan: Readonly<Plan>): Action {
  const action = world.actions.find((candidate) => candidate.id === plan.action);
  if (!action) throw new RangeError(`There is no action "${plan.action}".`);
  return action;
}
