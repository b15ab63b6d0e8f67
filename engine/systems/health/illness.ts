// Falling ill or being hurt, passing it on, and getting better.

import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { isBlock } from "../../kernel/content/dwellings.ts";
import type { Ailment } from "../../kernel/content/kinds.ts";
import type { Happening } from "../../kernel/history/event.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";

import { isAbed } from "../../kernel/people/health.ts";
import { homeOf } from "../../kernel/people/homes.ts";
import type { Household } from "../../kernel/people/households.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { livingHouseholds } from "../housing/housing.ts";
import { canNurse, isByTheHearth, willingNurse } from "./care.ts";
import { warnIfSinking } from "./crises.ts";
import { contagionAbroad, contagionAtHome, exposureChance, illnessChance } from "./figures.ts";

import type { WaterDrunk } from "./hooks.ts";
import type { World } from "./world.ts";

const AILING = purpose("ailing");
const CATCHING = purpose("catching");

/** Nobody, until they are home. */
export function findNurse(world: World, patient: PersonId): void {
  const { ailments } = world;
  const illness = ailments.of(patient);
  if (!illness || !isAbed(world, patient)) return;
  if (!isByTheHearth(world, patient)) ailments.set(patient, { ...illness, nurse: NONE });
  else if (!canNurse(world, illness.nurse, patient))
    ailments.set(patient, { ...illness, nurse: willingNurse(world, patient) });
}

export function nurseTheWounded(world: World, { people }: { people: readonly PersonId[] }): void {
  for (const person of people) findNurse(world, person);
}

/** `event` tells of it. It takes the place of what they have, and what was waiting its turn still waits. */
export function afflict(world: World, person: PersonId, ailment: Ailment, event: EventId): void {
  const luck = rollsOf(world, person, AILING);
  const days = ailment.days.least + (ailment.days.most - ailment.days.least) * luck.fraction();
  const endsAt = world.agenda.tick + Math.round(days * TICKS_PER_DAY);
  const { illness, crises } = world.catalog.tuning.health;
  const turnsAt = world.agenda.tick + Math.min(hours(crises.turns_after_hours), Math.round((days * TICKS_PER_DAY) / 2));
  const next = world.ailments.of(person)?.next;
  world.ailments.set(person, {
    ailment: ailment.id,
    severity: luck.between(Math.round(illness.least_severity * 100), Math.round(illness.most_severity * 100)),
    endsAt,
    event,
    nurse: NONE,
    tendedUntil: 0,
    ...(ailment.turns_grave > 0 && { turnsAt }),
    ...(next && { next }),
  });
  findNurse(world, person);
  updateBody(world, person);
  warnIfSinking(world, person);
}

/** Nobody has two at once. One that wants a bed takes the place of one that does not, and any other waits its turn. */
export function sicken(world: World, person: PersonId, ailment: Ailment, event: EventId): void {
  const illness = world.ailments.of(person);
  if (!illness || (ailment.needs_bed && !world.catalog.ailments.get(illness.ailment).needs_bed))
    afflict(world, person, ailment, event);
  else world.ailments.set(person, { ...illness, next: { ailment: ailment.id, event } });
}

function chanceToFallIll(
  world: World,
  person: PersonId,
  ailment: Ailment,
  chance: number,
  how: string,
  from: PersonId = NONE,
  { causes = [], place = NONE }: Partial<Pick<Happening, "causes" | "place">> = {},
): void {
  const { ailments } = world;
  if (chance === 0 || ailments.of(person) || ailments.isImmune(person, ailment.id, world.agenda.tick)) return;
  if (!rollsOf(world, person, CATCHING + ailment.index + from).chance(chance * illnessChance.factorOn(world, person)))
    return;
  const details = {
    causes: [ailments.of(from)?.event ?? NONE, ...causes, ...eventsBehind(illnessChance.modifiersOn(world, person))],
    subject: from,
    place,
    term: `ailments/${ailment.id}`,
  };
  afflict(
    world,
    person,
    ailment,
    recordAbout(
      world,
      ailment.needs_bed ? "person.ill" : "person.unwell",
      `ill.${ailment.id}.${how}`,
      [person],
      details,
    ),
  );
}

