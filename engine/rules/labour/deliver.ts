// Bringing a load where it is wanted. A load stays its carrier's through any interruption, and is delivered after.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type BuildingId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo, type Step } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { deposit, roomFor } from "../common/transfers.ts";
import { nearness, type Action, type Planner, type Situation, type Task } from "../mind/action.ts";
import { lookAt } from "../perception/sight.ts";
import { cargoOf, claimJob } from "./job-market.ts";

/** A full load comes before any other work. With room to spare, going on gathering comes first. */
const FULL_LOAD_APPEAL = 0.95;
const PART_LOAD_APPEAL = 0.3;

export function unloading(world: World): Step {
  return doing("reach", minutes(world.catalog.tuning.handling_minutes), "unload");
}

/** Into the building where they stand. That fulfils their claim. */
export const unload: Task = (world, person, { good = "" }) => {
  const building = world.whereabouts.place(person);
  deposit(world, person, building, world.catalog.goods.get(good));
  lookAt(world, person, building);
  world.claims.release(person);
  return true;
};

function destinationOf(situation: Situation, good: Good, job: Job | undefined): BuildingId {
  const { world, neighbourhood } = situation;
  if (job && roomFor(world, job.building, good) > 0) return job.building;
  let nearest = NONE;
  for (const store of neighbourhood.storesByGood[good.index]) {
    const isNearer = nearest === NONE || nearness(situation, store) > nearness(situation, nearest);
    if (isNearer && roomFor(world, store, good) > 0) nearest = store;
  }
  return nearest;
}

const bringLoad: Planner = ({ world, person }, { place, job, good, amount }) => {
  if (job !== NONE) claimJob(world, person, job, good, amount, NONE);
  return [goTo(place), unloading(world)];
};

export const deliver: Action = {
  id: "deliver",

  offer(situation, options) {
    const { world, person } = situation;
    const good = cargoOf(world, person);
    if (!good) return;
    const claim = world.claims.of(person);
    const job = claim?.good === good ? world.work.job(claim.job) : undefined;
    const amount = world.goods.held(person, good);
    // A single bite that is not for any job is their own.
    if (!job && good.nourishes && amount === 1) return;
    const place = destinationOf(situation, good, job);
    if (place === NONE) return;

    const isStillGathering = claim && job?.kind === "gather" && amount < claim.amount;
    options
      .add("deliver.load", bringLoad)
      .worth("duty", isStillGathering ? PART_LOAD_APPEAL : FULL_LOAD_APPEAL)
      .at(place)
      .forJob(job?.id ?? NONE)
      .fetching(good, amount, NONE);
  },

  tasks: { unload },
};
