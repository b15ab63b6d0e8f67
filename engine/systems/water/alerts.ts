// What the player is told of bad water, and of none.
import type { SettlementId } from "../../core/ids.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { type Alert, alert } from "../planning/alert.ts";
import { holderOfFuel } from "./boiling.ts";
import { qualityOf, waterDrunkIn } from "./quality.ts";
import type { World } from "./world.ts";

export function alertsOfWater(world: World, settlement: SettlementId): Alert[] {
  const residents = world.people.residentsOf(settlement);
  const drunkBy = waterDrunkIn(world, settlement);
  const parched = residents.filter((person) => bandFor(world, person, "drink") === Band.critical);
  // An order is enough until the morning, unless there is nothing to carry it out with.
  const isBoiling = world.boiling.at(settlement, world.agenda.tick) && holderOfFuel(world, settlement) !== undefined;
  const atRisk = isBoiling ? [] : residents.filter((person) => qualityOf(world, drunkBy(person).foulness) === "foul");
  return [...alert("parched", 2, parched), ...alert("foul_water", 2, atRisk)];
}
