// What a settlement does by the hour and by the day. Each has its own minute, so that many do not fall on one tick.
import { dateAt } from "../../catalog/calendar.ts";
import { NONE, type SettlementId } from "../../core/ids.ts";
import { hourOfDay, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/time.ts";
import { clearEmptyHeaps } from "../building/heaps.ts";
import { rehouse } from "../building/housing.ts";
import { wearBuildings } from "../building/razing.ts";
import { isLiving } from "../common/homes.ts";
import { tellIn } from "../common/record.ts";
import { chanceVenture } from "../control/ventures.ts";
import { weatherCrops } from "../economy/batches.ts";
import { turnSeason } from "../economy/growth.ts";
import { tendHerds } from "../economy/herds.ts";
import { watchShortages } from "../economy/shortages.ts";
import { closeDay, fillSprings, keepHouse, spoilGoods } from "../economy/stocktaking.ts";
import { settleAccounts } from "../economy/wages.ts";
import { chanceSparks } from "../fire/blaze.ts";
import { reviewHourly, reviewSettlement, staffBuilding } from "../labour/review.ts";
import { liveADay } from "../life/days.ts";
import type { LivingWorld } from "../mind/action.ts";
import { weighHardship } from "../planning/decline.ts";
import { dropHopelessProjects, planSettlement } from "../planning/planner.ts";
import { reckonRank } from "../planning/rank.ts";
import { scanSettlement } from "../story/chances.ts";
import { offerQuests } from "../story/quests.ts";
import { admitCharacters } from "../towns/characters.ts";
import { sendCarrier } from "../towns/duties.ts";
import { fillOffices } from "../towns/offices.ts";
import { restock } from "../trade/shopping.ts";
import { watchHomeRegions } from "../wilds/charting.ts";
import { letTrafficFade } from "../wilds/routes.ts";
import { openRegion, passDayInRegion, passHourInRegion } from "./region.ts";

const HOURS_BETWEEN_ROUNDS = 6;

function greetSeason(world: LivingWorld, settlement: SettlementId): void {
  const { tick } = world.agenda;
  const { season, dayOfSeason } = dateAt(world.catalog, tick);
  if (dayOfSeason > 1) return;
  turnSeason(world, settlement);
  const event = tellIn(world, settlement, "season.began", {
    text: `season.began.${season.id}`,
    term: `seasons/${season.id}`,
  });
  rehouse(world, settlement, event);
  reviewSettlement(world, { settlement });
}

export function passHour(world: LivingWorld, settlement: SettlementId): void {
  const hour = Math.floor(hourOfDay(world.agenda.tick));
  world.agenda.wakeAt("settlement_hour", settlement, world.agenda.tick + TICKS_PER_HOUR);
  if (hour === 0) greetSeason(world, settlement);
  if (hour % HOURS_BETWEEN_ROUNDS === 1) {
    weatherCrops(world, settlement, HOURS_BETWEEN_ROUNDS);
    chanceSparks(world, settlement, HOURS_BETWEEN_ROUNDS);
    clearEmptyHeaps(world, settlement);
    watchHomeRegions(world, settlement);
  }
  fillSprings(world, settlement);
  if (isLiving(world, settlement)) watchShortages(world, settlement);
  reviewHourly(world, settlement);
  chanceVenture(world, settlement);
  scanSettlement(world, settlement);
  sendCarrier(world, settlement);
  offerQuests(world, settlement);
  passHourInRegion(world, settlement);
}

export function passDay(world: LivingWorld, settlement: SettlementId): void {
  world.agenda.wakeAt("settlement_day", settlement, world.agenda.tick + TICKS_PER_DAY);
  world.terrain.regrowGrass(world.settlements.bounds(settlement));
  for (const chore of [
    spoilGoods,
    keepHouse,
    settleAccounts,
    tendHerds,
    letTrafficFade,
    wearBuildings,
    weighHardship,
    fillOffices,
    liveADay,
    restock,
    reckonRank,
    dropHopelessProjects,
    closeDay,
    passDayInRegion,
  ]) {
    chore(world, settlement);
  }
  // Planning costs as much as all those together, so it has a tick of its own.
  world.agenda.wakeAt("settlement_plan", settlement, world.agenda.tick + 1);
}

export function planTheDay(world: LivingWorld, settlement: SettlementId): void {
  reviewSettlement(world, { settlement });
  planSettlement(world, settlement, NONE);
}

/** Under content that has changed, buildings may call for other jobs, and sources grow at other rates. */
export function takeUpContent(world: LivingWorld): void {
  admitCharacters(world);
  for (const town of world.towns.ids) fillOffices(world, town);
  openRegion(world);
  for (const { id: settlement } of world.settlements.all()) {
    for (const building of world.buildings.standingIn(settlement)) staffBuilding(world, { building });
    turnSeason(world, settlement);
  }
}
