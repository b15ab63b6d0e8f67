// A stint of labour at a building: raising, mending or pulling it down, or working at its recipe.
import { type BuildingId, NONE } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import { HANDS } from "../../kernel/goods/claims.ts";
import type { Options, Planner, Situation, Task } from "../../kernel/mind/action.ts";
import type { Option } from "../../kernel/mind/option.ts";
import { doingAs, goTo } from "../../kernel/people/plan.ts";
import { tradeOfLabour } from "./blockers.ts";
import { claimJob } from "./claiming.ts";
import { credit, paceOf } from "./effort.ts";
import { laboured } from "./hooks.ts";
import { appealOf, authorityOf, isResuming } from "./market.ts";
import { mayPly } from "./permission.ts";
import { reviewJob } from "./review.ts";
import { labourReady, recipeOf } from "./wants.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

function motiveOf(world: World, job: Job): string {
  if (job.kind === "project")
    return world.buildings.stage(job.building) === Stage.clearing ? "build.clear" : "build.labour";
  if (job.kind !== "craft") return `build.${job.kind}`;
  const recipe = recipeOf(world, job);
  if (world.workshops.batchAt(job.building)?.stage === "reaping")
    return recipe?.ripens?.is_crop ? "craft.reap" : "craft.take_in";
  return recipe?.motive ?? "craft";
}

const lendAHand: Planner<World, BuildingId> = ({ world, person }, { place, job: id }) => {
  const job = world.work.job(id);
  claimJob(world, person, id, HANDS, undefined, 1, NONE);
  const pace = paceOf(world, person, world.catalog.trades.get(tradeOfLabour(world, job)));
  const length = Math.min(world.catalog.tuning.work_step_minutes, Math.ceil(labourReady(world, job) / pace));
  const pose =
    job.kind === "craft"
      ? recipeOf(world, job)?.pose
      : world.buildings.stage(place) === Stage.clearing
        ? "chop"
        : undefined;
  return [goTo(place), doingAs(world.catalog, pose ?? "hammer", minutes(length), "labour")];
};

export function offerStint(situation: Situation<World>, options: Options, job: Job): Option | undefined {
  const { world, person } = situation;
  const ready = labourReady(world, job);
  if (ready === 0) return undefined;
  const { crew, workers } = world.buildings.kind(job.building);
  const others = world.claims.promised(job.id, HANDS, person);
  const trade = world.catalog.trades.get(tradeOfLabour(world, job));
  if (
    others >= (job.kind === "craft" ? workers : crew) ||
    ready <= others * world.catalog.tuning.work_step_minutes ||
    !mayPly(world, person, trade)
  )
    return undefined;
  const recipe = job.kind === "craft" ? recipeOf(world, job) : undefined;
  const option = options
    .add(isResuming(situation, job) ? "work.resume" : motiveOf(world, job), lendAHand)
    .worth(authorityOf(situation, job), appealOf(situation, job, trade, job.building))
    .at(job.building)
    .forJob(job.id, HANDS);
  return recipe ? option.fetching(world.catalog.ingredients[recipe.index].outputs[0].ware.goods[0], 0, NONE) : option;
}

export const labour: Task<World> = (world, person, { job: id }) => {
  const job = world.work.findJob(id);
  if (!job || world.claims.jobOf(person) !== id) return false;
  const trade = world.catalog.trades.get(tradeOfLabour(world, job));
  const { work_step_minutes } = world.catalog.tuning;
  const done = Math.min(labourReady(world, job), Math.ceil(work_step_minutes * paceOf(world, person, trade)));
  if (done === 0) return false;
  credit(world, person, job, trade, Math.min(done, work_step_minutes));
  if (job.kind === "craft" && !world.people.isAlive(job.regular)) world.work.amend(job, { regular: person });
  laboured.run(world, person, job, done);
  if (world.work.findJob(id)) reviewJob(world, job, labourReady(world, job) === 0);
  return true;
};
