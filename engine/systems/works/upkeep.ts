// What works take from the stores each season, and their shutting when it is not there.
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { daysPassed, TICKS_PER_DAY } from "../../core/time.ts";
import { dateAt } from "../../kernel/content/calendar.ts";
import type { Amount, Ware } from "../../kernel/content/wares.ts";
import { useUp } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { abandon, reopen } from "../construction/razing.ts";
import { spareAt } from "../work/suppliers.ts";
import type { Work } from "./kinds.ts";
import { hasLargeWorks, type Placed, placedWorks, plotsOf } from "./standing.ts";
import type { World } from "./world.ts";

export type Amounts = readonly Amount[];

export function crowdingFactor(world: World): number {
  const { plots, taken } = plotsOf(world);
  return 1 + Math.max(0, taken - plots) * world.catalog.tuning.works.plots.crowding;
}

export function amountsIn({ catalog }: World, byId: Readonly<Record<string, number>>, factor = 1): Amounts {
  return Object.entries(byId).flatMap(([id, amount]) => {
    const ware = catalog.wares.find(id);
    return ware ? { ware, amount: Math.ceil(amount * factor) } : [];
  });
}

export function upkeepOf(world: World, work: Work): Amounts {
  return amountsIn(world, work.upkeep, work.is_great ? 1 : crowdingFactor(world));
}

/** It leaves what the stores keep back for meals and hearths. Returns what is still owed. */
function payFromSpare(world: World, settlement: SettlementId, ware: Ware, wanted: number): number {
  let owed = wanted;
  for (const { building, good } of world.directories.of(settlement).shelvesOf(ware, "all"))
    owed -= useUp(world, building, good, Math.min(owed, spareAt(world, building, good, "optional", NONE)), "used");
  return owed;
}

function clearArrears(world: World, settlement: SettlementId, building: BuildingId): void {
  const { isShut, arrears } = world.works.of(building);
  world.works.amend(building, { owed: {}, arrears: undefined });
  if (!isShut || world.buildings.condition(building) === 0 || world.fires.at(building)) return;
  recordIn(world, settlement, "works.reopened", { place: building, causes: [arrears?.event ?? NONE] });
  reopen(world, building);
}

/** In days since the calendar began. */
export function firstDayOfSeason({ catalog, agenda }: World): number {
  return daysPassed(agenda.tick) + 1 - dateAt(catalog, agenda.tick).dayOfSeason;
}

/** It goes by the season that was last charged, so a work that was out of use on the first day pays when it reopens. */
export function keepUp(world: World, settlement: SettlementId, { building, work }: Placed): void {
  const { works, agenda } = world;
  const { owed, arrears, chargedFor } = works.of(building);
  const season = firstDayOfSeason(world);
  const isNewSeason = chargedFor === undefined ? season === daysPassed(agenda.tick) : chargedFor < season;
  works.amend(building, { chargedFor: season });
  // What was owed for last season is forgiven, so that a work which has stood shut can open for one season's upkeep.
  const due = isNewSeason ? upkeepOf(world, work) : amountsIn(world, owed);
  const left = due
    .map(({ ware, amount }) => ({ ware, amount: payFromSpare(world, settlement, ware, amount) }))
    .filter(({ amount }) => amount > 0);
  if (left.length === 0) return clearArrears(world, settlement, building);
  works.amend(building, { owed: Object.fromEntries(left.map(({ ware, amount }) => [ware.id, amount])) });
  if (!arrears) {
    const [{ ware, amount }] = left;
    const { shortages } = world.assessments.of(settlement);
    const causes = Object.entries(shortages).flatMap(([id, { event }]) =>
      world.catalog.wares.find(id)?.overlaps(ware) ? event : [],
    );
    const event = recordIn(world, settlement, "works.unkept", { place: building, good: ware.id, amount, causes });
    return works.amend(building, { arrears: { since: agenda.tick, event } });
  }
  const isOverdue = agenda.tick >= shutsAt(world, arrears.since);
  if (!isOverdue || !world.buildings.isFinished(building) || world.fires.at(building)) return;
  works.amend(building, { isShut: true });
  abandon(world, building, "upkeep", arrears.event);
}

export function shutsAt({ catalog }: World, owedSince: number): number {
  return owedSince + catalog.tuning.works.upkeep.grace_days * TICKS_PER_DAY;
}

/** The oldest are paid for first. */
export function payUpkeep(world: World, settlement: SettlementId): void {
  if (!hasLargeWorks(world, settlement)) return;

  for (const placed of placedWorks(world))
    if (!world.buildings.isSite(placed.building)) keepUp(world, settlement, placed);
}
