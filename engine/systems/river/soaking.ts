// What a flood does to the buildings that stand in it.
import { everyTile } from "../../core/geometry.ts";
import { type BuildingId, type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor, wholeUnits } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { PARTS } from "../../kernel/modifiers/modifiers.ts";
import { modify } from "../../kernel/modifiers/modifying.ts";
import { raze } from "../construction/razing.ts";
import { boxOf, takesRoom } from "../construction/siting.ts";
import { dropBatch } from "../economy/batches.ts";
import { waterFoulness } from "../water/figures.ts";
import { isUnderWater } from "../work/demand.ts";
import { floodLosses } from "./figures.ts";
import type { World } from "./world.ts";

const SOAKING = purpose("soaking");

export function canFlood(world: World, building: BuildingId): boolean {
  return takesRoom(world, building) || world.buildings.kind(building).ground === "loose";
}

export function standsInWater(world: World, building: BuildingId): boolean {
  return canFlood(world, building) && !everyTile(boxOf(world, building), (x, y) => !world.terrain.isFlooded(x, y));
}

/** Told once in each flood. A heap is no news. */
function tellOfFlooding(world: World, settlement: SettlementId, building: BuildingId): EventId {
  const course = world.rivers.of(settlement);
  if (!course || !takesRoom(world, building)) return NONE;
  const told = course.flooded.find((each) => each.building === building);
  if (told) return told.event;
  const { ground, clean_water } = world.buildings.kind(building);
  const text = `building.flooded.${clean_water > 0 ? "well" : ground}`;
  const event = recordIn(world, settlement, "building.flooded", { text, place: building, causes: [course.event] });
  world.rivers.amend(settlement, { flooded: [...course.flooded, { building, event }] });
  return event;
}

function spoilGoodsIn(world: World, building: BuildingId, days: number): void {
  const { perishables_per_day, durables_per_day } = world.catalog.tuning.river.flood;
  const luck = streamFor(world.seed, SOAKING, building, world.agenda.tick);
  const exposure = days * floodLosses.factorOn(world, building);
  for (const good of world.catalog.goods.all) {
    const held = good === world.catalog.water ? 0 : world.goods.held(building, good);
    const share = exposure * (good.spoils > 0 ? perishables_per_day : durables_per_day);
    if (held > 0)
      useUp(world, building, good, wholeUnits(held * share, luck.fraction()), good.spoils > 0 ? "spoiled" : "lost");
  }
}

function drownCrop(world: World, settlement: SettlementId, building: BuildingId, event: EventId): void {
  const batch = world.workshops.batchAt(building);
  const recipe = batch && world.catalog.recipes.get(batch.recipe);
  if (!recipe?.ripens?.is_crop || !isUnderWater(world, building)) return;
  dropBatch(world, building);
  const [good] = Object.keys(recipe.outputs);
  recordIn(world, settlement, "harvest.lost", { text: "harvest.lost.flood", place: building, good, causes: [event] });
}

function foulWell(world: World, building: BuildingId, event: EventId): void {
  const { fouls_wells, wells_clear_in_days } = world.catalog.tuning.river.flood;
  modify(world, building, {
    id: "flooded",
    figure: waterFoulness.definition.id,
    factor: Math.round(fouls_wells * PARTS),
    because: "modifier.flooded",
    endsAt: world.agenda.tick + wells_clear_in_days * TICKS_PER_DAY,
    event,
  });
}

export function soakBuildings(world: World, settlement: SettlementId, hours: number): void {
  const { buildings } = world;
  for (const building of buildings.standingIn(settlement).filter((id) => standsInWater(world, id))) {
    const event = tellOfFlooding(world, settlement, building);
    spoilGoodsIn(world, building, hours / 24);
    if (!takesRoom(world, building)) continue;
    drownCrop(world, settlement, building, event);
    if (buildings.kind(building).clean_water > 0) foulWell(world, building, event);
    buildings.changeCondition(building, (-world.catalog.tuning.river.flood.damage_per_day * hours) / 24);
    if (buildings.condition(building) > 0 || world.fires.at(building))
      world.signals.emit({ type: "building_changed", building });
    else
      raze(
        world,
        building,
        recordIn(world, settlement, "building.washed_away", { place: building, causes: [event] }),
        0,
      );
  }
}
