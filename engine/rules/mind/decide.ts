// One decision: gather every option, score them, and take the best that can be done.
import type { Need } from "../../catalog/catalog.ts";
import { AUTHORITIES } from "../../catalog/schemas/people.ts";
import { NONE, type PersonId, type PlaceId } from "../../core/ids.ts";
import { OPTIONS_KEPT, type WeighedOption } from "../../world/minds/minds.ts";
import { canReach } from "../travel/walking.ts";
import type { Action, LivingWorld, Option, Situation } from "./action.ts";
import { Band, pressureOf, rankOf, type Pressure } from "./pressure.ts";
import { partOfDay } from "./routine.ts";

/** How much of another need's pull toward the same place is added to an option. */
const SHARED_PULL = 0.4;

interface Candidate {
  readonly action: Action;
  readonly option: Option;
  readonly place: PlaceId;
  readonly pressure: Pressure | undefined;
  readonly rank: number;
  readonly appeal: number;
  score: number;
  secondNeed: Need | undefined;
}

/** Gives someone who is standing still a new plan. It does not start it. */
export function decide(world: LivingWorld, person: PersonId): void {
  world.effort.decisions++;
  const candidates = gather(situationOf(world, person));
  for (const candidate of candidates) weigh(candidate, candidates);
  sortByScore(candidates);

  for (let best = 0; best < candidates.length; best++) {
    const { action, option, place, rank } = candidates[best];
    const isAtHand = place === NONE || place === world.whereabouts.place(person);
    const steps = (isAtHand || canReach(world, person, world.places.door(place))) && option.plan();
    if (!steps) continue;
    const { motive, job = NONE, good } = option;
    const plan = { action: action.id, motive, authority: rank, place, job, good: good?.id, steps, step: 0 };
    const weighed = candidates.slice(best, best + OPTIONS_KEPT).map((candidate) => asKept(world, candidate));
    world.minds.decide(person, world.agenda.tick, plan, weighed);
    world.signals.emit({ type: "planned", person });
    return;
  }
  throw new Error(`Person ${person} has no option at all. One action must always offer one.`);
}

function situationOf(world: LivingWorld, person: PersonId): Situation {
  const { home, settlement } = world.households.get(world.people.household(person));
  const { part, ticksLeft } = partOfDay(world, person);
  const here = world.whereabouts.position(person, world.agenda.tick);
  const { food, warmth, escape, sleep, wandering, company } = world.catalog.servedBy;
  const pressures = {
    food: pressureOf(world, person, food),
    warmth: pressureOf(world, person, warmth),
    escape: pressureOf(world, person, escape),
    sleep: pressureOf(world, person, sleep),
    wandering: pressureOf(world, person, wandering),
    company: pressureOf(world, person, company),
  };
  return {
    world,
    person,
    settlement,
    here,
    pressures,
    home,
    neighbourhood: world.neighbourhoods.around(home),
    part,
    ticksLeftInPart: ticksLeft,
  };
}

function gather(situation: Situation): Candidate[] {
  const candidates: Candidate[] = [];
  let action: Action;
  const offer = (option: Option) => {
    const { place = NONE, pressure, appeal, authority } = option;
    candidates.push({
      action,
      option,
      place,
      pressure,
      rank: rankOf(authority),
      appeal,
      score: 0,
      secondNeed: undefined,
    });
  };
  for (action of situation.world.actions) action.offer(situation, offer);
  return candidates;
}

/** Authority picks the band of the score, and appeal the position within it. Pulls toward one place add up. */
function weigh(candidate: Candidate, all: readonly Candidate[]): void {
  let appeal = candidate.appeal;
  let strongest = 0;
  for (const { place, pressure, appeal: pull } of all) {
    if (place === NONE || place !== candidate.place || !pressure || pressure.band < Band.elevated) continue;
    if (pressure.need === candidate.pressure?.need) continue;
    appeal += pull * SHARED_PULL;
    if (pull > strongest) {
      strongest = pull;
      candidate.secondNeed = pressure.need;
    }
  }
  candidate.score = (candidate.rank + Math.min(appeal, 0.999)) / AUTHORITIES.length;
}

/** By insertion: the list is short, and ties keep the order in which they were offered. */
function sortByScore(candidates: Candidate[]): void {
  for (let next = 1; next < candidates.length; next++) {
    const candidate = candidates[next];
    let position = next;
    for (; position > 0 && candidates[position - 1].score < candidate.score; position--) {
      candidates[position] = candidates[position - 1];
    }
    candidates[position] = candidate;
  }
}

function asKept(world: LivingWorld, { option, place, score, pressure, secondNeed }: Candidate): WeighedOption {
  const motive = world.catalog.motives.get(option.motive);
  return { motive, place, score, need: pressure?.need, band: pressure?.band ?? Band.nominal, secondNeed };
}
