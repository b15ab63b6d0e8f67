// A hard pregnancy, and the danger in which its birth may leave the mother.
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Ailment } from "../../kernel/content/kinds.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { bestHealerFor, careInProspect, leftByHealer } from "../health/care.ts";
import { chanceAtCrisis, turnGrave } from "../health/crises.ts";
import { afflict } from "../health/illness.ts";
import { childbedChance, hardPregnancyChance } from "./figures.ts";
import type { World } from "./world.ts";

const CARRYING = purpose("carrying");
const LABOUR = purpose("labour");

function childbedAilment({ catalog }: World): Ailment | undefined {
  return catalog.ailments.all.find(({ is_childbed }) => is_childbed);
}

/** The best healer who is free attends a birth. */
export function byMidwife(world: World, mother: PersonId, found: Modifier[]): void {
  const factor = leftByHealer(world, bestHealerFor(world, mother));
  if (factor !== 1) found.push({ id: "midwife", factor });
}

function chanceOfChildbed(world: World, mother: PersonId): number {
  return Math.min(
    1,
    world.catalog.tuning.families.births.hard_birth_goes_badly * childbedChance.factorOn(world, mother),
  );
}

/** For someone whose pregnancy is hard. */
export function chanceOfDyingInChildbed(world: World, mother: PersonId): number {
  const ailment = childbedAilment(world);
  return ailment
    ? chanceOfChildbed(world, mother) * chanceAtCrisis(world, mother, ailment, careInProspect(world, mother))
    : 0;
}

/** Daily. The roll belongs to the pregnancy, so asking again gives it no second chance. */
export function chanceHardPregnancy(world: World, mother: PersonId): void {
  const pregnancy = world.kin.pregnancy(mother);
  if (!pregnancy || world.forewarnings.find(mother, "pregnancy") || !childbedAilment(world)) return;
  const { hard_pregnancy, hardness_shows_days } = world.catalog.tuning.families.births;
  const days = (pregnancy.dueAt - world.agenda.tick) / TICKS_PER_DAY;
  if (days > hardness_shows_days || days < 1) return;
  const chance = hard_pregnancy * hardPregnancyChance.factorOn(world, mother);
  if (!streamFor(world.seed, CARRYING, pregnancy.event).chance(chance)) return;
  const event = recordAbout(world, "warning.pregnancy", "peril.pregnancy", [mother], {
    amount: Math.round(100 * chanceOfDyingInChildbed(world, mother)),
    causes: [pregnancy.event],
  });
  world.forewarnings.put(mother, "pregnancy", event, world.agenda.tick);
}

/** Only a pregnancy that was seen to be hard ends badly. */
export function chanceChildbed(world: World, mother: PersonId, birth: EventId): void {
  const warning = world.forewarnings.eventOf(mother, "pregnancy");
  const ailment = childbedAilment(world);
  world.forewarnings.lift(mother, "pregnancy");
  if (warning === NONE || !ailment || world.ailments.of(mother)?.crisisAt) return;
  if (!rollsOf(world, mother, LABOUR).chance(chanceOfChildbed(world, mother))) return;
  const event = recordAbout(world, "person.ill", `ill.${ailment.id}`, [mother], {
    term: `ailments/${ailment.id}`,
    causes: [warning, birth, ...eventsBehind(childbedChance.modifiersOn(world, mother))],
  });
  afflict(world, mother, ailment, event);
  turnGrave(world, mother);
}
