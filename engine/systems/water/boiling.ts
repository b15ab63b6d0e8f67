// Boiling the day's water, which takes real fuel.
import { z } from "zod";
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { useUpAny } from "../../kernel/goods/transfers.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { wareOf } from "../forecast/projection.ts";
import type { EffectRules } from "../stories/additions.ts";
import { nearestSupply } from "../work/suppliers.ts";
import type { World } from "./world.ts";

export function fuelToBoil(world: World, settlement: SettlementId): number {
  return Math.ceil(world.people.everyoneIn(settlement).length / world.catalog.tuning.water.boiling.people_per_fuel);
}

export function fuelExpectedToBoil(world: World, settlement: SettlementId, ware: Ware, tick: number): number {
  const isUsed = ware === wareOf(world.catalog, "fuel") && world.boiling.at(settlement, tick);
  return isUsed ? fuelToBoil(world, settlement) : 0;
}

/** A store if one has any, and otherwise a hearth's own pile. */
export function holderOfFuel(world: World, settlement: SettlementId): BuildingId | undefined {
  const ware = wareOf(world.catalog, "fuel");
  if (!ware) return undefined;
  const request = { ware, use: "essential", fewest: 1 } as const;
  return (
    nearestSupply(world, settlement, world.settlements.green(settlement), request, NONE)?.building ??
    world.buildings
      .standingIn(settlement)
      .find((id) => world.buildings.kind(id).hearth && world.goods.heldOf(id, ware) > 0)
  );
}

/** Returns whether there was one. */
function burnOne(world: World, settlement: SettlementId, ware: Ware): boolean {
  const holder = holderOfFuel(world, settlement);
  return holder !== undefined && useUpAny(world, holder, ware, 1, "burnt") > 0;
}

/** Daily. If the fuel gives out, the frailest have been served first. */
export function boilWater(world: World, settlement: SettlementId): void {
  const { people, agenda, catalog } = world;
  const fuel = wareOf(catalog, "fuel");
  if (!fuel || !world.boiling.at(settlement, agenda.tick)) return;
  const { boiling } = catalog.tuning.water;
  const waiting = people
    .everyoneIn(settlement)
    .filter((person) => !isAfield(world, person))
    .sort((first, second) => people.stage(second).frailty - people.stage(first).frailty);
  while (waiting.length > 0 && burnOne(world, settlement, fuel))
    for (const person of waiting.splice(0, boiling.people_per_fuel))
      world.drinkers.boilFor(person, agenda.tick + TICKS_PER_DAY);
}

export const boilEffect: EffectRules<World, number> = {
  schema: z.number().min(0.1).max(1000).describe("For so many days the settlement boils its water, which takes fuel."),
  apply({ boiling, agenda }, { settlement }, days) {
    const until = agenda.tick + Math.round(days * TICKS_PER_DAY);
    if (!boiling.at(settlement, until)) boiling.give(settlement, { until });
  },
};
