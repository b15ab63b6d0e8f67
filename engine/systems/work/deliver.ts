// Bringing a load where it is wanted. A load stays its carrier's through any interruption, and is delivered after.
import { type BuildingId, NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { deposit, roomFor } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Planner, type Situation, type Task } from "../../kernel/mind/action.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { goTo } from "../../kernel/people/plan.ts";
import { claimJob } from "./claiming.ts";
import { credit } from "./effort.ts";
import type { World } from "./world.ts";

/** What is in their hands. A load counts before a bite to eat. */
export function cargoOf({ goods }: World, person: PersonId): Good | undefined {
  return goods.hands.load(person) ?? goods.hands.food(person);
}

/** Into the building where they stand. That fulfils their claim. */
export const unload: Task<World> = (world, person, { good = "", job }) => {
  const building = world.whereabouts.place(person);
  const walked = (world.agenda.tick - world.minds.decidedAt(person)) / TICKS_PER_MINUTE;
  credit(world, person, world.work.findJob(job), tradeFor(world.catalog, "hauling"), walked);
  world.claims.release(person);
  if (world.buildings.has(building)) deposit(world, person, building, world.catalog.goods.get(good));
  return true;
};

/** The nearest store with room, or else anywhere that has asked for it. */
function anywhereFor(situation: Situation<World>, good: Good): BuildingId {
  const { world, settlement, home } = situation;
  const { buildings } = world;
  const stores = world.directories
    .of(settlement)
    .suppliersOf(world.catalog.wares.of(good))
    .filter((id) => buildings.bins(id).ofGood[good.index]?.role === "store");
  const askers = [home, ...world.work.marketOf(settlement).map((job) => job.building)].filter(
    (id) => buildings.bins(id).ofGood[good.index]?.role !== "output",
  );
  for (const candidates of [stores, askers]) {
    let nearest: BuildingId = NONE;
    for (const building of candidates) {
      const isNearer = nearest === NONE || nearness(situation, building) > nearness(situation, nearest);
      if (isNearer && roomFor(world, building, good) > 0 && !world.fires.at(building)) nearest = building;
    }
    if (nearest !== NONE) return nearest;
  }
  return NONE;
}

const bringLoad: Planner<World> = ({ world, person }, { place, job, part, good, amount }) => {
  if (job !== NONE) claimJob(world, person, job, part, good, amount, NONE);
  return [goTo(place), handling(world, "unload")];
};

const setDown: Planner<World> = ({ world }) => [handling(world, "set_down")];

export const deliver: Action<World> = {
  id: "deliver",

  offer(situation, options) {
    const { world, person } = situation;
    const carried = cargoOf(world, person);
    if (!carried) return;
    const claim = world.claims.of(person);
    const isForClaim = claim?.good !== undefined && world.goods.held(person, claim.good) > 0;
    const good = (isForClaim && claim.good) || carried;
    const job = isForClaim ? world.work.job(claim.job) : undefined;
    const amount = world.goods.held(person, good);
    // A single bite that is not for any job is their own. Feed and buckets are brought by their own jobs.
    if (job ? job.kind === "feed" || job.kind === "douse" : good.nourishes && amount === 1) return;

    const isWanted = job !== undefined && roomFor(world, job.building, good) > 0;
    const place = isWanted ? job.building : anywhereFor(situation, good);
    if (place === NONE && good.nourishes) return;
    const isStillGathering = isWanted && claim && world.sources.has(claim.from) && amount < claim.amount;
    const isOrdered = job?.id === world.workers.assignment(person) && situation.part === "work";
    const { appeal } = world.catalog.tuning.work;
    options
      .add(place === NONE ? "deliver.set_down" : "deliver.load", place === NONE ? setDown : bringLoad)
      .worth(isOrdered ? "order" : "duty", isStillGathering ? appeal.part_load : appeal.full_load)
      .at(place)
      .forJob(isWanted ? job.id : NONE, claim?.part ?? 0)
      .fetching(good, amount, NONE);
  },

  tasks: {
    unload,
    set_down(world, person, { good = "" }) {
      const here = world.whereabouts.position(person, world.agenda.tick);
      deposit(world, person, heapNear(world, world.people.settlement(person), here), world.catalog.goods.get(good));
      return true;
    },
  },
};
