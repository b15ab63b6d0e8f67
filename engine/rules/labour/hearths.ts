// Fires burn their fuel one unit at a time, in their own hours.
import type { BuildingId } from "../../core/ids.ts";
import { hourOfDay, minutes, ticksUntilHour } from "../../core/time.ts";
import type { World } from "../../world/world.ts";
import { useUp } from "../common/transfers.ts";

/** The wake-up when a unit has burnt down, or the hour to light it has come. */
export function tendHearth(world: World, building: BuildingId): void {
  const { hearth } = world.buildings.kind(building);
  if (!hearth) return;
  const { tick } = world.agenda;
  const hoursSinceLighting = (hourOfDay(tick) - hearth.lit_from + 24) % 24;
  const isWanted = hoursSinceLighting < ((hearth.lit_until - hearth.lit_from + 24) % 24 || 24);
  const isLit = isWanted && useUp(world, building, world.catalog.goods.get(hearth.fuel), 1, "burnt") > 0;
  world.buildings.setLit(building, isLit);
  const wait = isLit ? minutes(hearth.minutes_per_unit) : ticksUntilHour(tick, hearth.lit_from);
  world.agenda.wakeAt("hearth", building, tick + wait);
}

/** A fire that has gone out catches again as soon as it has fuel. */
export function relight(world: World, { building }: { building: BuildingId }): void {
  const { buildings, agenda } = world;
  if (buildings.kind(building).hearth && buildings.isFinished(building) && !buildings.isLit(building)) {
    agenda.wakeBy("hearth", building, agenda.tick + 1);
  }
}
