// What the forecast is told of the blight that has been seen.
import { sentence } from "../../api/phrases.ts";
import type { SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { cropYield, spoilageRate } from "../economy/figures.ts";
import type { Expectation } from "../forecast/hooks.ts";
import { WHOLLY } from "./blights.ts";
import { blightedIn, cropGrownAt, fieldsIn, susceptibilityOf } from "./hosts.ts";
import type { World } from "./world.ts";

/** How many times faster than usual the settlement's food is going bad. */
function hasteOfRot(world: World, settlement: SettlementId): number {
  const { catalog, goods, buildings, blights } = world;
  let [usual, blighted] = [0, 0];
  for (const { building, good } of world.directories.of(settlement).shelvesOf(catalog.wares.food, "all")) {
    const [held, blight] = [goods.held(building, good), blights.at(building)];
    usual += held * good.spoils * buildings.kind(building).keeps;
    if (blight?.crop === good.id)
      blighted += (held * catalog.tuning.blight.stock_lost_per_day * blight.strength) / WHOLLY;
  }
  return usual > 0 ? 1 + blighted / usual : 1;
}

/** Of crops and wild food together. The figure scales both, and blight takes only the first, so it is halved. */
function shareSpared(world: World, settlement: SettlementId): number {
  const { crop_lost_per_day, foreseen_days } = world.catalog.tuning.blight;
  const fields = fieldsIn(world, settlement);
  const lost = fields.reduce((sum, field) => {
    const [blight, crop] = [world.blights.at(field), cropGrownAt(world, field)];
    const susceptibility = blight && crop ? susceptibilityOf(world, crop, blight.crop) : 0;
    return sum + Math.min(1, (susceptibility * crop_lost_per_day * foreseen_days) / 2);
  }, 0);
  return 1 - lost / Math.max(1, fields.length) / 2;
}

export function expectedOfBlight(world: World, settlement: SettlementId): Expectation[] {
  const first = world.blights.at(blightedIn(world, settlement).at(0) ?? 0);
  if (!first) return [];
  const from = world.agenda.tick;
  const until = from + world.catalog.tuning.blight.foreseen_days * TICKS_PER_DAY;
  const modifiers = [
    { id: "blight", figure: spoilageRate.definition.id, factor: hasteOfRot(world, settlement) },
    { id: "blight", figure: cropYield.definition.id, factor: shareSpared(world, settlement) },
  ];
  return [{ from, until, name: sentence(world.catalog, "blight.name"), event: first.event, modifiers }];
}
