// What nursing, a healer and medicine do for someone who is ill or hurt.
import { greatestBy } from "../../core/extremes.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { hours } from "../../core/time.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { temperament } from "../../kernel/modifiers/figures.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isAbed } from "../../kernel/people/health.ts";
import { areNeighbours, homeOf } from "../../kernel/people/homes.ts";
import { storeToPay } from "../work/suppliers.ts";
import { isFighting } from "./hooks.ts";
import type { World } from "./world.ts";

export interface Care {
  /** NONE if they have had no nursing. */
  readonly nurse: PersonId;
  readonly isNursed: boolean;
  readonly isDosed: boolean;
}

/** Out in the country or in a fight, nobody nurses or is nursed. */
export function isByTheHearth(world: World, person: PersonId): boolean {
  return !world.wayfarers.has(person) && !isFighting.some(world, person);
}

export function canNurse(world: World, person: PersonId, patient: PersonId): boolean {
  return (
    person !== patient &&
    areNeighbours(world, patient, person) &&
    isGrown(world, person) &&
    !isAbed(world, person) &&
    !world.parties.of(person) &&
    isByTheHearth(world, person)
  );
}

/** Whoever owes them most and is fondest of them, among those who are fit and free. */
export function willingNurse(world: World, patient: PersonId): PersonId {
  const { bonds, ailments } = world;
  const { nursing } = world.catalog.tuning.health;
  const willingness = (person: PersonId) =>
    bonds.regard(person, patient, "duty") +
    (bonds.between(person, patient)?.affinity ?? 0) -
    bonds.regard(person, patient, "resentment") +
    nursing.kindness * temperament.kindness.factorOn(world, person);
  const free = bonds
    .of(patient)
    .map(({ other }) => other)
    .filter((other) => canNurse(world, other, patient) && ailments.patientOf(other) === undefined)
    .filter((other) => willingness(other) > nursing.willing_above);
  return greatestBy(free, willingness) ?? NONE;
}

export function healingSkill({ people, workers, catalog }: World, person: PersonId): number {
  return people.isAlive(person) ? workers.skill(person, tradeFor(catalog, "healing")) : 0;
}

/** The most skilled of those who could nurse them, and have no other patient. */
export function bestHealerFor(world: World, patient: PersonId): PersonId {
  const free = world.people
    .residentsOf(world.people.settlement(patient))
    .filter((person) => canNurse(world, person, patient) && (world.ailments.patientOf(person) ?? patient) === patient);
  return greatestBy(free, (person) => healingSkill(world, person)) ?? NONE;
}

/** What their skill leaves of a danger. */
export function leftByHealer(world: World, healer: PersonId): number {
  const { per_healing_rank, best_healer } = world.catalog.tuning.health.crises;
  return Math.max(best_healer, 1 - per_healing_rank * healingSkill(world, healer));
}

/** The first that can be had from the stores. */
export function remedyFor(world: World, patient: PersonId): Good | undefined {
  const home = homeOf(world, patient);
  return world.catalog.goods.all.find(({ id, heals }) => heals && storeToPay(world, home, id) !== undefined);
}

/** One where medicine is made. */
export function hasHealersHouse({ buildings, catalog }: World, settlement: SettlementId): boolean {
  const makesRemedy = (recipe: string) =>
    Object.keys(catalog.recipes.get(recipe).outputs).some((good) => catalog.goods.get(good).heals);
  return buildings.standingIn(settlement).some((id) => buildings.kind(id).recipes.some(makesRemedy));
}

export function careHad({ ailments }: World, person: PersonId): Care {
  const illness = ailments.of(person);
  return {
    nurse: illness?.tendedBy ?? NONE,
    isNursed: (illness?.tendedUntil ?? 0) > 0,
    isDosed: illness?.isDosed === true,
  };
}

/** What they have had, or would have as the settlement stands. Medicine is given by a nurse. */
export function careInProspect(world: World, person: PersonId, chosen?: PersonId): Care {
  const had = careHad(world, person);
  const nurse = chosen ?? (world.ailments.of(person)?.nurse || had.nurse || willingNurse(world, person));
  return {
    nurse,
    isNursed: had.isNursed || nurse !== NONE,
    isDosed: had.isDosed || (nurse !== NONE && remedyFor(world, person) !== undefined),
  };
}

/** On the chance that a case turns grave. */
export function careBeforeTheTurn({ catalog }: World, { isDosed }: Care): Modifier[] {
  return isDosed ? [{ id: "care.medicine", factor: catalog.tuning.health.crises.turn_with_medicine }] : [];
}

/** On the chance of dying at its crisis. */
export function careAtTheCrisis(world: World, { nurse, isNursed, isDosed }: Care): Modifier[] {
  const { when_nursed, with_medicine } = world.catalog.tuning.health.crises;
  return [
    { id: "care.nursed", factor: isNursed ? when_nursed : 1 },
    { id: "care.healer", factor: leftByHealer(world, nurse) },
    { id: "care.medicine", factor: isDosed ? with_medicine : 1 },
  ].filter(({ factor }) => factor !== 1);
}

/** A spell of nursing that does good for so many hours. A dose, of which `heals` is the strength, shortens the case too. */
export function treat(world: World, patient: PersonId, heals: number, lastsHours: number, nurse?: PersonId): void {
  const { tick } = world.agenda;
  const illness = world.ailments.of(patient);
  world.bodies.changeHealth(patient, tick, heals);
  if (illness)
    world.ailments.set(patient, {
      ...illness,
      // Nothing ends a grave case before its crisis.
      endsAt: illness.endsAt - (illness.crisisAt ? 0 : Math.round(heals * (illness.endsAt - tick))),
      tendedUntil: tick + hours(lastsHours),
      ...(nurse !== undefined && { tendedBy: nurse }),
      ...(heals > 0 && { isDosed: true }),
    });
  world.injuries.setWounds(
    patient,
    world.injuries.woundsOf(patient).map((each) => ({ ...each, isDressed: true, isDosed: each.isDosed || heals > 0 })),
  );
  updateBody(world, patient);
}

/** For someone who is ill in bed, and at home. */
export function setNurse(world: World, patient: PersonId, nurse: PersonId): void {
  const illness = world.ailments.of(patient);
  if (illness && isAbed(world, patient) && isByTheHearth(world, patient))
    world.ailments.set(patient, { ...illness, nurse });
}
