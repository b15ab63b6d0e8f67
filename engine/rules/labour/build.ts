// Building: a stint of labour on a site, as far as its materials allow.
import { NONE, type BuildingId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo } from "../../world/minds/plan.ts";
import type { World } from "../../world/world.ts";
import type { Action, Planner } from "../mind/action.ts";
import {
  appealOf,
  authorityOf,
  BUILDING,
  claimJob,
  isResuming,
  looksForWork,
  paceOf,
  worthOf,
  wouldTakeUp,
} from "./job-market.ts";
import { finishProject } from "./projects.ts";

const URGENCY = 0.35;

/** Minutes of labour that the materials on hand allow. With half of them there, half can be built. */
export function labourReady(world: World, site: BuildingId): number {
  const kind = world.buildings.kind(site);
  let supplied = 1;
  for (const { good, amount } of world.catalog.holdings[kind.index].materials) {
    supplied = Math.min(supplied, world.goods.held(site, good) / amount);
  }
  return Math.max(0, world.buildings.labourLeft(site) - Math.ceil(kind.labour_hours * 60 * (1 - supplied)));
}

const lendAHand: Planner = ({ world, person }, { place, job }) => {
  claimJob(world, person, job, undefined, 1, NONE);
  return [goTo(place), doing("hammer", minutes(world.catalog.tuning.work_step_minutes), "labour")];
};

export const build: Action = {
  id: "build",

  offer(situation, options) {
    if (!looksForWork(situation)) return;
    const { world, person, settlement } = situation;
    for (const site of world.buildings.sitesIn(settlement)) {
      const ready = labourReady(world, site);
      const job = ready > 0 ? world.work.jobFor(site, undefined) : undefined;
      if (!job || !wouldTakeUp(situation, job)) continue;
      const others = world.claims.promised(job.id, undefined, person);
      if (others >= world.buildings.kind(site).crew || ready <= others * world.catalog.tuning.work_step_minutes)
        continue;
      options
        .add(isResuming(situation, job) ? "build.resume" : "build.labour", lendAHand)
        .worth(authorityOf(job), appealOf(situation, worthOf(situation, job, URGENCY), BUILDING, site))
        .at(site)
        .forJob(job.id);
    }
  },

  tasks: {
    labour(world, person, { place: site }) {
      if (world.buildings.isFinished(site)) return false;
      const done = Math.round(world.catalog.tuning.work_step_minutes * paceOf(world, person, "strength"));
      world.buildings.addLabour(site, Math.min(done, labourReady(world, site)));
      if (world.buildings.labourLeft(site) === 0) finishProject(world, site);
      return true;
    },
  },
};
