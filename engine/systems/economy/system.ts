// Making, keeping and using goods: workshops, fields, hearths, herds, shortages and wages.
import { atHour, everyFewHours } from "../../kernel/land/rounds.ts";
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import { Phase, type System } from "../../kernel/system.ts";
import { placedThings } from "../../kernel/vocabulary/things.ts";
import { laboured } from "../work/hooks.ts";
import { labourOnBatch, ripen, weatherCrops } from "./batches.ts";
import { clearBatchesAndHerds } from "./clearing.ts";
import { EVENTS } from "./events.ts";
import { cropYield, spoilageRate, wageRate, waterFlow, workmanship } from "./figures.ts";
import { fillSprings, greetSeason, regrowIfModified, restaffAndRegrow } from "./growth.ts";
import { relight, tendHearth } from "./hearths.ts";
import { animalThing, reshelter, tendHerds } from "./herds.ts";
import { useHouseholdGoods } from "./housekeeping.ts";
import { watchShortages } from "./shortages.ts";
import { spoilGoods } from "./spoilage.ts";
import { stockQueries } from "./stock-queries.ts";
import { closeDay } from "./stocktaking.ts";
import { TUNING } from "./tuning.ts";
import { settleAccounts } from "./wages.ts";
import { NEEDS } from "./world.ts";

export const economySystem: System<"economy"> = {
  id: "economy",
  needs: NEEDS,
  tuning: TUNING,
  events: EVENTS,
  wakeUps: { hearth: { phase: Phase.land, run: tendHearth }, ripening: { phase: Phase.land, run: ripen } },
  listeners: {
    modified: { 20: regrowIfModified },
    stock_changed: { 20: relight },
    building_changed: { 20: relight },
    building_finished: { 30: reshelter, 40: relight },
    building_lost: { 20: reshelter },
  },
  chores: {
    hourly: { 10: atHour(0, greetSeason), 20: everyFewHours(weatherCrops), 60: fillSprings, 70: watchShortages },
    daily: { 10: spoilGoods, 20: useHouseholdGoods, 30: settleAccounts, 40: tendHerds, 130: closeDay },
    contentChanged: { 5: clearBatchesAndHerds, 40: restaffAndRegrow },
  },
  hooks: [laboured.handledBy(labourOnBatch)],
  registers: [
    addedFigures(cropYield, spoilageRate, wageRate, waterFlow, workmanship),
    placedThings.with({ animal: animalThing }),
  ],
  queries: stockQueries,
};
