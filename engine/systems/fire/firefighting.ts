// Fighting a fire. It serves the same need as running from it, for those who have the nerve.
import { clamp, type Point, widened } from "../../core/geometry.ts";
import { type BuildingId, NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { harvest, loadOf, useUp, withdraw } from "../../kernel/goods/transfers.ts";
import { type Action, nearness, type Planner, type Situation } from "../../kernel/mind/action.ts";
import { feltAs } from "../../kernel/mind/feelings.ts";
import { sensitivityFor } from "../../kernel/mind/pressure.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { doing, goTo, goToTile, type Step } from "../../kernel/people/plan.ts";
import { SCORCHING_TILES, temperatureAt, TOO_HOT, UNBEARABLE } from "../../kernel/perception/temperature.ts";
import { canReach } from "../../kernel/travel/walking.ts";
import { boxOf } from "../construction/siting.ts";
import { claimJob } from "../work/claiming.ts";
import { credit } from "../work/effort.ts";
import { nearestSupply } from "../work/suppliers.ts";
import { dampen } from "./blaze.ts";
import type { World } from "./world.ts";

const FIGHTERS_NAMED = 4;
/** The one thing that the job wants brought. */
const WATER_PART = 1;
/** Nobody stands where the fire could become unbearable before they had thrown their water. */
const MARGIN_OF_HEAT = 15;

export function hasTheNerve(world: World, person: PersonId): boolean {
  const tolerance = world.orders.of(world.people.settlement(person)).riskTolerance / 100;
  const { fighting } = world.catalog.tuning.fire;
  return (
    isGrown(world, person) &&
    !isAbed(world, person) &&
    sensitivityFor(world, person, "escape") + feltAs(world, person, "fear") * fighting.nerve_lost_to_fear <=
      fighting.nerve_at_no_risk + (fighting.nerve_at_full_risk - fighting.nerve_at_no_risk) * tolerance
  );
}

/** Just outside the worst of the heat, on the side that they come from. */
function standingPlace(
  { world, person, settlement }: Situation<World>,
  building: BuildingId,
  from: Point,
): Point | undefined {
  const { left, top, right, bottom } = widened(boxOf(world, building), SCORCHING_TILES + 1);
  const [x, y] = [clamp(from.x + (person % 3) - 1, left, right), clamp(from.y + (person % 3) - 1, top, bottom)];
  const away = (tile: Point) => Math.abs(tile.x - from.x) + Math.abs(tile.y - from.y);
  return [
    { x, y: top },
    { x, y: bottom },
    { x: left, y },
    { x: right, y },
  ]
    .sort((first, second) => away(first) - away(second))
    .find(
      (tile) =>
        canReach(world, person, tile) &&
        !world.terrain.isScorching(tile.x, tile.y) &&
        temperatureAt(world, settlement, tile) < UNBEARABLE - MARGIN_OF_HEAT,
    );
}

/** The nearest well or bank that is not itself too hot to stand at, or NONE. */
function waterFor(situation: Situation<World>, water: Good): PlaceId {
  const { world, person, settlement, here } = situation;
  const ware = world.catalog.wares.of(water);
  const well = nearestSupply(world, settlement, here, { ware, use: "essential", fewest: 1 }, person)?.building;
  const banks = world.directories
    .of(settlement)
    .sourcesOf(ware)
    .filter((id) => world.sources.stock(id, world.agenda.tick) > 0);
  const isUsable = (place: PlaceId) =>
    canReach(world, person, world.places.door(place)) &&
    temperatureAt(world, settlement, world.places.door(place)) <= TOO_HOT;
  return (
    [...(well === undefined ? [] : [well]), ...banks]
      .sort((first, second) => nearness(situation, second) - nearness(situation, first))
      .find(isUsable) ?? NONE
  );
}

const fetchAndThrow: Planner<World> = (situation, { job, good, from }) => {
  const { world, person, here } = situation;
  const tile = standingPlace(situation, world.work.job(job).building, from === NONE ? here : world.places.door(from));
  if (!tile || !good) return undefined;
  claimJob(world, person, job, WATER_PART, good, loadOf(world, good), from);
  const filling: Step[] = from === NONE ? [] : [goTo(from), doing("reach", minutes(1), "fill")];
  return [...filling, goToTile(tile), doing("chop", minutes(1), "throw", { motive: "fire.throw" })];
};

export const fightFire: Action<World> = {
  id: "fight_fire",
  bravesHeat: true,

  hindrance({ world, person, settlement }) {
    if (world.fires.in(settlement).length === 0) return "calm";
    return hasTheNerve(world, person) ? undefined : "nerve";
  },

  offer(situation, options) {
    const { world, person, settlement, here } = situation;
    const burning = world.fires.in(settlement);
    if (burning.length === 0 || !hasTheNerve(world, person) || temperatureAt(world, settlement, here) >= UNBEARABLE)
      return;
    const water = world.catalog.water;
    if (!water) return;
    const isCarrying = world.goods.held(person, water) > 0;
    const from = isCarrying ? NONE : waterFor(situation, water);
    const { fighting } = world.catalog.tuning.fire;
    for (const building of isCarrying || from !== NONE ? burning : []) {
      const job = world.work.jobAt(building, "douse");
      if (
        !job ||
        job.isStalled ||
        (world.claims.workers(job.id).length >= job.hands && world.claims.jobOf(person) !== job.id)
      )
        continue;
      const option = options
        .add("fire.fight", fetchAndThrow)
        .worth("danger", fighting.appeal + (1 - fighting.appeal) * nearness(situation, building));
      option.at(building).forJob(job.id, WATER_PART).fetching(water, 1, from).serving(situation.pressures.escape);
    }
  },

  tasks: {
    fill(world, person) {
      const claim = world.claims.of(person);
      if (!claim?.good) return false;
      const amount = world.sources.has(claim.from)
        ? harvest(world, person, claim.from, claim.amount)
        : withdraw(world, person, claim.from, claim.good, claim.amount);
      claimJob(world, person, claim.job, claim.part, claim.good, Math.max(1, amount), NONE);
      return amount > 0;
    },
    throw(world, person, { place, good = "", job }) {
      if (!world.buildings.has(place)) return false;
      const fire = world.fires.at(place);
      const water = world.catalog.goods.get(good);
      if (!fire) return false;
      if (fire.fighters.length < FIGHTERS_NAMED && !fire.fighters.includes(person))
        world.fires.amend(place, { fighters: [...fire.fighters, person] });
      credit(
        world,
        person,
        world.work.findJob(job),
        tradeFor(world.catalog, "watching"),
        world.catalog.tuning.work_step_minutes,
      );
      dampen(world, place, useUp(world, person, water, Infinity, "used") * (water.douses ?? 0));
      return true;
    },
  },
};
