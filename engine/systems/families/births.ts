// Expecting a child, and having it.
import { NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { thinkAgain } from "../../kernel/mind/steps.ts";
import { ageOf } from "../../kernel/people/ages.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { chanceChildbed } from "./childbed.ts";
import { birthChance } from "./figures.ts";
import { freshName, makePerson } from "./making.ts";
import type { World } from "./world.ts";

const CONCEIVING = purpose("conceiving");
const BIRTH = purpose("birth");

/** Each child that they have makes another less likely. Nobody plans one in want, or without a home. */
function chanceOfChild(world: World, mother: PersonId): number {
  const { people, kin } = world;
  const { fertile, conception_per_day, years_between_births } = world.catalog.tuning.life;
  const father = kin.partner(mother);
  const age = ageOf(world, mother);
  if (father === NONE || people.isWoman(father) || age < fertile.from || age > fertile.until) return 0;
  const { isLodging, hardship, settlement } = world.households.get(people.household(mother));
  if (isLodging || hardship > 0 || world.assessments.of(settlement).rationing !== NONE) return 0;
  const children = kin.children(mother).filter((child) => people.isAlive(child));
  if (children.some((child) => ageOf(world, child) < years_between_births)) return 0;
  return conception_per_day / (1 + children.length * children.length);
}

export function chanceConception(world: World, mother: PersonId): void {
  if (!world.people.isWoman(mother) || world.kin.pregnancy(mother)) return;
  const luck = rollsOf(world, mother, CONCEIVING);
  if (!luck.chance(chanceOfChild(world, mother) * birthChance.factorOn(world, mother))) return;
  const father = world.kin.partner(mother);
  const dueAt =
    world.agenda.tick + Math.round((world.catalog.tuning.life.pregnancy_days + luck.fraction() - 0.5) * TICKS_PER_DAY);
  const wedding = world.annals.lifeOf(mother).findLast(({ kind }) => kind === "gathering.wedding")?.id ?? NONE;
  world.kin.setPregnancy(mother, {
    dueAt,
    father,
    event: recordAbout(world, "person.expecting", "expecting", [mother, father], { causes: [wedding] }),
  });
  world.agenda.wakeAt("birth", mother, dueAt);
}

/** The wake-up when a child is due. */
export function giveBirth(world: World, mother: PersonId): void {
  const { people, kin } = world;
  const pregnancy = kin.pregnancy(mother);
  if (!pregnancy) return;
  // A baby could not be brought home, so it waits until she is.
  if (world.wayfarers.has(mother)) return world.agenda.wakeAt("birth", mother, world.agenda.tick + hours(2));
  kin.setPregnancy(mother, undefined);
  const luck = rollsOf(world, mother, BIRTH);
  const parents = [mother, pregnancy.father];
  const settlement = people.settlement(mother);
  const isWoman = luck.chance(0.5);
  const isBorne = (given: string) =>
    people.residentsOf(settlement).some((person) => people.name(person).given === given);
  const mourned = parents
    .flatMap((parent) => kin.parents(parent))
    .find((elder) => !people.isAlive(elder) && people.isWoman(elder) === isWoman && !isBorne(people.name(elder).given));
  const { named_for_the_dead } = world.catalog.tuning.families.births;
  const namesake = mourned !== undefined && luck.chance(named_for_the_dead) ? mourned : NONE;
  const given =
    namesake === NONE ? freshName(world, settlement, isWoman ? "women" : "men", luck) : people.name(namesake).given;
  const household = people.household(mother);
  const child = makePerson(world, {
    household,
    birthSeed: luck.bits(),
    age: 0,
    isWoman,
    given,
    profession: people.profession(luck.pick(parents)),
    parents,
  });
  const text = namesake === NONE ? `born.${isWoman ? "daughter" : "son"}` : "born.namesake";
  const birth = recordAbout(world, "person.born", text, [child, ...parents], {
    causes: [pregnancy.event],
    place: world.households.get(household).home,
    subject: namesake,
  });
  thinkAgain(world, child);
  chanceChildbed(world, mother, birth);
}
