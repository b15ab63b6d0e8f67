// How needs and health change between wake-ups, and when the body next asks for attention.
import type { PersonId } from "../../core/ids.ts";
import type { Need } from "../content/kinds.ts";
import type { Relief } from "../content/people-schema.ts";
import { isToil, type Pose } from "../content/terms.ts";
import { serviceByQuality } from "../goods/quality.ts";
import type { Modifier } from "../modifiers/figure.ts";
import { needRate } from "../modifiers/figures.ts";
import { drainOf } from "../people/health.ts";
import { temperatureAround } from "../perception/temperature.ts";
import type { World } from "./world.ts";

function rateOf({ per_day, temperature: limits }: Need, pose: Pose, temperature: number): number {
  const severity = limits ? (temperature - limits.from) / (limits.worst - limits.from) : 0;
  if (limits && severity > 0) return limits.per_day * Math.min(1, severity);
  if (pose === "sleep") return per_day.asleep ?? per_day.awake;
  if (pose === "sit" || pose === "eat") return per_day.sitting ?? per_day.awake;
  return isToil(pose) ? (per_day.working ?? per_day.awake) : per_day.awake;
}

function scaled(rate: number, need: Need, modifiers: readonly Modifier[]): number {
  return rate > 0 ? rate * needRate.productOf(modifiers, need.id) : rate;
}

/** Sets each need's rate for a step that is beginning. Steps are short out of doors, so the weather is felt in time. */
export function feelSurroundings(world: World, person: PersonId, pose: Pose): void {
  const { catalog, agenda } = world;
  const around = temperatureAround(world, person);
  const warmth = world.workers.wearing(person, "coat", agenda.tick)?.equips?.warmth ?? 0;
  let coat = warmth && warmth * serviceByQuality(catalog, world.workers.gearQuality(person, "coat"));
  for (const { good, quality } of world.workers.accessoriesOf(person, agenda.tick))
    coat += (catalog.goods.get(good).equips?.warmth ?? 0) * serviceByQuality(catalog, quality);
  const temperature = Math.max(around, Math.min(around + coat, catalog.tuning.warm_room));
  const modifiers = needRate.modifiersOn(world, person);
  const { standing, appetite } = world.people.stage(person);
  let hasChanged = false;
  for (const need of catalog.changingNeeds) {
    const usual = rateOf(need, pose, temperature) * (need.served_by === "food" ? appetite : 1);
    const rate = standing === "infant" ? 0 : scaled(usual, need, modifiers);
    if (world.bodies.setRate(person, need, agenda.tick, rate) && catalog.urgentNeeds.includes(need)) hasChanged = true;
  }
  if (hasChanged) updateBody(world, person);
}

/** The rates of the needs that rise alike whatever someone does. */
export function setSteadyNeeds(world: World, person: PersonId): void {
  const { catalog } = world;
  const { standing } = world.people.stage(person);
  const modifiers = needRate.modifiersOn(world, person);
  for (const need of catalog.needs.all.filter((each) => !catalog.changingNeeds.includes(each))) {
    const isSpared = standing === "infant" || (standing === "child" && need.served_by === "work");
    world.bodies.setRate(person, need, world.agenda.tick, isSpared ? 0 : scaled(need.per_day.awake, need, modifiers));
  }
}

export function setNeed(world: World, person: PersonId, need: Need, level: number): void {
  world.bodies.setLevel(person, need, world.agenda.tick, level);
  if (world.catalog.urgentNeeds.includes(need)) updateBody(world, person);
}

export function relieve(world: World, person: PersonId, need: Need, amount: number): void {
  setNeed(world, person, need, world.bodies.level(person, need, world.agenda.tick) - amount);
}

export function relieveAll(world: World, person: PersonId, relief: Relief, amount: number): void {
  for (const need of world.catalog.servedBy[relief]) relieve(world, person, need, amount);
}

/** The need that is full and draining their health, if one is. */
export function fatalNeed(world: World, person: PersonId): Need | undefined {
  for (const need of world.catalog.urgentNeeds) {
    if (need.fatal && world.bodies.level(person, need, world.agenda.tick) === 1) return need;
  }
  return undefined;
}

/** Sets health draining or healing, and wakes the body when a need turns critical or full, or health runs out. */
export function updateBody(world: World, person: PersonId): void {
  const { bodies, catalog } = world;
  const { tick } = world.agenda;
  const fatal = fatalNeed(world, person)?.fatal;
  const illness = world.ailments.of(person);
  const mending = illness ? -drainOf(world, person, illness) : catalog.tuning.healing_per_day;
  bodies.setHealthRate(person, tick, fatal ? -24 / fatal.hours : mending);

  let soonest = bodies.failsAt(person, tick);
  if (illness) soonest = Math.min(soonest, illness.endsAt, illness.tendedUntil > tick ? illness.tendedUntil : Infinity);
  for (const need of catalog.urgentNeeds) {
    const critical = need.bands.critical / bodies.sensitivity(person, need);
    soonest = Math.min(soonest, bodies.risesTo(person, need, tick, critical));
    if (need.fatal) soonest = Math.min(soonest, bodies.risesTo(person, need, tick, 1));
  }
  world.agenda.wakeBy("body", person, soonest);
}

/** So many hours spent as the player has ordered. */
export function strainUnderOrders(world: World, person: PersonId, hours: number): void {
  for (const need of world.catalog.needs.all)
    if (need.per_hour_ordered > 0) relieve(world, person, need, -need.per_hour_ordered * hours);
}
