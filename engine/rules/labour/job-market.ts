// Which jobs a person sees, and how much each appeals to them.
import type { Good } from "../../catalog/catalog.ts";
import type { Stat } from "../../catalog/schemas/common.ts";
import type { Authority } from "../../catalog/schemas/people.ts";
import type { JobId, PersonId, PlaceId } from "../../core/ids.ts";
import { isPressing, LOWEST_PRIORITY, HIGHEST_PRIORITY, type Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { capacityFor } from "../common/transfers.ts";
import { nearness, type Situation } from "../mind/action.ts";

/** The trades that the rules themselves name. Sources name their own. */
export const HAULING = "hauling";
export const BUILDING = "building";

/** Whether there can be any job that they would take up just now. Nobody looks for work at bedtime. */
export function looksForWork({ world, settlement, part }: Situation): boolean {
  return part === "work" || (part === "leisure" && world.work.pressingIn(settlement).length > 0);
}

export function wouldTakeUp({ part }: Situation, job: Job): boolean {
  return part === "work" || (part === "leisure" && isPressing(job));
}

/** From 0, when its building has all that it can hold, to 1, when it has none. */
export function shortfallOf(world: World, job: Job, good: Good): number {
  return 1 - world.goods.held(job.building, good) / capacityFor(world, job.building, good);
}

/** The lowest priority is no duty: it competes with a person's own wants. */
export function authorityOf(job: Job): Authority {
  return job.priority === LOWEST_PRIORITY && !job.isCrisis ? "want" : "duty";
}

/** What a job is worth to them, apart from their trade and the walk. `urgency` runs from 0 to 1. */
export function worthOf(situation: Situation, job: Job, urgency: number): number {
  const weights = situation.world.catalog.tuning.job_weights;
  const priority = (job.priority - LOWEST_PRIORITY) / (HIGHEST_PRIORITY - LOWEST_PRIORITY);
  return weights.priority * priority + weights.urgency * urgency + (holds(situation, job) ? weights.held : 0);
}

/** `start` is where the work would begin. */
export function appealOf(situation: Situation, worth: number, trade: string, start: PlaceId): number {
  const { world, person } = situation;
  const liking = world.catalog.tuning.job_weights.trade * (world.people.profession(person).trades[trade] ?? 0);
  return ((worth + liking) * (1 + nearness(situation, start))) / 2;
}

export function holds({ world, person }: Situation, job: Job): boolean {
  return world.claims.jobOf(person) === job.id;
}

/** Whether they are coming back to a job that they left for a break. */
export function isResuming(situation: Situation, job: Job): boolean {
  return holds(situation, job) && situation.world.minds.plan(situation.person)?.job !== job.id;
}

export function claimJob(
  world: World,
  person: PersonId,
  job: JobId,
  good: Good | undefined,
  amount: number,
  from: PlaceId,
): void {
  world.claims.make(person, { job, good, amount, from, renewedAt: world.agenda.tick });
}

/** Its claims end with it. Whatever their holders carry stays theirs. */
export function closeJob(world: World, job: JobId): void {
  for (const worker of [...world.claims.workers(job)]) world.claims.release(worker);
  world.work.close(job);
}

/** 1 for an ordinary worker. */
export function paceOf(world: World, person: PersonId, stat: Stat): number {
  return (0.75 + world.people.stat(person, stat) / 20) * world.people.leaning(person, "pace");
}

/** What is in their hands. A load counts before a bite to eat. */
export function cargoOf(world: World, person: PersonId): Good | undefined {
  let cargo: Good | undefined;
  for (const good of world.catalog.goods.all) {
    if (world.goods.held(person, good) > 0 && (!cargo || cargo.nourishes)) cargo = good;
  }
  return cargo;
}

/** Hands hold one kind of good at a time, besides food. */
export function hasHandsFor({ world, person }: Situation, good: Good): boolean {
  const cargo = cargoOf(world, person);
  return !cargo || cargo === good || cargo.nourishes !== undefined;
}
