// What a settlement does once a day.
import { NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { NavigableWorld } from "../navigation/navigator.ts";
import { startProjects } from "./projects.ts";

export function keepUpSettlement(world: NavigableWorld, settlement: SettlementId): void {
  world.terrain.regrowGrass(world.settlements.bounds(settlement));
  // In case the only free ground had someone standing on it last time.
  startProjects(world, settlement, NONE);
  world.agenda.wakeAt("settlement_day", settlement, world.agenda.tick + TICKS_PER_DAY);
}
