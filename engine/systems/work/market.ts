// Which jobs a person looks into, and how much each appeals to them.
import type { Point } from "../../core/geometry.ts";
import { NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import type { Trade } from "../../kernel/content/kinds.ts";
import type { Authority } from "../../kernel/content/people-schema.ts";
import type { Situation } from "../../kernel/mind/action.ts";
import { Band, sensitivityFor } from "../../kernel/mind/pressure.ts";
import { HIGHEST_SKILL } from "../../kernel/people/workers.ts";
import { riskAt } from "./permission.ts";
import type { ByTrade } from "./preferences.ts";
import { HIGHEST_PRIORITY, type Job, LOWEST_PRIORITY } from "./work.ts";
import type { World } from "./world.ts";

/** Of the settlement's jobs, a person looks into only the few that promise most. */
const SHORTLISTED = 5;

const NO_JOBS: readonly Job[] = [];

export const SCORE_PARTS = [
  "priority",
  "urgency",
  "trade",
  "skill",
  "pin",
  "household",
  "regular",
  "held",
  "risk",
] as const;

/** What the player's word adds to their liking for a trade. */
function swayOf({ catalog }: World, told: ByTrade | undefined, trade: string): number {
  if (!told) return 0;
  const { preferred, shunned } = catalog.tuning.work.preference;
  return told[trade] === "preferred" ? preferred : told[trade] === "shunned" ? -shunned : 0;
}

/** Each part of what a job is worth to someone, before the walk. `place` is where the work would be done. */
export function scorePart(
  world: World,
  person: PersonId,
  job: Job,
  trade: Trade,
  place: PlaceId,
  part: (typeof SCORE_PARTS)[number],
): number {
  const weight = world.catalog.tuning.job_weights[part];
  switch (part) {
    case "priority":
      return (weight * (job.priority - LOWEST_PRIORITY)) / (HIGHEST_PRIORITY - LOWEST_PRIORITY);
    case "urgency":
      return (weight * job.urgency) / 100;
    case "trade":
      return weight * (world.people.liking(person, trade.id) + swayOf(world, world.preferences.of(person), trade.id));
    case "skill":
      return (weight * world.workers.skill(person, trade)) / HIGHEST_SKILL;
    case "pin":
      return job.isPinned ? weight : 0;
    case "household":
      return job.household === NONE ? 0 : weight;
    case "regular":
      return job.regular === person ? weight : 0;
    case "held":
      return world.claims.jobOf(person) === job.id ? weight : 0;
    case "risk":
      return world.sources.has(place) ? -weight * riskAt(world, place) * sensitivityFor(world, person, "escape") : 0;
  }
}

/** What the walk leaves of a job's worth: all of it at hand, and half of it very far away. */
export function shareAfterWalk(world: World, from: Point, place: PlaceId): number {
  const halving = world.catalog.tuning.halving_tiles;
  return (1 + halving / (halving + world.places.distanceFrom(place, from))) / 2;
}

export function appealOf({ world, person, here }: Situation<World>, job: Job, trade: Trade, place: PlaceId): number {
  let worth = 0;
  for (const part of SCORE_PARTS) worth += scorePart(world, person, job, trade, place, part);
  return Math.max(0, worth) * shareAfterWalk(world, here, place);
}

/** The lowest priority is no duty: it competes with a person's own wants, as a chore does in their free time. */
export function authorityOf({ world, person, part }: Situation<World>, job: Job): Authority {
  if (part === "work" && world.workers.assignment(person) === job.id) return "order";
  if (job.isCrisis) return "duty";
  const { chore_is_duty_from } = world.catalog.tuning.work.urgency;
  const isIdleChore = job.household !== NONE && part !== "work" && job.urgency < chore_is_duty_from;
  return isIdleChore || job.priority === LOWEST_PRIORITY ? "want" : "duty";
}

/** Whether they are coming back to a job that they left for a break. */
export function isResuming({ world, person }: Situation<World>, job: Job): boolean {
  return world.claims.jobOf(person) === job.id && world.minds.plan(person)?.job !== job.id;
}

function isGoingOn(job: Job | undefined): job is Job {
  return job !== undefined && job.isOpen && !job.isStalled;
}

/** From what is posted on each job alone, best first. */
function mostPromising({ world, person, here }: Situation<World>, board: readonly Job[]): Job[] {
  const { job_weights: weights } = world.catalog.tuning;
  const { trades } = world.people.profession(person);
  const told = world.preferences.of(person);
  const mostLiking = told ? 1 + world.catalog.tuning.work.preference.preferred : 1;
  const best: Job[] = [];
  const promises: number[] = [];
  for (const job of board) {
    const posted =
      (weights.priority * (job.priority - LOWEST_PRIORITY)) / (HIGHEST_PRIORITY - LOWEST_PRIORITY) +
      (weights.urgency * job.urgency) / 100 +
      (job.isPinned ? weights.pin : 0) +
      (job.regular === person ? weights.regular : 0);
    const toBeat = best.length < SHORTLISTED ? -1 : promises[SHORTLISTED - 1];
    if (posted + weights.trade * mostLiking <= toBeat) continue;
    const worth = posted + weights.trade * ((trades[job.trade] ?? 0) + swayOf(world, told, job.trade));
    if (worth <= toBeat) continue;
    const promise = worth * shareAfterWalk(world, here, job.building);
    if (promise <= toBeat || world.claims.workers(job.id).length >= job.hands) continue;
    let position = Math.min(best.length, SHORTLISTED - 1);
    for (; position > 0 && promises[position - 1] < promise; position--) {
      best[position] = best[position - 1];
      promises[position] = promises[position - 1];
    }
    best[position] = job;
    promises[position] = promise;
  }
  return best;
}

/** Those that are theirs already: by assignment, by claim, or by being their household's. Nobody looks for work at bedtime. */
export function ownJobs({ world, person, part }: Situation<World>): Job[] {
  if (part === "sleep") return [];
  const { work } = world;
  const household = world.people.household(person);
  const jobs = [...work.choresOf(household)];
  if (part !== "work") return jobs;
  for (const id of [world.workers.assignment(person), world.claims.jobOf(person)]) {
    const job = id === NONE ? undefined : work.findJob(id);
    if (isGoingOn(job) && !jobs.includes(job)) jobs.push(job);
  }
  return jobs;
}

/** Out of hours, or in the middle of a job, only what is pressing is worth a look. */
export function shortlist(situation: Situation<World>, isBusy: boolean): readonly Job[] {
  const { world, settlement, part } = situation;
  const isItchingToWork = part === "leisure" && situation.pressures.work.band >= Band.urgent;
  if ((part === "work" || isItchingToWork) && !isBusy) return mostPromising(situation, world.work.marketOf(settlement));
  const pressing = world.work.pressingIn(settlement);
  if (part === "sleep" || pressing.length === 0) return NO_JOBS;
  const held = pressing.filter((job) => job.id === world.claims.jobOf(situation.person));
  return [...new Set([...held, ...mostPromising(situation, pressing)])];
}
