// Fires burn their fuel one unit at a time, in their own hours and in the cold.
import type { BuildingId } from "../../core/ids.ts";
import { fractionOf, mix, purpose } from "../../core/random.ts";
import { hours, isWithinHours, minutes, ticksUntilHour } from "../../core/time.ts";
import { useUpAny } from "../../kernel/goods/transfers.ts";
import { isLivedIn } from "../../kernel/people/homes.ts";
import type { World } from "./world.ts";

const GLANCING = purpose("glancing");

/** Each house has its own moments, or every hearth in the world would be looked at on one tick. */
function ticksUntilGlance(world: World, building: BuildingId): number {
  const between = hours(world.catalog.tuning.economy.hearth_check_hours);
  const ownTick = world.agenda.tick + Math.floor(fractionOf(mix(GLANCING, building)) * between);
  return between - (ownTick % between);
}

/** The wake-up when a unit has burnt down, or it may be time to light it. */
export function tendHearth(world: World, building: BuildingId): void {
  const { hearth, beds } = world.buildings.kind(building);
  if (!hearth || !world.buildings.isFinished(building)) return;
  const { tick } = world.agenda;
  const isItsHour = isWithinHours({ from: hearth.lit_from, until: hearth.lit_until }, tick);
  const isWanted =
    (!beds || isLivedIn(world, building)) && (isItsHour || world.sky.at(tick).temperature < hearth.lit_below);
  const isLit = isWanted && useUpAny(world, building, world.catalog.wares.get(hearth.fuel), 1, "burnt") > 0;
  world.buildings.setLit(building, isLit);
  const untilItsHour = hearth.lit_from === hearth.lit_until ? Infinity : ticksUntilHour(tick, hearth.lit_from);
  const wait = isLit ? minutes(hearth.minutes_per_unit) : Math.min(ticksUntilGlance(world, building), untilItsHour);
  world.agenda.wakeAt("hearth", building, tick + wait);
}

/** A fire that has gone out catches again as soon as it has fuel. */
export function relight(
  world: World,
  { building, hasRisen = true }: { building: BuildingId; hasRisen?: boolean },
): void {
  const { buildings, agenda } = world;
  if (hasRisen && buildings.kind(building).hearth && buildings.isFinished(building) && !buildings.isLit(building)) {
    agenda.wakeBy("hearth", building, agenda.tick + 1);
  }
}
