// How a settlement stands for each essential, and when it rations its food.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { hungerPerDay, mealSize } from "../../kernel/content/meals.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recentEvent, recordIn } from "../../kernel/history/record.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { blockerOf } from "../work/blockers.ts";
import { areRationsOrdered } from "../work/hooks.ts";
import { foodShortage } from "../work/scarcity.ts";
import { rationsAhead, shortageWarning } from "./hooks.ts";
import type { World } from "./world.ts";

/** What is held for anyone's use, and what the stores could hold. */
export function stockOf(world: World, settlement: SettlementId, ware: Ware): { stored: number; capacity: number } {
  const totals = { stored: 0, capacity: 0 };
  for (const building of world.directories.of(settlement).suppliersOf(ware)) {
    for (const bin of world.buildings.bins(building).all) {
      if ((bin.role !== "store" && bin.role !== "output") || !bin.ware.overlaps(ware)) continue;
      totals.stored += world.goods.heldOf(building, bin.ware.goods.length < ware.goods.length ? bin.ware : ware);
      if (bin.role === "store") totals.capacity += bin.capacity;
    }
  }
  return totals;
}

export function mealsPerDay(world: World, settlement: SettlementId): number {
  return (
    (world.people.residentsOf(settlement).reduce((sum, person) => sum + world.people.stage(person).appetite, 0) *
      hungerPerDay(world.catalog)) /
    mealSize(world.catalog)
  );
}

/** A store that has only just been finished is empty, and nothing has run out. */
function hasNewStore(world: World, settlement: SettlementId, ware: Ware): boolean {
  const finished = world.history.find(recentEvent(world, settlement, ["project.finished"]));
  const isFresh = finished !== undefined && world.agenda.tick - finished.tick < TICKS_PER_DAY;
  return (
    isFresh &&
    world.directories
      .of(settlement)
      .suppliersOf(ware)
      .some((store) => store === finished.place)
  );
}

/** It is told once as it begins, once if it worsens, and once as it ends. */
function watchWare(world: World, settlement: SettlementId, ware: Ware): void {
  const { stored, capacity } = stockOf(world, settlement, ware);
  const isFood = ware === world.catalog.wares.food;
  const { shortages } = world.catalog.tuning.economy;
  const enough = isFood
    ? Math.min(capacity || Infinity, shortages.plenty_days * mealsPerDay(world, settlement))
    : capacity;
  const { [ware.id]: shortage, ...others } = world.assessments.of(settlement).shortages;
  const tell = (kind: EventKind, causes: EventId[], text: string = kind) =>
    recordIn(world, settlement, kind, { text, causes, good: ware.id });
  if (shortage && stored >= enough * shortages.end_at) {
    tell("goods.restocked", [shortage.event]);
    world.assessments.amend(settlement, { shortages: others });
  } else if (
    shortage
      ? stored === 0 && !shortage.isOut
      : stored < enough * shortages.begin_below && !hasNewStore(world, settlement, ware)
  ) {
    const job = world.work
      .jobsIn(settlement)
      .find((each) => each.kind === "stock" && world.catalog.wares.get(each.ware).overlaps(ware));
    const kind = stored === 0 ? "goods.ran_out" : "goods.short";
    const blow = recentEvent(world, settlement, ["building.burnt", "harvest.lost", "season.began", "household.left"]);
    const event = tell(
      kind,
      [shortage?.event ?? NONE, blow, ...shortageWarning.all(world, settlement, ware)],
      `${kind}.${job ? (blockerOf(world, job)?.cause ?? "hands") : "storeless"}`,
    );
    world.assessments.amend(settlement, { shortages: { ...others, [ware.id]: { isOut: stored === 0, event } } });
  }
}

function watchRations(world: World, settlement: SettlementId): void {
  const { wares, tuning } = world.catalog;
  const days = stockOf(world, settlement, wares.food).stored / Math.max(1, mealsPerDay(world, settlement));
  const { rationing } = world.assessments.of(settlement);
  const isLow = days < tuning.rationing.below_days * (rationing === NONE ? 1 : 2);
  const isWanted = isLow || rationsAhead.some(world, settlement);
  if (isWanted === (rationing !== NONE)) return;
  const kind = isWanted ? "settlement.rationing" : "settlement.recovered";
  const causes = isWanted
    ? [foodShortage(world, settlement), ...shortageWarning.all(world, settlement, wares.food)]
    : [rationing];
  const overruled = isWanted ? "food_low.overruled" : "food_low.over";
  const text = areRationsOrdered.some(world, settlement) ? overruled : kind;
  const event = recordIn(world, settlement, kind, { text, causes });
  world.assessments.amend(settlement, { rationing: isWanted ? event : NONE });
}

export function watchShortages(world: World, settlement: SettlementId): void {
  if (!isLiving(world, settlement)) return;
  for (const group of world.catalog.wares.groups) if (group.isEssential) watchWare(world, settlement, group);
  watchRations(world, settlement);
}
