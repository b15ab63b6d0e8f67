// How fast someone works, and what the work does to them.
import type { Trade } from "../../catalog/catalog.ts";
import { NONE, type PersonId, type SourceId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import type { Job } from "../../world/work/work.ts";
import type { World } from "../../world/world.ts";
import { luckOf } from "../common/luck.ts";
import { record } from "../common/record.ts";
import { watchBody } from "../mind/body.ts";
import { riskAt } from "./permission.ts";

const ACCIDENTS = purpose("accidents");
/** A risk of 1 is one hurt in this many minutes of work: twenty days of six hours. */
const MINUTES_PER_HURT = 7200;
const HURT = 0.45;
const RANKS_TOLD = 3;

/** 1 for an ordinary worker with no skill and no tool. */
export function paceOf(world: World, person: PersonId, trade: Trade): number {
  const { people, workers } = world;
  const { tuning } = world.catalog;
  const { tick } = world.agenda;
  const own =
    (0.75 + people.stat(person, trade.stat) / 20) *
    people.leaning(person, "pace") *
    (1 + tuning.pace_per_skill * workers.skill(person, trade));
  const tool = workers.wearing(person, "tool", tick)?.equips?.pace ?? 1;
  const rations = world.prospects.of(people.settlement(person)).rationing === NONE ? 1 : tuning.rationing.pace;
  const home = world.households.get(people.household(person)).isWanting ? tuning.wanting_pace : 1;
  return own * tool * rations * home * world.sky.at(tick).weather.pace;
}

export function practise(world: World, person: PersonId, trade: Trade, minutes: number): void {
  const tierOf = () => Math.floor(world.workers.skill(person, trade) / RANKS_TOLD);
  const before = tierOf();
  world.workers.practise(person, trade, minutes);
  if (tierOf() === before) return;
  const settlement = world.people.settlement(person);
  record(world, {
    kind: "person.skilled",
    settlement,
    text: `skilled.${tierOf()}`,
    people: [person],
    place: NONE,
    causes: [],
    term: `trades/${trade.id}`,
  });
}

/** Work for the settlement earns wages. Work for one's own household does not. */
export function credit(world: World, person: PersonId, job: Job | undefined, trade: Trade, minutes: number): void {
  practise(world, person, trade, minutes);
  if (job?.household === NONE) world.workers.addUnpaid(person, minutes);
}

/** A hurt never kills by itself. */
export function chanceHurt(world: World, person: PersonId, source: SourceId, minutes: number): void {
  const risk = riskAt(world, source);
  if (risk === 0 || !luckOf(world, person, ACCIDENTS).chance((risk * minutes) / MINUTES_PER_HURT)) return;
  const { tick } = world.agenda;
  world.bodies.changeHealth(person, tick, -HURT * world.bodies.health(person, tick));
  watchBody(world, person);
  const { trade } = world.sources.kind(source);
  const settlement = world.people.settlement(person);
  record(world, {
    kind: "person.hurt",
    settlement,
    text: `hurt.${trade}`,
    people: [person],
    place: source,
    causes: [],
    term: `trades/${trade}`,
  });
}
