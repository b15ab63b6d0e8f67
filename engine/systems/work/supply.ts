// Bringing a job the goods that it wants: hauled from a building that can spare them, or else gathered.
import { NONE, type PersonId, type SourceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { harvest, loadOf, withdraw } from "../../kernel/goods/transfers.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import type { Options, Planner, Situation, Task } from "../../kernel/mind/action.ts";
import { handling } from "../../kernel/mind/handling.ts";
import type { Option } from "../../kernel/mind/option.ts";
import { doingAs, goTo } from "../../kernel/people/plan.ts";
import { lookAtSource } from "../../kernel/perception/sight.ts";
import { claimJob } from "./claiming.ts";
import { credit, paceOf } from "./effort.ts";
import { bestKnownSource, lookClosely, lookInto, placeToSearch } from "./finding.ts";
import { gathered } from "./hooks.ts";
import { appealOf, authorityOf, isResuming } from "./market.ts";
import { banOn, mayPly } from "./permission.ts";
import { nearestSupply } from "./suppliers.ts";
import type { Want } from "./wants.ts";
import type { Job } from "./work.ts";
import type { World } from "./world.ts";

/** Hands hold one kind of load at a time, besides food. */
export function hasHandsFor({ world, person }: Situation<World>, good: Good): boolean {
  const load = world.goods.hands.load(person);
  return !load || load === good;
}

function unitsPerStint(world: World, source: SourceId): number {
  return Math.max(1, Math.round(world.catalog.tuning.work_step_minutes / world.sources.kind(source).minutes_per_unit));
}

const fetchAndCarry: Planner<World> = ({ world, person }, { place, job, part, good, amount, from }) => {
  claimJob(world, person, job, part, good, amount, from);
  return [goTo(from), handling(world, "load"), goTo(place), handling(world, "unload")];
};

const goAndLook: Planner<World, SourceId> = ({ world, person }, { place, job, part, good, amount }) => {
  claimJob(world, person, job, part, good, amount, place);
  return lookInto(world, place);
};

const workAStint: Planner<World, SourceId> = ({ world, person }, { place, job, part, good, amount }) => {
  claimJob(world, person, job, part, good, amount, place);
  const kind = world.sources.kind(place);
  const units = Math.min(amount - (good ? world.goods.held(person, good) : 0), unitsPerStint(world, place));
  const pace = paceOf(world, person, world.catalog.trades.get(kind.trade));
  return [goTo(place), doingAs(world.catalog, kind.pose, minutes((units * kind.minutes_per_unit) / pace), "harvest")];
};

function offerHaul(
  situation: Situation<World>,
  options: Options,
  job: Job,
  want: Want,
  lacking: number,
): Option | undefined {
  const { world, person, settlement } = situation;
  const trade = tradeFor(world.catalog, "hauling");
  const supply =
    mayPly(world, person, trade) &&
    nearestSupply(world, settlement, world.places.door(job.building), want, person, job.building);
  if (!supply || !hasHandsFor(situation, supply.good)) return undefined;
  const { building, good, spare } = supply;
  return options
    .add(job.household === NONE ? `haul.${job.kind}` : "haul.home", fetchAndCarry)
    .worth(authorityOf(situation, job), appealOf(situation, job, trade, building))
    .at(job.building)
    .forJob(job.id, want.part)
    .fetching(good, Math.min(lacking, spare, loadOf(world, good)), building);
}

/** They stay with the source that they have claimed, for as long as they can see that it yields. */
function sourceUnderWay({ world, person }: Situation<World>, job: Job, want: Want): SourceId {
  const source = world.whereabouts.place(person);
  if (!world.sources.has(source)) return NONE;
  const claim = world.claims.of(person);
  const isAtIt = claim?.job === job.id && claim.part === want.part && claim.from === source;
  return isAtIt && world.sources.stock(source, world.agenda.tick) > 0 && !banOn(world, source) ? source : NONE;
}

function offerGathering(
  situation: Situation<World>,
  options: Options,
  job: Job,
  want: Want,
  lacking: number,
  underWay: SourceId,
): Option | undefined {
  const { world, person, settlement } = situation;
  const { catalog } = world;
  if (world.directories.of(settlement).sourcesOf(want.ware).length === 0) return undefined;
  // Half a load is made up with more of the same, or else brought in.
  const inHand = world.claims.jobOf(person) === job.id ? world.claims.of(person)?.good : undefined;
  const isHalfLoaded = inHand !== undefined && world.goods.held(person, inHand) > 0;
  const ware = isHalfLoaded && want.ware.has(inHand) ? catalog.wares.of(inHand) : want.ware;
  const store = job.kind === "stock" ? job.building : undefined;
  const known =
    underWay || bestKnownSource(situation, ware, Math.min(lacking, loadOf(world, ware.goods[0])), true, store);
  const place = known === NONE && !isHalfLoaded ? placeToSearch(situation, ware, true, store) : known;
  if (place === NONE) return undefined;

  const kind = world.sources.kind(place);
  const good = catalog.goods.get(kind.good);
  const trade = catalog.trades.get(kind.trade);
  const amount = Math.min(lacking, loadOf(world, good));
  if (amount <= world.goods.held(person, good) || !hasHandsFor(situation, good) || !mayPly(world, person, trade))
    return undefined;
  const option =
    known === NONE
      ? options.add("gather.search", goAndLook)
      : options.add(isResuming(situation, job) ? "work.resume" : kind.motive, workAStint);
  const appeal = appealOf(situation, job, trade, place) * (known === NONE ? catalog.tuning.work.appeal.searching : 1);
  return option
    .worth(authorityOf(situation, job), appeal)
    .at(place)
    .forJob(job.id, want.part)
    .fetching(good, amount, place);
}

/** Undefined if there is nothing that they could bring. */
export function offerSupply(situation: Situation<World>, options: Options, job: Job, want: Want): Option | undefined {
  const { world, person } = situation;
  const lacking = want.lacking - world.claims.promised(job.id, want.part, person);
  if (lacking <= 0) return undefined;
  const underWay = sourceUnderWay(situation, job, want);
  const haul = underWay === NONE ? offerHaul(situation, options, job, want, lacking) : undefined;
  return haul ?? offerGathering(situation, options, job, want, lacking, underWay);
}

/** One stint at a source, with all that may come of it. */
export function gatherAt(world: World, person: PersonId, source: SourceId, wanted: number): number {
  const kind = world.sources.kind(source);
  const taken = harvest(world, person, source, wanted);
  lookAtSource(world, person, source);
  credit(
    world,
    person,
    world.work.findJob(world.claims.jobOf(person)),
    world.catalog.trades.get(kind.trade),
    taken * kind.minutes_per_unit,
  );
  gathered.run(world, person, source, taken * kind.minutes_per_unit);
  if (taken > 0 && kind.regrows_per_day === 0 && world.sources.stock(source, world.agenda.tick) === 0) {
    recordAbout(world, "source.spent", "source.spent", [person], { place: source, good: kind.good });
  }
  return taken;
}

export const supplyTasks: Record<string, Task<World>> = {
  look: lookClosely,
  harvest(world, person, { place }) {
    const claim = world.claims.of(person);
    if (!claim?.good || !world.sources.has(place)) return false;
    gatherAt(
      world,
      person,
      place,
      Math.min(claim.amount - world.goods.held(person, claim.good), unitsPerStint(world, place)),
    );
    return true;
  },
  load(world, person) {
    const claim = world.claims.of(person);
    if (!claim?.good) return false;
    const lacking = claim.amount - world.goods.held(person, claim.good);
    if (lacking > 0 && world.buildings.has(claim.from)) withdraw(world, person, claim.from, claim.good, lacking);
    const amount = world.goods.held(person, claim.good);
    if (amount === 0) world.claims.release(person);
    else claimJob(world, person, claim.job, claim.part, claim.good, amount, NONE);
    return amount > 0;
  },
};
