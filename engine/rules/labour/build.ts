// Building: a stint of labour on a site, as far as its materials allow.
import { NONE, type BuildingId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Step } from "../../world/minds/plan.ts";
import type { World } from "../../world/world.ts";
import type { Action } from "../mind/action.ts";
import { appealOf, authorityOf, BUILDING, isResuming, paceOf, visibleJobs } from "./job-market.ts";
import { finishProject } from "./projects.ts";

const URGENCY = 0.35;

/** Minutes of labour that the materials on hand allow. With half of them there, half can be built. */
export function labourReady(world: World, site: BuildingId): number {
  const { materials, labour_hours } = world.buildings.kind(site);
  let supplied = 1;
  for (const good in materials) {
    supplied = Math.min(supplied, world.goods.held(site, world.catalog.goods.get(good)) / materials[good]);
  }
  return Math.max(0, world.buildings.labourLeft(site) - Math.ceil(labour_hours * 60 * (1 - supplied)));
}

export const build: Action = {
  id: "build",

  offer(situation, offer) {
    const { world, person } = situation;
    const stint = world.catalog.tuning.work_step_minutes;
    for (const job of visibleJobs(situation)) {
      if (job.kind !== "project") continue;
      const place = job.building;
      const others = world.work.workers(job.id).filter((other) => other !== person && !world.work.claimOf(other)?.good);
      if (others.length >= world.buildings.kind(place).crew || labourReady(world, place) <= others.length * stint)
        continue;
      const plan = (): Step[] => {
        world.work.claim(person, { job: job.id, good: undefined, amount: 0, from: NONE, renewedAt: world.agenda.tick });
        return [
          { kind: "go", place },
          { kind: "do", ticks: minutes(stint), pose: "hammer", task: "labour" },
        ];
      };
      const motive = isResuming(situation, job) ? "build.resume" : "build.labour";
      const appeal = appealOf(situation, job, BUILDING, URGENCY, place);
      offer({ motive, authority: authorityOf(situation, job), appeal, place, job: job.id, plan });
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
