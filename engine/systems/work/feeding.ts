// Feeding an animal. Its caretaker picks up the whole ration or none of it, and carries it over.
import { NONE } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { createGoods, useUp, withdraw } from "../../kernel/goods/transfers.ts";
import type { Options, Planner, Situation, Task } from "../../kernel/mind/action.ts";
import type { Option } from "../../kernel/mind/option.ts";
import { doing, doingAs, goTo } from "../../kernel/people/plan.ts";
import { claimJob } from "./claiming.ts";
import { credit } from "./effort.ts";
import { bestKnownSource, placeToSearch } from "./finding.ts";
import { appealOf, authorityOf } from "./market.ts";
import { mayPly } from "./permission.ts";
import { reviewJob } from "./review.ts";
import { nearestSupply } from "./suppliers.ts";
import { gatherAt, hasHandsFor } from "./supply.ts";
import { wantsOf } from "./wants.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

const fetchAndFeed: Planner<World> = ({ world, person }, { place, job, part, good, amount, from }) => {
  claimJob(world, person, job, part, good, amount, from);
  const feeding = [goTo(place), doing("pick", minutes(world.catalog.tuning.work.animals.feeding_minutes), "feed")];
  if (from === NONE) return feeding;
  const kind = world.sources.has(from) ? world.sources.kind(from) : undefined;
  return [
    goTo(from),
    doingAs(
      world.catalog,
      kind?.pose ?? "reach",
      minutes(kind ? amount * kind.minutes_per_unit : world.catalog.tuning.handling_minutes),
      "take_feed",
    ),
    ...feeding,
  ];
};

export function offerFeeding(situation: Situation<World>, options: Options, job: Job): Option | undefined {
  const { world, person, settlement } = situation;
  const trade = tradeFor(world.catalog, "herding");
  const [want] = wantsOf(world, job);
  if (world.claims.promised(job.id, want.part, person) > 0 || !mayPly(world, person, trade)) return undefined;

  // Someone who already carries the ration never goes back to the store.
  const carried = want.ware.goods.find((good) => world.goods.held(person, good) >= want.lacking);
  const supply = carried ? undefined : nearestSupply(world, settlement, world.places.door(job.building), want, person);
  const source =
    carried || supply
      ? NONE
      : bestKnownSource(situation, want.ware, want.lacking, true) || placeToSearch(situation, want.ware, true);
  const good =
    carried ?? supply?.good ?? (source === NONE ? undefined : world.catalog.goods.get(world.sources.kind(source).good));
  if (!good || !hasHandsFor(situation, good)) return undefined;
  return options
    .add("feed.animal", fetchAndFeed)
    .worth(authorityOf(situation, job), appealOf(situation, job, trade, job.building))
    .at(job.building)
    .forJob(job.id, want.part)
    .fetching(good, want.lacking, supply?.building ?? source);
}

export const feedingTasks: Record<string, Task<World>> = {
  take_feed(world, person) {
    const claim = world.claims.of(person);
    if (!claim?.good) return false;
    const missing = claim.amount - world.goods.held(person, claim.good);
    if (world.sources.has(claim.from)) gatherAt(world, person, claim.from, missing);
    else withdraw(world, person, claim.from, claim.good, missing, missing);
    const hasAll = world.goods.held(person, claim.good) >= claim.amount;
    if (hasAll) claimJob(world, person, claim.job, claim.part, claim.good, claim.amount, NONE);
    else world.claims.release(person);
    return hasAll;
  },
  feed(world, person) {
    const claim = world.claims.of(person);
    if (!claim?.good || world.goods.held(person, claim.good) < claim.amount) return false;
    const job = world.work.job(claim.job);
    const animal = world.animals.get(job.subject);
    useUp(world, person, claim.good, claim.amount, "fed");
    world.animals.amend(animal.id, { fedAt: world.agenda.tick });
    for (const [id, amount] of Object.entries(world.catalog.animals.get(animal.species).yields))
      createGoods(world, animal.shelter, world.catalog.goods.get(id), amount, "made");
    const { feeding_minutes } = world.catalog.tuning.work.animals;
    credit(world, person, job, tradeFor(world.catalog, "herding"), 2 * feeding_minutes);
    if (!world.people.isAlive(job.regular)) world.work.amend(job, { regular: person });
    reviewJob(world, job);
    return true;
  },
};
