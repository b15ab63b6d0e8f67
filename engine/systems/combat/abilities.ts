// What someone brings to a fight or a march. Each list is of what sets them apart from an ordinary person.
import { clamp } from "../../core/geometry.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import type { Weapon } from "../../kernel/content/goods-schema.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { feltAs } from "../../kernel/mind/feelings.ts";
import { levelFor, timidity } from "../../kernel/mind/pressure.ts";
import { type Factors, sumOf, withModifiers } from "../../kernel/modifiers/factors.ts";
import { walkPace } from "../../kernel/modifiers/figures.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { USUAL_PACE } from "../../kernel/people/plan.ts";
import { companyOf } from "../errands/company.ts";
import { aim, killingBlowChance, nerve } from "./figures.ts";
import type { World } from "./world.ts";

export function weaponOf({ workers, agenda, catalog }: World, person: PersonId): Weapon {
  return workers.wearing(person, "weapon", agenda.tick)?.equips?.weapon ?? catalog.tuning.wilds.unarmed;
}

/** The share of a blow that gets through. */
export function throughArmour({ workers, agenda, catalog }: World, person: PersonId): number {
  return workers
    .piecesOf(person, agenda.tick)
    .reduce((left, { good }) => left * (1 - (catalog.goods.get(good).equips?.armour ?? 0)), 1);
}

/** That a blow of this harm, after armour, kills them outright. */
export function chanceOfKillingBlow(world: World, person: PersonId, harm: number, isAlone: boolean): number {
  const { alone, in_company } = world.catalog.tuning.combat.beasts.killing_blow;
  return Math.min(1, harm * (isAlone ? alone : in_company) * killingBlowChance.factorOn(world, person));
}

/** What their strength makes of a weapon's harm. */
export function forceOf(world: World, person: PersonId, { harm, reach }: Weapon): number {
  const { melee_reach, base_force, force_per_strength } = world.catalog.tuning.combat.blows;
  return harm * (reach > melee_reach ? 1 : base_force + force_per_strength * world.people.stat(person, "strength"));
}

export function ticksForBlow(world: World, person: PersonId, { seconds }: Weapon): number {
  const { base_slowness, slowness_from_fatigue } = world.catalog.tuning.combat.blows;
  const slowness =
    base_slowness - world.people.stat(person, "dexterity") / 20 + slowness_from_fatigue * fatigueOf(world, person);
  return Math.round((seconds * slowness * TICKS_PER_MINUTE) / 60);
}

/** That a beast's blow lands on them. */
export function chanceOfBeingHit(world: World, person: PersonId): number {
  const { hit_chance, dodge_per_dexterity } = world.catalog.tuning.combat.beasts;
  return hit_chance - dodge_per_dexterity * (world.people.stat(person, "dexterity") - 5);
}

export function fatigueOf(world: World, person: PersonId): number {
  return levelFor(world, person, "sitting");
}

function huntingSkill({ workers, catalog }: World, person: PersonId): number {
  return workers.skill(person, tradeFor(catalog, "hunting"));
}

/** From 0 to 1: how well they get on, and how well the first of them leads. Someone alone has none. */
export function cohesionOf(world: World, people: readonly PersonId[]): number {
  if (people.length < 2) return 0;
  const pairs = people.flatMap((first, position) =>
    people.slice(position + 1).map((second) => world.bonds.between(first, second)?.affinity ?? 0),
  );
  const broken = people.filter((person) => world.fights.fighter(person)?.broke).length / people.length;
  return clamp(
    0.3 +
      0.05 * world.people.stat(people[0], "charisma") +
      (0.5 * pairs.reduce((sum, each) => sum + each, 0)) / pairs.length -
      0.5 * broken,
    0,
    1,
  );
}

export function nerveFactors(world: World, person: PersonId, company = companyOf(world, person)): Factors {
  const { courage } = world.catalog.tuning.combat;
  const own: Factors = [
    ["temper", -courage.timidity * timidity(world, person)],
    ["fear", -courage.fear * feltAs(world, person, "fear")],
    ["skill", courage.per_skill * huntingSkill(world, person)],
    ["weapon", world.workers.wearing(person, "weapon", world.agenda.tick) ? courage.armed : 0],
    ["company", courage.company * cohesionOf(world, company)],
    ["youth", isGrown(world, person) ? 0 : -courage.youth],
  ];
  return withModifiers(courage.ordinary, own, nerve.modifiersOn(world, person));
}

export function nerveOf(world: World, person: PersonId, company?: PersonId[]): number {
  return clamp(world.catalog.tuning.combat.courage.ordinary + sumOf(nerveFactors(world, person, company)), 0.05, 1);
}

export function aimFactors(world: World, person: PersonId): Factors {
  const tuning = world.catalog.tuning.combat.aim;
  const own: Factors = [
    ["dexterity", tuning.per_dexterity * (world.people.stat(person, "dexterity") - 5)],
    ["skill", tuning.per_skill * huntingSkill(world, person)],
    ["fatigue", -tuning.fatigue * fatigueOf(world, person)],
    ["fear", -tuning.fear * feltAs(world, person, "fear")],
  ];
  return withModifiers(tuning.ordinary, own, aim.modifiersOn(world, person));
}

/** The chance that a blow lands. */
export function aimOf(world: World, person: PersonId): number {
  return clamp(world.catalog.tuning.combat.aim.ordinary + sumOf(aimFactors(world, person)), 0.1, 0.95);
}

function ownPaceFactors(world: World, person: PersonId): Factors {
  return [
    ["endurance", 0.035 * (world.people.stat(person, "endurance") - 5)],
    ["age", 0.5 * (world.people.stage(person).pace - 1)],
    ["fatigue", -0.2 * fatigueOf(world, person)],
    ["burden", world.whereabouts.burden(person) === NONE ? 0 : 0.03 * world.people.stat(person, "strength") - 0.5],
  ];
}

export function paceFactors(world: World, person: PersonId): Factors {
  return withModifiers(1, ownPaceFactors(world, person), walkPace.modifiersOn(world, person));
}

/** In hundredths of the usual, as a step takes it. */
export function paceOnFoot(world: World, person: PersonId, hurry = 1): number {
  const own = Math.max(0.25, 1 + sumOf(ownPaceFactors(world, person)));
  return Math.round(USUAL_PACE * hurry * own * walkPace.factorOn(world, person));
}

export const RUNNING = 1.6;
