// The time that passes while the player is away, and what keeps their village alive through it.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { hourOfDay, TICKS_PER_DAY, TICKS_PER_MINUTE } from "../../core/time.ts";
import { createGoods } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { fatalNeed, relieve, updateBody } from "../../kernel/mind/body.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import type { Household } from "../../kernel/people/households.ts";
import { type Destination, placeInFile, standingRoom } from "../../kernel/travel/footing.ts";
import { stockOf } from "../economy/shortages.ts";
import { isIncapable } from "../expeditions/fitness.ts";
import { clearTheWay, journeyTo } from "../expeditions/journeys.ts";
import { incurDebt } from "../finance/owing.ts";
import { isPlayersOwn } from "../highways/neighbours.ts";
import { livingHouseholds } from "../housing/housing.ts";
import { pauseQuestClocks } from "../stories/quest-clock.ts";
import { releaseFromPost } from "../stories/social-effects.ts";
import { routesFrom } from "../trade/network.ts";
import { pricedWares } from "../trade/prices.ts";
import { takeAnyFromStores } from "../trade/stores.ts";
import type { Absence, Means } from "./absences.ts";
import type { World } from "./world.ts";

/** How much of the world's time so many real seconds are worth, within the cap. */
export function ticksAway({ catalog }: World, seconds: number): { ticks: number; isCapped: boolean } {
  const { safe_hours, days, most_days } = catalog.tuning.region.away;
  const ticks = Math.floor((seconds * days * TICKS_PER_DAY) / (safe_hours * 3600));
  return { ticks: Math.min(ticks, most_days * TICKS_PER_DAY), isCapped: ticks > most_days * TICKS_PER_DAY };
}

function meansOfVillage(world: World): Means {
  const { id } = world.settlements.players();
  const stocks = pricedWares(world).map((ware) => [ware.id, stockOf(world, id, ware).stored] as const);
  return {
    residents: world.people.residentsOf(id).length,
    coins: world.money.held(id),
    goods: Object.fromEntries(stocks.filter(([, stored]) => stored > 0)),
  };
}

export function beginAbsence(world: World, seconds: number): void {
  const { tick } = world.agenda;
  const { id: home } = world.settlements.players();
  const { ticks, isCapped } = ticksAway(world, seconds);
  world.absences.set({
    from: tick,
    until: tick + ticks,
    safeUntil: tick + world.catalog.tuning.region.away.days * TICKS_PER_DAY,
    seconds,
    wasCapped: isCapped,
    event: recordIn(world, home, "away.began"),
    takenIn: NONE,
    rescues: 0,
    before: meansOfVillage(world),
  });
  world.agenda.wakeAt("homecoming", home, tick + ticks);
}

/** The nearest with people in it. NONE is someone from beyond the frontier. */
function benefactorOf(world: World, home: SettlementId): SettlementId {
  return [...routesFrom(world, home).keys()].find((id) => !isPlayersOwn(world, id) && isLiving(world, id)) ?? NONE;
}

/** From the town's stores if it has any. */
function feed(world: World, person: PersonId, town: SettlementId): void {
  const { food } = world.catalog.wares;
  if (food.goods.length === 0) return;
  const { meals_brought } = world.catalog.tuning.time_away;
  const lent = town === NONE ? 0 : takeAnyFromStores(world, town, food, meals_brought, person);
  createGoods(world, person, food.goods[0], meals_brought - lent, "granted");
}

function takeIn(world: World, absence: Absence, home: SettlementId, town: SettlementId): EventId {
  const causes = [...Object.values(world.assessments.of(home).shortages).map(({ event }) => event), absence.event];
  const event = recordIn(world, home, "away.taken_in", {
    text: town === NONE ? "away.taken_in.strangers" : "away.taken_in",
    subject: town,
    causes,
  });
  const residents = world.people.residentsOf(home);
  incurDebt(world, "shelter", home, town, world.catalog.tuning.time_away.keep_per_day * residents.length, event);
  const waits = Math.ceil((absence.until - world.agenda.tick) / TICKS_PER_MINUTE);
  const hasInfant = (person: PersonId) =>
    world.people.membersOf(world.people.household(person)).some((each) => !isOldEnoughToWork(world, each));
  // Families with small children are kept where they are, and so is everyone if there is no inn to go to.
  for (const person of world.towns.find(town)
    ? residents.filter((each) => !isIncapable(world, each) && !hasInfant(each))
    : []) {
    clearTheWay(world, person);
    journeyTo(world, person, placeAt(world, town, person), { waits });
  }
  return event;
}

