// Thirst, and how safe the water is.
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { usedByPeople, usedToBoil } from "../forecast/hooks.ts";
import { waterDrunk } from "../health/hooks.ts";
import { causesOfThirst, mealEaten } from "../needs/hooks.ts";
import { moreAlerts } from "../planning/hooks.ts";
import { addedEffects } from "../stories/additions.ts";
import { alertsOfWater } from "./alerts.ts";
import { BoilingOrders } from "./boiling-orders.ts";
import { boilEffect, boilWater, fuelExpectedToBoil } from "./boiling.ts";
import { setBoiling } from "./commands.ts";
import { Drinkers } from "./drinkers.ts";
import { drink, drinkAtHand, shareOutWater, waterExpectedToGo } from "./drinking.ts";
import { waterFoulness } from "./figures.ts";
import { whyWaterFails } from "./places.ts";
import { foulnessByWaste, foulnessOfWell, waterDrunkIn } from "./quality.ts";
import { waterQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

function* auditDrinkers({ drinkers, people }: World): Iterable<string> {
  for (const person of drinkers.ids) if (!people.isAlive(person)) yield `person ${person} is gone and still has water`;
}

export const waterSystem: System<"water"> = {
  id: "water",
  needs: NEEDS,
  tuning: TUNING,
  owners: { drinkers: () => new Drinkers(), boiling: () => new BoilingOrders() },
  actions: { 145: drink },
  listeners: { departed: { 95: ({ drinkers }, { person }) => drinkers.remove(person) } },
  chores: { daily: { 22: shareOutWater, 23: boilWater } },
  hooks: [
    mealEaten.handledBy((world: World, person) => void drinkAtHand(world, person)),
    causesOfThirst.handledBy(whyWaterFails),
    waterDrunk.handledBy(waterDrunkIn),
    waterFoulness.byOwnState.handledBy(foulnessOfWell),
    waterFoulness.bySettlement.handledBy(foulnessByWaste),
    usedToBoil.handledBy(fuelExpectedToBoil),
    usedByPeople.handledBy(waterExpectedToGo),
    moreAlerts.handledBy(alertsOfWater),
  ],
  registers: [addedFigures(waterFoulness), addedEffects.with({ boil_days: boilEffect })],
  queries: waterQueries,
  commands: [setBoiling],
  audits: [auditDrinkers],
};
