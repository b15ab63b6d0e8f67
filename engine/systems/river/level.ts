// The water rises or falls toward a level, and in the end goes back.
import { type Box, boxAround, clamp } from "../../core/geometry.ts";
import type { EventId, SettlementId, SourceId } from "../../core/ids.ts";
import { hourOfDay, TICKS_PER_DAY } from "../../core/time.ts";
import { turnSeason } from "../economy/growth.ts";
import { reviewSettlement } from "../work/review.ts";
import { moveBanks } from "./banks.ts";
import { floodReach } from "./figures.ts";
import { soakBuildings } from "./soaking.ts";
import type { World } from "./world.ts";

/** Each step makes the settlement's routes be found afresh, so they are few. */
const HOURS_BETWEEN_STEPS = 3;

/** `rise` is in tiles. */
export function sendWaterTo(world: World, settlement: SettlementId, rise: number, days: number, event: EventId): void {
  const { highest = 0, flooded = [] } = world.rivers.of(settlement) ?? {};
  const until = world.agenda.tick + Math.round(days * TICKS_PER_DAY);
  world.rivers.set(settlement, { rise: Math.round(100 * rise), until, event, highest, flooded });
}

/** Where it is heading, in hundredths of a tile. */
export function targetOf(world: World, settlement: SettlementId): number {
  const course = world.rivers.of(settlement);
  if (!course || world.agenda.tick >= course.until) return 0;
  const { most_fall, most_rise } = world.catalog.tuning.river;
  const rise = course.rise > 0 ? course.rise * floodReach.factorIn(world, settlement) : course.rise;
  return Math.round(clamp(rise, -100 * most_fall, 100 * most_rise));
}

function stretchOf({ settlements, catalog }: World, settlement: SettlementId): Box {
  const { reach } = catalog.tuning.river;
  const { left, top, right, bottom } = boxAround(settlements.get(settlement), reach);
  return { left: Math.max(0, left), top: Math.max(0, top), right, bottom };
}

/** A factor on what a source gives while the water is high or low. */
export function plentyByWater(world: World, source: SourceId, inTheLongRun: boolean): number {
  const { terrain, sources, places, catalog } = world;
  const rise = terrain.waterRise(places.settlement(source)) / 100;
  if (rise === 0 || inTheLongRun) return 1;
  const { form, good, regrows_per_day } = sources.kind(source);
  // How much water there is to draw is the figure `water_flow`.
  if (good === catalog.water?.id || regrows_per_day === 0 || form === "grove") return 1;
  if (rise < 0) return form === "shore" ? 1 + rise / catalog.tuning.river.most_fall : 1;
  const { x, y } = places.position(source);
  return form === "shore" || terrain.isFlooded(x, y) ? 0 : 1;
}

/** What stood at a source goes with the water: drowned, or dried out once the river is half gone. */
function spoilSources(world: World, settlement: SettlementId, rise: number, isFalling: boolean): void {
  const { sources, catalog, agenda } = world;
  const isDrying = isFalling && rise < -50 * catalog.tuning.river.most_fall;
  for (const source of sources.in(settlement)) {
    const { form, regrows_per_day } = sources.kind(source);
    const isDry = isDrying && form === "shore" && regrows_per_day > 0;
    if (isDry || plentyByWater(world, source, false) === 0) sources.wither(source, agenda.tick);
  }
  turnSeason(world, settlement);
}

/** Hourly. */
export function stepRiver(world: World, settlement: SettlementId): void {
  const course = world.rivers.of(settlement);
  if (!course || Math.floor(hourOfDay(world.agenda.tick)) % HOURS_BETWEEN_STEPS !== 0) return;
  const { rises_per_day, falls_per_day } = world.catalog.tuning.river;
  const [before, target] = [world.terrain.waterRise(settlement), targetOf(world, settlement)];
  const perDay = Math.max(before, target) > 0 ? rises_per_day : falls_per_day;
  const most = Math.ceil((100 * perDay * HOURS_BETWEEN_STEPS) / 24);
  const rise = before + clamp(target - before, -most, most);
  if (rise !== before) {
    world.terrain.setWaterLevel(settlement, { ...stretchOf(world, settlement), rise });
    spoilSources(world, settlement, rise, rise < before);
    reviewSettlement(world, { settlement });
  }
  if (rise > course.highest) world.rivers.amend(settlement, { highest: rise });
  if (rise > 0) return soakBuildings(world, settlement, HOURS_BETWEEN_STEPS);
  if (course.highest > 0) {
    moveBanks(world, settlement, stretchOf(world, settlement), course);
    world.rivers.amend(settlement, { highest: 0, flooded: [] });
  }
  if (rise === 0 && target === 0) world.rivers.settle(settlement);
}

export function* auditRivers({ settlements, rivers, terrain }: World): Iterable<string> {
  for (const { id } of settlements.all())
    if (terrain.waterRise(id) !== 0 && !rivers.of(id)) yield `the water at settlement ${id} will never go back`;
}
