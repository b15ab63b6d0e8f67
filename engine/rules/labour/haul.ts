// Hauling from a store to a site that lacks materials or a fire that lacks fuel.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type BuildingId, type PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import { available, roomFor, withdraw } from "../common/transfers.ts";
import type { Action, Options, Planner, Situation } from "../mind/action.ts";
import { Band, rankOf } from "../mind/pressure.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { lookAt } from "../perception/sight.ts";
import { unload, unloading } from "./deliver.ts";
import {
  appealOf,
  authorityOf,
  claimJob,
  hasHandsFor,
  HAULING,
  looksForWork,
  shortfallOf,
  worthOf,
  wouldTakeUp,
} from "./job-market.ts";

/** A site can wait, so it never presses as hard as an empty store or a dying fire. */
const SITE_URGENCY = 0.6;

/** The store nearest to the job that can spare some, or NONE. */
export function storeToSupply(world: KnownWorld, job: Job, good: Good, asker: PersonId): BuildingId {
  for (const store of world.neighbourhoods.storesOf(good, job.building)) {
    if (available(world, store, good, asker) > 0) return store;
  }
  return NONE;
}

const fetchAndCarry: Planner = ({ world, person }, { place, job, good, amount, from }) => {
  claimJob(world, person, job, good, amount, from);
  const loading = doing("reach", minutes(world.catalog.tuning.handling_minutes), "load");
  return [goTo(from), loading, goTo(place), unloading(world)];
};

/** Undefined if there is nothing that they could bring. */
function offerHaul(situation: Situation, options: Options, motive: string, job: Job, good: Good, urgency: number) {
  const { world, person } = situation;
  const room = roomFor(world, job.building, good);
  const lacking = room && room - world.claims.promised(job.id, good, person);
  const store = lacking > 0 && hasHandsFor(situation, good) ? storeToSupply(world, job, good, person) : NONE;
  if (store === NONE) return undefined;

  const worth = worthOf(situation, job, shortfallOf(world, job, good) * urgency);
  return options
    .add(motive, fetchAndCarry)
    .worth(authorityOf(job), appealOf(situation, worth, HAULING, store))
    .at(job.building)
    .forJob(job.id)
    .fetching(good, Math.min(lacking, good.load, available(world, store, good, person)), store);
}

/** Feeding the fire is a job in working hours, and at any hour it serves whoever is cold. */
function offerFuel(situation: Situation, job: Job, options: Options): void {
  const cold = situation.pressures.warmth;
  const fuel = situation.world.catalog.goods.get(job.good ?? "");
  if (wouldTakeUp(situation, job) && rankOf(authorityOf(job)) >= rankOf(cold.authority)) {
    offerHaul(situation, options, "haul.fuel", job, fuel, 1);
  } else if (cold.band > Band.nominal) {
    offerHaul(situation, options, "haul.fuel.cold", job, fuel, 1)?.worth(cold.authority, cold.score).serving(cold);
  }
}

export const haul: Action = {
  id: "haul",

  offer(situation, options) {
    const { world, settlement, neighbourhood } = situation;
    const isLooking = looksForWork(situation);
    if (!isLooking && situation.pressures.warmth.band === Band.nominal) return;
    for (const hearth of neighbourhood.hearths) {
      for (const job of world.work.jobsAt(hearth)) {
        if (job.kind === "fuel") offerFuel(situation, job, options);
      }
    }
    if (!isLooking) return;
    for (const site of world.buildings.sitesIn(settlement)) {
      const job = world.work.jobFor(site, undefined);
      if (!job || !wouldTakeUp(situation, job)) continue;
      for (const { good } of world.catalog.holdings[world.buildings.kind(site).index].materials) {
        offerHaul(situation, options, "haul.materials", job, good, SITE_URGENCY);
      }
    }
  },

  tasks: {
    load(world, person) {
      const claim = world.claims.of(person);
      if (!claim?.good) return false;
      const lacking = claim.amount - world.goods.held(person, claim.good);
      if (lacking > 0) withdraw(world, person, claim.from, claim.good, lacking);
      lookAt(world, person, claim.from);
      const amount = world.goods.held(person, claim.good);
      if (amount === 0) world.claims.release(person);
      else claimJob(world, person, claim.job, claim.good, amount, NONE);
      return amount > 0;
    },
    unload,
  },
};
