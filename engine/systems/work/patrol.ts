// The night round. Whoever walks it notices a fire while it is still small.
import { type BuildingId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { HANDS } from "../../kernel/goods/claims.ts";
import type { Options, Planner, Situation, Task } from "../../kernel/mind/action.ts";
import type { Option } from "../../kernel/mind/option.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { doing, goTo } from "../../kernel/people/plan.ts";
import { claimJob } from "./claiming.ts";
import { credit } from "./effort.ts";
import { appealOf, authorityOf } from "./market.ts";
import { mayPly } from "./permission.ts";
import { reviewJob } from "./review.ts";
import { payCost, storeToPay } from "./suppliers.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

const ROUNDS = purpose("rounds");
const MOTIVE = "patrol.round";

export function isOnPatrol(world: World, person: PersonId): boolean {
  return world.minds.plan(person)?.motive === MOTIVE;
}

const walkTheRound: Planner<World, BuildingId> = ({ world, person, settlement }, { place, job }) => {
  claimJob(world, person, job, HANDS, undefined, 1, NONE);
  const luck = rollsOf(world, person, ROUNDS);
  const { patrol } = world.catalog.tuning.work;
  const pause = minutes((world.buildings.kind(place).patrol?.minutes ?? 0) / (patrol.stops + 1));
  const stops = Array.from({ length: patrol.stops }, () => [
    goTo(luck.pick(world.buildings.standingIn(settlement))),
    doing("gaze", pause),
  ]);
  return [...stops.flat(), goTo(place), doing("gaze", pause, "end_round")];
};

export function offerPatrol(situation: Situation<World>, options: Options, job: Job): Option | undefined {
  const { world, person } = situation;
  const trade = tradeFor(world.catalog, "watching");
  const { patrol } = world.buildings.kind(job.building);
  const isFree = world.claims.promised(job.id, HANDS, person) === 0 && mayPly(world, person, trade);
  if (!patrol || !isFree || storeToPay(world, job.building, patrol.costs) === undefined) return undefined;
  return options
    .add(MOTIVE, walkTheRound)
    .worth(authorityOf(situation, job), appealOf(situation, job, trade, job.building))
    .at(job.building)
    .forJob(job.id, HANDS);
}

/** It counts only if its cost can be paid. */
export const endRound: Task<World> = (world, person, { place, job: id }) => {
  if (!world.buildings.has(place)) return false;
  const job = world.work.findJob(id);
  const { patrol } = world.buildings.kind(place);
  world.claims.release(person);
  if (!job || !patrol) return false;
  if (payCost(world, place, patrol.costs))
    credit(world, person, job, tradeFor(world.catalog, "watching"), patrol.minutes);
  reviewJob(world, job);
  return true;
};
