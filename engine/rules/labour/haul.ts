// Hauling from a store to a site that lacks materials or a fire that lacks fuel.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type BuildingId, type PersonId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Step } from "../../world/minds/plan.ts";
import type { Job } from "../../world/work/work.ts";
import { available, roomFor, withdraw } from "../common/transfers.ts";
import type { Action, Option, Situation } from "../mind/action.ts";
import { Band, pressureOf, rankOf } from "../mind/pressure.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { lookAt } from "../perception/sight.ts";
import { unload, unloading } from "./deliver.ts";
import { appealOf, authorityOf, cargoOf, HAULING, shortfallOf, visibleJobs } from "./job-market.ts";

/** A site can wait, so it never presses as hard as an empty store or a dying fire. */
const SITE_URGENCY = 0.6;

export function goodsWantedBy(world: KnownWorld, job: Job): Good[] {
  const ids = job.good === undefined ? Object.keys(world.buildings.kind(job.building).materials) : [job.good];
  return ids.map((id) => world.catalog.goods.get(id));
}

/** The store nearest to the job that can spare some, or NONE. */
export function storeToSupply(world: KnownWorld, job: Job, good: Good, asker: PersonId): BuildingId {
  const stores = world.neighbourhoods.storesOf(good, job.building);
  return stores.find((store) => available(world, store, good, asker) > 0) ?? NONE;
}

function optionFor(situation: Situation, job: Job, good: Good): Option | undefined {
  const { world, person } = situation;
  const lacking = roomFor(world, job.building, good) - world.work.promised(job.id, good.id, person);
  const store = lacking > 0 ? storeToSupply(world, job, good, person) : NONE;
  if (store === NONE) return undefined;

  const place = job.building;
  const plan = (): Step[] => {
    const amount = Math.min(lacking, good.load, available(world, store, good, person));
    world.work.claim(person, { job: job.id, good: good.id, amount, from: store, renewedAt: world.agenda.tick });
    const loading: Step = {
      kind: "do",
      ticks: minutes(world.catalog.tuning.handling_minutes),
      pose: "reach",
      task: "load",
    };
    return [{ kind: "go", place: store }, loading, { kind: "go", place }, unloading(world)];
  };
  const authority = authorityOf(situation, job);
  const isFuel = job.kind === "fuel";
  const appeal = appealOf(situation, job, HAULING, shortfallOf(world, job, good) * (isFuel ? 1 : SITE_URGENCY), store);
  if (!isFuel) return { motive: "haul.materials", authority, appeal, place, job: job.id, good, plan };

  // Feeding the fire also serves whoever is cold, in working hours or out of them.
  const pressure = pressureOf(world, person, world.catalog.servedBy.warmth);
  if (pressure.band > Band.nominal && rankOf(pressure.authority) > rankOf(authority)) {
    return {
      motive: "haul.fuel.cold",
      authority: pressure.authority,
      appeal: pressure.score,
      place,
      pressure,
      job: job.id,
      good,
      plan,
    };
  }
  return { motive: "haul.fuel", authority, appeal, place, job: job.id, good, plan };
}

export const haul: Action = {
  id: "haul",

  offer(situation, offer) {
    const cargo = cargoOf(situation.world, situation.person);
    for (const job of visibleJobs(situation)) {
      if (job.kind === "gather") continue;
      for (const good of goodsWantedBy(situation.world, job)) {
        const option = !cargo || cargo === good || cargo.nourishes ? optionFor(situation, job, good) : undefined;
        if (option) offer(option);
      }
    }
  },

  tasks: {
    load(world, person, plan) {
      const claim = world.work.claimOf(person);
      if (!claim?.good) return false;
      const good = world.catalog.goods.get(claim.good);
      const lacking = claim.amount - world.goods.held(person, good);
      if (lacking > 0) withdraw(world, person, claim.from, good, lacking);
      lookAt(world, person, claim.from);
      const amount = world.goods.held(person, good);
      if (amount === 0) world.work.release(person);
      else world.work.claim(person, { job: plan.job, good: good.id, amount, from: NONE, renewedAt: world.agenda.tick });
      return amount > 0;
    },
    unload,
  },
};
