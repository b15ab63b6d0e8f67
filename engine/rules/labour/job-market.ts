// Which jobs a person sees, and how much each appeals to them.
import type { Good } from "../../catalog/catalog.ts";
import type { Stat } from "../../catalog/schemas/common.ts";
import type { Authority } from "../../catalog/schemas/people.ts";
import type { PersonId, PlaceId } from "../../core/ids.ts";
import { HIGHEST_PRIORITY, LOWEST_PRIORITY, type Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { capacityFor } from "../common/transfers.ts";
import { nearness, type Situation } from "../mind/action.ts";

/** The trades that the rules themselves name. Sources name their own. */
export const HAULING = "hauling";
export const BUILDING = "building";

/** The jobs of their neighbourhood and the settlement's projects. Nobody looks for work at bedtime. */
export function visibleJobs({ world, person, neighbourhood, part }: Situation): Job[] {
  const jobs: Job[] = [];
  if (part === "sleep") return jobs;
  for (const buildings of [neighbourhood.workplaces, world.buildings.sitesIn(world.people.settlement(person))]) {
    for (const building of buildings) {
      for (const job of world.work.jobsAt(building)) jobs.push(world.work.job(job));
    }
  }
  return jobs;
}

/** From 0, when its building has all that it can hold, to 1, when it has none. */
export function shortfallOf(world: World, job: Job, good: Good): number {
  return 1 - world.goods.held(job.building, good) / capacityFor(world, job.building, good);
}

function isFoodCrisis(world: World, job: Job): boolean {
  if (job.kind !== "gather" || job.good === undefined) return false;
  const good = world.catalog.goods.get(job.good);
  return good.nourishes !== undefined && 1 - shortfallOf(world, job, good) < world.catalog.tuning.crisis_below;
}

/** The lowest priority is done when someone feels like it, and the highest is done out of hours too. */
export function authorityOf({ world, part }: Situation, job: Job): Authority {
  if (job.priority === LOWEST_PRIORITY) return part === "work" ? "want" : "whim";
  return part === "work" || job.priority === HIGHEST_PRIORITY || isFoodCrisis(world, job) ? "duty" : "whim";
}

/** Out of hours, work has little charm. */
const APPEAL_AS_A_WHIM = 0.15;

/** `urgency` runs from 0 to 1. `start` is where the work would begin. */
export function appealOf(situation: Situation, job: Job, trade: string, urgency: number, start: PlaceId): number {
  const { world, person } = situation;
  const weights = world.catalog.tuning.job_weights;
  const worth =
    (weights.priority * (job.priority - LOWEST_PRIORITY)) / (HIGHEST_PRIORITY - LOWEST_PRIORITY) +
    weights.trade * (world.people.profession(person).trades[trade] ?? 0) +
    weights.urgency * urgency +
    (holds(situation, job) ? weights.held : 0);
  const appeal = (worth * (1 + nearness(situation, start))) / 2;
  return authorityOf(situation, job) === "whim" ? appeal * APPEAL_AS_A_WHIM : appeal;
}

export function holds({ world, person }: Situation, job: Job): boolean {
  return world.work.claimOf(person)?.job === job.id;
}

/** Whether they are coming back to a job that they left for a break. */
export function isResuming(situation: Situation, job: Job): boolean {
  return holds(situation, job) && situation.world.minds.plan(situation.person)?.job !== job.id;
}

/** 1 for an ordinary worker. */
export function paceOf(world: World, person: PersonId, stat: Stat): number {
  return (0.75 + world.people.stat(person, stat) / 20) * world.people.leaning(person, "pace");
}

/** Hands hold one kind of good at a time, besides a bite to eat. */
export function cargoOf(world: World, person: PersonId): Good | undefined {
  let cargo: Good | undefined;
  for (const good of world.catalog.goods.all) {
    if (world.goods.held(person, good) > 0 && (!cargo || cargo.nourishes)) cargo = good;
  }
  return cargo;
}
