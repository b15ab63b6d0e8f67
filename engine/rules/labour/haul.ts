// Hauling from a store to a site that lacks materials or a fire that lacks fuel.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type BuildingId, type PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { doing, goTo } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import { available, roomFor, withdraw } from "../common/transfers.ts";
import type { Action, Option, Situation } from "../mind/action.ts";
import { Band, rankOf } from "../mind/pressure.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { lookAt } from "../perception/sight.ts";
import { unload, unloading } from "./deliver.ts";
import { appealOf, authorityOf, claimJob, hasHandsFor, HAULING, jobsAt, shortfallOf, worthOf } from "./job-market.ts";

/** A site can wait, so it never presses as hard as an empty store or a dying fire. */
const SITE_URGENCY = 0.6;

/** The store nearest to the job that can spare some, or NONE. */
export function storeToSupply(world: KnownWorld, job: Job, good: Good, asker: PersonId): BuildingId {
  for (const store of world.neighbourhoods.storesOf(good, job.building)) {
    if (available(world, store, good, asker) > 0) return store;
  }
  return NONE;
}

function optionFor(situation: Situation, job: Job, good: Good, motive: string, urgency: number): Option | undefined {
  const { world, person } = situation;
  const room = roomFor(world, job.building, good);
  const lacking = room && room - world.claims.promised(job.id, good, person);
  const store = lacking > 0 && hasHandsFor(situation, good) ? storeToSupply(world, job, good, person) : NONE;
  if (store === NONE) return undefined;

  const plan = () => {
    claimJob(world, person, job.id, good, Math.min(lacking, good.load, available(world, store, good, person)), store);
    const loading = doing("reach", minutes(world.catalog.tuning.handling_minutes), "load");
    return [goTo(store), loading, goTo(job.building), unloading(world)];
  };
  const appeal = appealOf(situation, worthOf(situation, job, shortfallOf(world, job, good) * urgency), HAULING, store);
  return { motive, authority: authorityOf(job), appeal, place: job.building, job: job.id, good, plan };
}

/** Feeding the fire is a job in working hours, and at any hour it serves whoever is cold. */
function offerFuel(situation: Situation, offer: (option: Option) => void): void {
  const { world, neighbourhood } = situation;
  const pressure = situation.pressures.warmth;
  const onDuty = jobsAt(situation, neighbourhood.hearths);
  const jobs = pressure.band > Band.nominal ? jobsAt({ ...situation, part: "work" }, neighbourhood.hearths) : onDuty;
  for (const job of jobs) {
    const option =
      job.kind === "fuel" && optionFor(situation, job, world.catalog.goods.get(job.good ?? ""), "haul.fuel", 1);
    if (!option) continue;
    if (onDuty.includes(job) && rankOf(option.authority) >= rankOf(pressure.authority)) offer(option);
    else
      offer({ ...option, motive: "haul.fuel.cold", authority: pressure.authority, appeal: pressure.score, pressure });
  }
}

export const haul: Action = {
  id: "haul",

  offer(situation, offer) {
    const { world, settlement } = situation;
    offerFuel(situation, offer);
    for (const job of jobsAt(situation, world.buildings.sitesIn(settlement))) {
      for (const { good } of world.catalog.holdings[world.buildings.kind(job.building).index].materials) {
        const option = optionFor(situation, job, good, "haul.materials", SITE_URGENCY);
        if (option) offer(option);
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
