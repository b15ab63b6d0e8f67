// What is wrong in a settlement that the player might mend, one entry for each sort. It only reasons.
import { type BuildingId, type HouseholdId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { dateAt, daysUntilLean } from "../../kernel/content/calendar.ts";
import { fatalNeed } from "../../kernel/mind/body.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import type { Household } from "../../kernel/people/households.ts";
import { isDown } from "../../kernel/people/presence.ts";
import { mealsPerDay, stockOf } from "../economy/shortages.ts";
import { livingHouseholds } from "../housing/housing.ts";
import { foodShortage } from "../work/scarcity.ts";
import { moreAlerts } from "./hooks.ts";
import { type Alert, alert } from "./alert.ts";
import type { World } from "./world.ts";

function householdsThat(
  world: World,
  settlement: SettlementId,
  fits: (household: Household) => boolean,
): HouseholdId[] {
  return livingHouseholds(world, settlement)
    .filter(fits)
    .map(({ id }) => id);
}

function perils(world: World, settlement: SettlementId): Alert[] {
  const residents = world.people.residentsOf(settlement);
  const burning = world.fires.in(settlement).filter((id) => world.fires.at(id)?.isNoticed);
  const failing = residents.filter((id) => fatalNeed(world, id));

  const lying = residents.filter(
    (id) => isDown(world, id) && !world.wayfarers.of(id)?.isLost && world.whereabouts.bearer(id) === NONE,
  );
  const wavering = householdsThat(
    world,
    settlement,
    ({ hardship, leaving }) => leaving === NONE && 2 * hardship >= world.catalog.tuning.hardship_to_leave,
  );
  return [
    ...alert("fire", 3, burning),
    ...alert("failing", 3, failing),

    ...alert("down", 2, lying),
    ...alert("leaving", 2, wavering),
  ];
}

function shortages(world: World, settlement: SettlementId): Alert[] {
  return Object.entries(world.assessments.of(settlement).shortages).map(([ware, { isOut }]) => ({
    key: `short.${ware}`,
    text: isOut ? "alert.out" : "alert.short",
    level: isOut ? 2 : 1,
    about: [],
    count: 0,
    ware,
  }));
}

function isCold({ buildings, goods, catalog }: World, home: BuildingId): boolean {
  const { hearth } = buildings.kind(home);
  return hearth !== undefined && !buildings.isLit(home) && goods.heldOf(home, catalog.wares.get(hearth.fuel)) === 0;
}

/** In the lean season, with too little food to see it out. A shortage has an alert of its own. */
function isRunningLow(world: World, settlement: SettlementId, daysOfFood: number): boolean {
  const { season, dayOfSeason } = dateAt(world.catalog, world.agenda.tick);
  const { food_in_winter_days } = world.catalog.tuning.planning.alerts;
  const isShortOfSpring = season.is_lean && daysOfFood < Math.min(food_in_winter_days, season.days - dayOfSeason);
  return isShortOfSpring && foodShortage(world, settlement) === NONE;
}

function winterAlerts(world: World, settlement: SettlementId): Alert[] {
  const untilLean = daysUntilLean(world.catalog, world.agenda.tick);
  const { alerts } = world.catalog.tuning.planning;
  if (untilLean > alerts.winter_warning_days) return [];
  const days = Math.floor(stockOf(world, settlement, world.catalog.wares.food).stored / mealsPerDay(world, settlement));
  const lodgers = householdsThat(world, settlement, ({ isLodging }) => isLodging);
  const homeless = lodgers.reduce((sum, id) => sum + world.people.membersOf(id).length, 0);
  const cold = householdsThat(world, settlement, ({ home, isLodging }) => !isLodging && isCold(world, home));
  return [
    ...(untilLean > 0 && days < alerts.food_before_winter_days ? alert("winter", 1, [settlement], days) : []),
    ...(isRunningLow(world, settlement, days) ? alert("winter.lasting", 2, [settlement], days) : []),
    ...alert("homeless", untilLean === 0 ? 2 : 1, lodgers, homeless),
    ...(untilLean === 0 ? alert("cold_homes", 2, cold) : []),
  ];
}

function neglect(world: World, settlement: SettlementId): Alert[] {
  const { tick } = world.agenda;
  const dry = householdsThat(world, settlement, ({ isWanting }) => isWanting);
  const { unfed_animal_days } = world.catalog.tuning.planning.alerts;
  const unfed = world.animals
    .in(settlement)
    .flatMap(({ id, fedAt }) => (tick - fedAt > unfed_animal_days * TICKS_PER_DAY ? id : []));
  const stalled = world.work
    .stalledIn(settlement)
    .filter((job) => job.kind === "project" && !job.isForbidden && tick - job.since > TICKS_PER_DAY)
    .map(({ building }) => building);
  return [...alert("dry_homes", 1, dry), ...alert("animals", 1, unfed), ...alert("stalled", 1, stalled)];
}

/** The gravest first. With nobody left, there are no alerts. */
export function alertsOf(world: World, settlement: SettlementId): Alert[] {
  if (!isLiving(world, settlement)) return [];
  return [perils, shortages, winterAlerts, neglect]
    .flatMap((find) => find(world, settlement))
    .concat(...moreAlerts.all(world, settlement))
    .sort((first, second) => second.level - first.level);
}
