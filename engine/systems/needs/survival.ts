// The body's wake-up: a critical need breaks in on a plan, and a full one can kill.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Need } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { fatalNeed, updateBody } from "../../kernel/mind/body.ts";
import { Band, pressureOf, rankOf } from "../../kernel/mind/pressure.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import { needRate } from "../../kernel/modifiers/figures.ts";
import type { Case } from "../../kernel/people/ailments.ts";
import { die } from "../families/death.ts";
import { stepCase } from "../health/crises.ts";
import { crisisRisk } from "../health/figures.ts";
import { recoverIfDue } from "../health/illness.ts";
import { chanceExposure } from "./exposure.ts";
import { flee } from "./hardship.ts";
import { causesOfThirst, healthFailing, isSpared } from "./hooks.ts";
import type { World } from "./world.ts";

export function wakeBody(world: World, person: PersonId): void {
  const fatal = fatalNeed(world, person);
  if (fatal?.fatal) {
    const warning = warnOfFailing(world, person, fatal, fatal.fatal.cause);
    healthFailing.run(world, person);
    if (world.bodies.health(person, world.agenda.tick) === 0) return die(world, person, fatal.fatal.cause, warning);
    if (isFailingFor(world, person, "warmth")) flee(world, person, "cold", warning);
    if (isFailingFor(world, person, "food")) flee(world, person, "starvation", warning);
  }
  const illness = world.ailments.of(person);
  if (illness && world.bodies.health(person, world.agenda.tick) === 0) return dieOf(world, person, illness);
  recoverIfDue(world, person);
  chanceExposure(world, person);
  updateBody(world, person);

  const authority = world.minds.plan(person)?.authority ?? -1;
  const isOverruled = world.catalog.urgentNeeds.some((need) => {
    const pressure = pressureOf(world, person, need);
    return pressure.band === Band.critical && rankOf(pressure.authority) > authority;
  });
  if (isOverruled) thinkAgain(world, person);
}

function dieOf(world: World, person: PersonId, { ailment, event, warning = NONE }: Case): void {
  die(world, person, ailment, event, warning, ...eventsBehind(crisisRisk.modifiersOn(world, person)));
}

/** Hourly. Cases turn grave, and come to their crises. */
export function watchTheSick(world: World, settlement: SettlementId): void {
  for (const person of world.ailments.patients().filter((each) => world.people.settlement(each) === settlement)) {
    const illness = stepCase(world, person) && !isSpared.some(world, settlement) && world.ailments.of(person);
    if (illness) dieOf(world, person, illness);
    else if (world.ailments.of(person)?.endsAt === world.agenda.tick) {
      recoverIfDue(world, person);
      updateBody(world, person);
    }
  }
}

/** They may fail for several things at once, of which only one is told. */
function isFailingFor({ catalog, bodies, agenda }: World, person: PersonId, relief: "food" | "warmth"): boolean {
  return catalog.servedBy[relief].some((need) => need.fatal && bodies.level(person, need, agenda.tick) === 1);
}

/** Told once, however often the body wakes. */
function warnOfFailing(world: World, person: PersonId, need: Need, cause: string): EventId {
  const since = world.agenda.tick - world.catalog.tuning.needs.hardship.cause_within_days * TICKS_PER_DAY;
  const text = `failing.${cause}`;
  const settlement = world.people.settlement(person);
  const told = world.history
    .since(settlement, since)
    .find((event) => event.text === text && event.people[0] === person);
  if (told) return told.id;
  const shortages = Object.entries(world.assessments.of(settlement).shortages);
  const causes =
    need.served_by === "drink"
      ? causesOfThirst.all(world, settlement).flat()
      : shortages.flatMap(([id, { event }]) =>
          (id === world.catalog.wares.food.id) === (need.served_by === "food") ? event : [],
        );
  const coldHouse = need.served_by === "warmth" ? world.forewarnings.eventOf(person, "cold_house") : NONE;
  const quickened = eventsBehind(needRate.modifiersOn(world, person).filter(({ subject }) => subject === need.id));
  return recordAbout(world, "person.failing", text, [person], { causes: [coldHouse, ...causes, ...quickened] });
}
