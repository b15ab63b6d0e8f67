// An illness or a wound that turns grave: the warning, and the crisis at which it kills or lets go.
import type { EventId, PersonId, SettlementId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import type { Ailment } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import type { Figure, Modifier } from "../../kernel/modifiers/figure.ts";
import type { Case } from "../../kernel/people/ailments.ts";
import { drainOf } from "../../kernel/people/health.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { type Care, careAtTheCrisis, careBeforeTheTurn, careHad, careInProspect, hasHealersHouse } from "./care.ts";
import { crisisRisk, graveChance } from "./figures.ts";
import type { World } from "./world.ts";

const TURNING = purpose("turning grave");
const CRISIS = purpose("crisis");

/** Their age, a cold house and an empty belly. */
export function byWeakness(world: World, person: PersonId, found: Modifier[]): void {
  const { in_cold_house, when_starving } = world.catalog.tuning.health.crises;
  const stage = world.people.stage(person);
  const cold = !world.wayfarers.has(person) && world.forewarnings.find(person, "cold_house");
  if (stage.frailty !== 1) found.push({ id: "age", factor: Math.sqrt(stage.frailty), about: stage });
  if (cold) found.push({ id: "cold_house", factor: in_cold_house, event: cold.event });
  if (bandFor(world, person, "food") === Band.critical) found.push({ id: "starving", factor: when_starving });
}

export function byHealersHouse(world: World, settlement: SettlementId, found: Modifier[]): void {
  if (hasHealersHouse(world, settlement))
    found.push({ id: "healers_house", factor: world.catalog.tuning.health.crises.with_healers_house });
}

/** The figure's modifiers, with these in place of the care that they have had. */
function withCare(world: World, figure: Figure<"person">, person: PersonId, care: Modifier[]): Modifier[] {
  return [...figure.modifiersOn(world, person).filter(({ id }) => !id.startsWith("care.")), ...care];
}

/** A wound is as dangerous as it is deep. `harm` is a share of full health, and counts only for one. */
export function chanceOfTurning(world: World, person: PersonId, ailment: Ailment, harm: number, care: Care): number {
  const depth = ailment.is_wound ? harm / world.catalog.tuning.health.crises.usual_harm : 1;
  const modifiers = withCare(world, graveChance, person, careBeforeTheTurn(world, care));
  return Math.min(1, ailment.turns_grave * depth * graveChance.productOf(modifiers));
}

export function crisisModifiers(world: World, person: PersonId, care: Care): Modifier[] {
  return withCare(world, crisisRisk, person, careAtTheCrisis(world, care));
}

export function chanceAtCrisis(world: World, person: PersonId, ailment: Ailment, care: Care): number {
  const { worst } = world.catalog.tuning.health.crises;
  return Math.min(worst, ailment.fatality * crisisRisk.productOf(crisisModifiers(world, person, care)));
}

function freshHarm({ injuries }: World, person: PersonId): number {
  const harm = injuries.woundsOf(person).at(-1)?.harm;
  return (harm ?? 0) / 100;
}

/** Whether it takes the last of their health before it is over, at the rate that it drains it just now. */
function isRunningOut(world: World, person: PersonId, illness: Case): boolean {
  const { tick } = world.agenda;
  return (
    drainOf(world, person, illness) * ((illness.endsAt - tick) / TICKS_PER_DAY) >= world.bodies.health(person, tick)
  );
}

/** That what they have will kill them, with this care. */
export function chanceOfDying(world: World, person: PersonId, care = careInProspect(world, person)): number {
  const illness = world.ailments.of(person);
  if (!illness) return 0;
  const ailment = world.catalog.ailments.get(illness.ailment);
  if (illness.crisisAt) return chanceAtCrisis(world, person, ailment, care);
  if (illness.warning && isRunningOut(world, person, illness)) return 1;
  if (!illness.turnsAt) return 0;
  const turning = chanceOfTurning(world, person, ailment, freshHarm(world, person), care);
  return turning * chanceAtCrisis(world, person, ailment, care);
}

function warn(world: World, person: PersonId, illness: Case, text: string, amount?: number): EventId {
  return recordAbout(world, "warning.grave", text, [person], {
    term: `ailments/${illness.ailment}`,
    amount,
    causes: [illness.event, ...eventsBehind(graveChance.modifiersOn(world, person))],
  });
}

export function turnGrave(world: World, person: PersonId): void {
  const illness = world.ailments.of(person);
  if (!illness || illness.crisisAt) return;
  const { tick } = world.agenda;
  const { crisis_after_hours, health_left } = world.catalog.tuning.health.crises;
  const ailment = world.catalog.ailments.get(illness.ailment);
  const percent = Math.round(100 * chanceAtCrisis(world, person, ailment, careInProspect(world, person)));
  const warning = warn(world, person, illness, `peril.grave.${ailment.is_wound ? "wound" : "illness"}`, percent);
  const crisisAt = tick + hours(crisis_after_hours);
  // Crises are met on the hour, so the case must outlast this one by that much.
  world.ailments.set(person, { ...illness, turnsAt: 0, warning, crisisAt, endsAt: crisisAt + hours(2) });
  world.bodies.changeHealth(person, tick, Math.min(0, health_left - world.bodies.health(person, tick)));
  updateBody(world, person);
}

/** An ailment can also kill by wearing someone down, and that is told of too. */
export function warnIfSinking(world: World, person: PersonId): void {
  const illness = world.ailments.of(person);
  const health = world.bodies.health(person, world.agenda.tick);
  const { sinking_below } = world.catalog.tuning.health.crises;
  if (!illness || illness.warning || health === 0 || health >= sinking_below) return;
  if (isRunningOut(world, person, illness))
    world.ailments.set(person, { ...illness, warning: warn(world, person, illness, "peril.sinking") });
}

/** Hourly. Returns whether they have come to a crisis, and lost. */
export function stepCase(world: World, person: PersonId): boolean {
  const illness = world.ailments.of(person);
  if (!illness) return false;
  const { tick } = world.agenda;
  const ailment = world.catalog.ailments.get(illness.ailment);
  if (illness.crisisAt) {
    if (tick < illness.crisisAt) return false;
    world.ailments.set(person, { ...illness, endsAt: tick });
    return rollsOf(world, person, CRISIS).chance(chanceAtCrisis(world, person, ailment, careHad(world, person)));
  }
  if (illness.turnsAt && tick >= illness.turnsAt) {
    world.ailments.set(person, { ...illness, turnsAt: 0 });
    const chance = chanceOfTurning(world, person, ailment, freshHarm(world, person), careHad(world, person));
    if (rollsOf(world, person, TURNING).chance(chance)) turnGrave(world, person);
  }
  warnIfSinking(world, person);
  return false;
}
