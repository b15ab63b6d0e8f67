// Gathering for a store that is short: a stint of picking or felling, after which the worker thinks again.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type SourceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Step } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { harvest, roomFor } from "../common/transfers.ts";
import { bestKnownSource, placeToSearch } from "../living/finding.ts";
import type { Action, Option, Situation } from "../mind/action.ts";
import { lookAt } from "../perception/sight.ts";
import { appealOf, authorityOf, cargoOf, holds, isResuming, paceOf, shortfallOf, visibleJobs } from "./job-market.ts";

const SEARCHING_APPEAL = 0.85;

function unitsPerStint(world: World, source: SourceId): number {
  return Math.max(1, Math.round(world.catalog.tuning.work_step_minutes / world.sources.kind(source).minutes_per_unit));
}

/** They stay at the source that they are working, for as long as it yields. */
function sourceFor(situation: Situation, job: Job, good: Good, wanted: number): SourceId {
  const { world, person } = situation;
  const current = world.whereabouts.place(person);
  const isWorkingIt =
    holds(situation, job) && world.work.claimOf(person)?.from === current && world.sources.has(current);
  if (isWorkingIt && world.sources.stock(current, world.agenda.tick) > 0) return current;
  return bestKnownSource(situation, good, wanted);
}

function optionFor(situation: Situation, job: Job, good: Good): Option | undefined {
  const { world, person } = situation;
  const amount = Math.min(good.load, roomFor(world, job.building, good) - world.work.promised(job.id, good.id, person));
  const wanted = amount - world.goods.held(person, good);
  if (wanted <= 0) return undefined;

  const authority = authorityOf(situation, job);
  const known = sourceFor(situation, job, good, wanted);
  // With something in hand, or out of hours, nobody goes off searching.
  const maySearch = authority !== "whim" && wanted === amount;
  const place = known === NONE && maySearch ? placeToSearch(situation, good) : known;
  if (place === NONE) return undefined;

  const kind = world.sources.kind(place);
  const appeal = appealOf(situation, job, kind.trade, shortfallOf(world, job, good), place);
  const plan = (): Step[] => {
    world.work.claim(person, { job: job.id, good: good.id, amount, from: place, renewedAt: world.agenda.tick });
    const units = Math.min(wanted, unitsPerStint(world, place));
    const ticks = minutes((units * kind.minutes_per_unit) / paceOf(world, person, kind.stat));
    const work: Step =
      known === NONE ? { kind: "do", ticks: 1, pose: "gaze" } : { kind: "do", ticks, pose: kind.pose, task: "harvest" };
    return [{ kind: "go", place }, work];
  };
  if (known === NONE) {
    return { motive: "gather.search", authority, appeal: appeal * SEARCHING_APPEAL, place, job: job.id, good, plan };
  }
  const motive = `gather.${kind.form}${isResuming(situation, job) ? ".resume" : ""}`;
  return { motive, authority, appeal, place, job: job.id, good, plan };
}

export const gather: Action = {
  id: "gather",

  offer(situation, offer) {
    const { world, person } = situation;
    const cargo = cargoOf(world, person);
    for (const job of visibleJobs(situation)) {
      if (job.kind !== "gather" || job.good === undefined) continue;
      const good = world.catalog.goods.get(job.good);
      const option = !cargo || cargo === good || cargo.nourishes ? optionFor(situation, job, good) : undefined;
      if (option) offer(option);
    }
  },

  tasks: {
    harvest(world, person, { place, good = "" }) {
      const claim = world.work.claimOf(person);
      const lacking = claim ? claim.amount - world.goods.held(person, world.catalog.goods.get(good)) : Infinity;
      harvest(world, person, place, Math.min(lacking, unitsPerStint(world, place)));
      lookAt(world, person, place);
      return true;
    },
  },
};
