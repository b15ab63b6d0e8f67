// Gathering for a store that is short: a stint of picking or felling, after which the worker thinks again.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type SourceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { harvest, roomFor } from "../common/transfers.ts";
import { bestKnownSource, placeToSearch } from "../living/finding.ts";
import type { Action, Options, Planner, Situation } from "../mind/action.ts";
import { lookAt } from "../perception/sight.ts";
import {
  appealOf,
  authorityOf,
  claimJob,
  hasHandsFor,
  isResuming,
  looksForWork,
  paceOf,
  shortfallOf,
  worthOf,
  wouldTakeUp,
} from "./job-market.ts";

const SEARCHING_APPEAL = 0.85;
const MOTIVES = {
  bush: { begin: "gather.bush", resume: "gather.bush.resume" },
  grove: { begin: "gather.grove", resume: "gather.grove.resume" },
};

interface Errand {
  readonly job: Job;
  readonly worth: number;
  /** How many units they would promise. */
  readonly amount: number;
}

function unitsPerStint(world: World, source: SourceId): number {
  return Math.max(1, Math.round(world.catalog.tuning.work_step_minutes / world.sources.kind(source).minutes_per_unit));
}

/** Of the stores that want this good, the one most worth filling. */
function bestErrand(situation: Situation, good: Good): Errand | undefined {
  const { world, person, neighbourhood } = situation;
  let best: Errand | undefined;
  for (const store of neighbourhood.storesByGood[good.index]) {
    const job = world.work.jobFor(store, good.id);
    if (!job || !wouldTakeUp(situation, job)) continue;
    const worth = worthOf(situation, job, shortfallOf(world, job, good));
    if (best && worth <= best.worth) continue;
    const amount = Math.min(
      good.load,
      roomFor(world, job.building, good) - world.claims.promised(job.id, good, person),
    );
    if (amount > world.goods.held(person, good)) best = { job, worth, amount };
  }
  return best;
}

/** They stay with the source that they have claimed, for as long as they can see that it yields. */
function sourceFor(situation: Situation, good: Good, wanted: number): SourceId {
  const { world, person } = situation;
  const claim = world.claims.of(person);
  const isAtIt =
    claim?.good === good && claim.from === world.whereabouts.place(person) && world.sources.has(claim.from);
  return isAtIt && world.sources.stock(claim.from, world.agenda.tick) > 0
    ? claim.from
    : bestKnownSource(situation, good, wanted);
}

const goAndLook: Planner = ({ world, person }, { place, job, good, amount }) => {
  claimJob(world, person, job, good, amount, place);
  return [goTo(place), doing("gaze", 1)];
};

const workAStint: Planner = ({ world, person }, { place, job, good, amount }) => {
  claimJob(world, person, job, good, amount, place);
  const kind = world.sources.kind(place);
  const units = Math.min(amount - (good ? world.goods.held(person, good) : 0), unitsPerStint(world, place));
  const ticks = minutes((units * kind.minutes_per_unit) / paceOf(world, person, kind.stat));
  return [goTo(place), doing(kind.pose, ticks, "harvest")];
};

function offerErrand(situation: Situation, good: Good, { job, worth, amount }: Errand, options: Options): void {
  const { world, person } = situation;
  const wanted = amount - world.goods.held(person, good);
  const known = sourceFor(situation, good, wanted);
  // With something in hand, nobody goes off searching.
  const place = known === NONE && wanted === amount ? placeToSearch(situation, good) : known;
  if (place === NONE) return;

  const { form, trade } = world.sources.kind(place);
  const option =
    known === NONE
      ? options.add("gather.search", goAndLook)
      : options.add(isResuming(situation, job) ? MOTIVES[form].resume : MOTIVES[form].begin, workAStint);
  const appeal = appealOf(situation, worth, trade, place) * (known === NONE ? SEARCHING_APPEAL : 1);
  option.worth(authorityOf(job), appeal).at(place).forJob(job.id).fetching(good, amount, place);
}

export const gather: Action = {
  id: "gather",

  offer(situation, options) {
    if (!looksForWork(situation)) return;
    for (const good of situation.world.catalog.goods.all) {
      const errand = bestErrand(situation, good);
      if (errand && hasHandsFor(situation, good)) offerErrand(situation, good, errand, options);
    }
  },

  tasks: {
    harvest(world, person, { place }) {
      const claim = world.claims.of(person);
      const lacking = claim?.good ? claim.amount - world.goods.held(person, claim.good) : Infinity;
      harvest(world, person, place, Math.min(lacking, unitsPerStint(world, place)));
      lookAt(world, person, place);
      return true;
    },
  },
};
