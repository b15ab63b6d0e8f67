// What bitter cold and a blaze do to a body: a cold house, a chill, frostbite and burns.
import { leastBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { eventsBehind } from "../../kernel/modifiers/factors.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { needRate } from "../../kernel/modifiers/figures.ts";
import type { Household } from "../../kernel/people/households.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import { temperatureAround, temperatureIn, TOO_HOT } from "../../kernel/perception/temperature.ts";
import { exposureChance } from "../health/figures.ts";
import { chanceChill } from "../health/illness.ts";
import { wound } from "../health/wounds.ts";
import { livingHouseholds } from "../housing/housing.ts";
import type { World } from "./world.ts";

const EXPOSURE = purpose("exposure");

export function byCoat({ workers, agenda, catalog }: World, person: PersonId, found: Modifier[]): void {
  const coat = workers.wearing(person, "coat", agenda.tick);
  if (coat) found.push({ id: "coat", factor: catalog.tuning.needs.exposure.with_coat, about: coat });
}

/** The shortages of whatever is not food, and whatever makes the cold bite harder. */
function causesOfCold(world: World, person: PersonId): EventId[] {
  const { wares, servedBy } = world.catalog;
  const shortages = Object.entries(world.assessments.of(world.people.settlement(person)).shortages);
  const ofWarmth = needRate
    .modifiersOn(world, person)
    .filter(({ subject }) => servedBy.warmth.some(({ id }) => id === subject));
  return [
    ...eventsBehind([...exposureChance.modifiersOn(world, person), ...ofWarmth]),
    ...shortages.flatMap(([id, { event }]) => (id === wares.food.id ? [] : event)),
  ];
}

function spendNight(world: World, { id, home, settlement }: Household): void {
  const { forewarnings } = world;
  const members = [...world.people.membersOf(id)];
  const temperature = temperatureIn(world, home);
  if (
    temperature >= world.catalog.tuning.needs.exposure.cold_house_below ||
    exposureChance.factorIn(world, settlement) === 0
  )
    return members.forEach((person) => forewarnings.lift(person, "cold_house"));
  const earlier = members.map((person) => forewarnings.eventOf(person, "cold_house")).find((event) => event !== NONE);
  const text = world.buildings.kind(home).hearth ? "peril.cold_house.unlit" : "peril.cold_house.hearthless";
  const details = { place: home, amount: Math.round(temperature), causes: causesOfCold(world, members[0]) };
  const warning = earlier ?? recordAbout(world, "warning.cold_house", text, members, details);
  for (const person of members) {
    // The first cold night is only the warning.
    if (!forewarnings.find(person, "cold_house")) forewarnings.put(person, "cold_house", warning, world.agenda.tick);
    else if (!world.wayfarers.has(person)) chanceChill(world, person, "cold_house", [warning]);
  }
}

/** Each night, at its coldest. */
export function watchColdHouses(world: World, settlement: SettlementId): void {
  for (const household of livingHouseholds(world, settlement)) spendNight(world, household);
}

function chanceWound(world: World, person: PersonId, source: "fire" | "frost", causes: EventId[]): void {
  const { exposure } = world.catalog.tuning.needs;
  if (!rollsOf(world, person, EXPOSURE).chance(exposure[source].chance * exposureChance.factorOn(world, person)))
    return;
  const event = recordAbout(world, "person.hurt", `exposed.${source}`, [person], { causes });
  wound(world, person, exposure[source].health_lost * world.bodies.health(person, world.agenda.tick), event, source);
}

/** When the body wakes. However often it does, they run the risk once in so many hours. */
export function chanceExposure(world: World, person: PersonId): void {
  const isFreezing = bandFor(world, person, "warmth") === Band.critical;
  if (!isFreezing && bandFor(world, person, "escape") !== Band.critical) return;
  const { tick } = world.agenda;
  const { once_in_hours, frost_below } = world.catalog.tuning.needs.exposure;
  if (tick - (world.injuries.exposedAt(person) ?? -Infinity) < hours(once_in_hours)) return;
  world.injuries.noteExposure(person, tick);
  const temperature = temperatureAround(world, person);
  const here = positionOf(world, person);
  const blaze = leastBy(world.fires.in(world.people.settlement(person)), (id) => world.places.distanceFrom(id, here));
  if (blaze !== undefined && temperature >= TOO_HOT)
    return chanceWound(world, person, "fire", [world.fires.at(blaze)?.cause ?? NONE]);
  if (!isFreezing) return;
  const causes = [world.forewarnings.eventOf(person, "cold_house"), ...causesOfCold(world, person)];
  chanceChill(world, person, "frozen", causes);
  if (temperature < frost_below) chanceWound(world, person, "frost", causes);
}