function placeAt(world: World, town: SettlementId, person: PersonId): Destination {
  return { ...placeInFile(world, standingRoom(world, town), person % 12), place: NONE };
}

/** Whether hardship may not drive this settlement's people out. */
export function isSheltered(world: World, settlement: SettlementId): boolean {
  return world.absences.at(world.agenda.tick) !== undefined && world.settlements.get(settlement).isPlayers;
}

function isWornOut({ catalog }: World, { hardship }: Household): boolean {
  return hardship >= catalog.tuning.hardship_to_leave;
}

/** Someone who is weak already would not last until the hour's round. */
function restoreHealth(world: World, person: PersonId): void {
  const { tick } = world.agenda;
  const { least_health } = world.catalog.tuning.time_away;
  world.bodies.changeHealth(person, tick, Math.max(0, least_health - world.bodies.health(person, tick)));
  updateBody(world, person);
}

/** Hourly. Whoever would starve or freeze is helped: for nothing at first, and afterwards at the price of being taken in. */
export function keepAlive(world: World, home: SettlementId): void {
  const { tick } = world.agenda;
  const absence = isSheltered(world, home) ? world.absences.at(tick) : undefined;
  if (!absence) return;
  const town = benefactorOf(world, home);
  const failing = world.people.residentsOf(home).filter((person) => fatalNeed(world, person));
  const { need_relieved, fails_above, keep_per_day } = world.catalog.tuning.time_away;
  for (const person of failing) {
    for (const need of world.catalog.urgentNeeds.filter(({ fatal }) => fatal))
      relieve(world, person, need, need_relieved);
    restoreHealth(world, person);
    feed(world, person, town);
  }
  const rescuedLate = [...new Set([...(absence.rescuedLate ?? []), ...(tick >= absence.safeUntil ? failing : [])])];
  const wornOut = livingHouseholds(world, home)
    .filter((household) => isWornOut(world, household))
    .flatMap(({ id }) => world.people.membersOf(id));
  const wouldBeLost = new Set([...rescuedLate, ...wornOut]).size;
  const wouldFail =
    absence.takenIn === NONE &&
    tick >= absence.safeUntil &&
    wouldBeLost > fails_above * world.people.residentsOf(home).length;
  if (absence.takenIn !== NONE && Math.floor(hourOfDay(tick)) === 0)
    incurDebt(world, "shelter", home, town, keep_per_day * world.people.residentsOf(home).length, absence.takenIn);
  world.absences.set({
    ...absence,
    rescues: absence.rescues + failing.length,
    rescuedLate,
    takenIn: wouldFail ? takeIn(world, absence, home, town) : absence.takenIn,
  });
}

/** The wake-up at the end of an absence. Those who were worn out take heart, and those who were taken in start home with food. */
export function welcomeBack(world: World, home: SettlementId): void {
  const absence = world.absences.latest;
  if (!absence) return;
  const { event, takenIn } = absence;
  pauseQuestClocks(world, absence.from);
  world.absences.set({ ...absence, after: meansOfVillage(world) });
  for (const { id } of livingHouseholds(world, home).filter((household) => isWornOut(world, household)))
    world.households.amend(id, { hardship: world.catalog.tuning.hardship_to_leave >> 1 });
  for (const person of takenIn === NONE ? [] : world.people.residentsOf(home)) {
    feed(world, person, benefactorOf(world, home));
    releaseFromPost(world, person);
  }
  recordIn(world, home, "away.ended", { causes: [event] });
}

export function restoreIfSheltered(world: World, person: PersonId): void {
  if (isSheltered(world, world.people.settlement(person))) restoreHealth(world, person);
}