/** Between two who have been close, from the first to the second. */
export function chanceContagion(world: World, from: PersonId, to: PersonId, figure = contagionAbroad): void {
  const illness = world.ailments.of(from);
  const ailment = illness && world.catalog.ailments.get(illness.ailment);
  if (!ailment?.contagion) return;
  const caught = world.catalog.ailments.find(ailment.caught_as ?? "") ?? ailment;
  chanceToFallIll(world, to, caught, ailment.contagion * figure.factorOn(world, from), "caught", from);
}

/** For a night in a cold house, or being frozen through. */
export function chanceChill(world: World, person: PersonId, how: string, causes: readonly EventId[]): void {
  for (const ailment of world.catalog.ailments.all.filter(({ from_exposure }) => from_exposure > 0))
    chanceToFallIll(world, person, ailment, ailment.from_exposure * exposureChance.factorOn(world, person), how, NONE, {
      causes,
    });
}

/** A day and a night of the water, the weather and those under one roof. */
export function chanceIllness(world: World, person: PersonId, water: WaterDrunk | undefined): void {
  const isWinter = world.sky.at(world.agenda.tick).season.is_lean;
  if (world.ailments.of(person)) {
    findNurse(world, person);
    const own = world.households.get(world.people.household(person));
    const { home, settlement } = own;
    // The households of a block have rooms of their own, and its lodgers share what is left.
    const sharesRooms = (other: Household) =>
      !isBlock(world.buildings.kind(home)) || other.id === own.id || (other.isLodging && own.isLodging);
    const residents = livingHouseholds(world, settlement)
      .filter((household) => household.home === home && sharesRooms(household))
      .flatMap(({ id }) => world.people.membersOf(id));
    const visitors = world.people
      .visitorsOf(settlement)
      .filter(
        (visitor) =>
          homeOf(world, visitor) === home && sharesRooms(world.households.get(world.people.household(visitor))),
      );
    for (const housemate of [...residents, ...visitors]) chanceContagion(world, person, housemate, contagionAtHome);
  }
  for (const ailment of world.catalog.ailments.all) {
    if (water) chanceToFallIll(world, person, ailment, ailment.from_water * water.foulness, "water", NONE, water);
    if (isWinter) chanceToFallIll(world, person, ailment, ailment.from_cold, "cold");
  }
}

export function recoverIfDue(world: World, person: PersonId): void {
  const illness = world.ailments.of(person);
  if (!illness || illness.endsAt > world.agenda.tick) return;
  const ailment = world.catalog.ailments.get(illness.ailment);
  const immuneDays = ailment.immune_days ?? world.catalog.tuning.health.illness.immune_days;
  world.ailments.cure(person, world.agenda.tick + immuneDays * TICKS_PER_DAY);
  const worse = world.catalog.ailments.find(ailment.leads_to ?? "");
  if (worse) {
    const details = { causes: [illness.event], term: `ailments/${worse.id}` };
    afflict(world, person, worse, recordAbout(world, "person.ill", `ill.${worse.id}`, [person], details));
  }
  const next = world.catalog.ailments.find(illness.next?.ailment ?? "");
  if (next) sicken(world, person, next, illness.next?.event ?? NONE);
  if (worse || !ailment.needs_bed) return;
  const details = { causes: [illness.warning ?? illness.event], term: `ailments/${ailment.id}` };
  const nurse = illness.tendedBy ?? illness.nurse;
  const wasNursed = illness.tendedUntil > 0 && world.people.isAlive(nurse);
  recordAbout(
    world,
    illness.crisisAt ? "person.pulled_through" : "person.recovered",
    `recovered.${wasNursed ? "nursed" : "alone"}${illness.crisisAt ? ".crisis" : ""}`,
    wasNursed ? [person, nurse] : [person],
    details,
  );
}

/** Those that the content no longer has. */
export function clearAilments(world: World, clearing: Clearing): void {
  for (const person of world.ailments.patients()) {
    const illness = world.ailments.of(person);
    if (!illness || !world.catalog.ailments.isFormer(illness.ailment)) continue;
    world.ailments.set(person, { ...illness, endsAt: world.agenda.tick });
    recoverIfDue(world, person);
    clearing.lose("ailments", illness.ailment);
  }
}
