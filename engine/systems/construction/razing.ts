// The end of a building: going out of use, being pulled down, or making way for another.
import { type BuildingId, type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { retireBuilding } from "../../kernel/goods/retiring.ts";
import { createGoods, spill } from "../../kernel/goods/transfers.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { dropBatch } from "../economy/batches.ts";
import { createJob, removeJob } from "../work/review.ts";
import { startProject, type Undertaking } from "./sites.ts";
import { boxOf, takesRoom } from "./siting.ts";
import type { World } from "./world.ts";

function tell(
  world: World,
  kind: EventKind,
  text: string,
  building: BuildingId,
  people: readonly PersonId[],
  cause: EventId,
): EventId {
  return recordIn(world, world.places.settlement(building), kind, { text, people, place: building, causes: [cause] });
}

function heapFor(world: World, building: BuildingId): BuildingId {
  const { x, y } = world.places.door(building);
  const hasRoomBelow = takesRoom(world, building);
  return heapNear(world, world.places.settlement(building), { x, y: hasRoomBelow ? y + 1 : y });
}

/** Its own goods are left on the ground. */
function vacate(world: World, building: BuildingId): void {
  const { hands } = world.goods;
  const settlement = world.places.settlement(building);
  if (hands.hasAny(building)) spill(world, building, heapFor(world, building));
  pay(
    world,
    settlement,
    "refund",
    building,
    (world.buildings.isSite(building) && world.buildings.sponsor(building)) || settlement,
    Infinity,
  );

  dropBatch(world, building);
  world.agenda.cancel("hearth", building);
}

export function abandon(
  world: World,
  building: BuildingId,
  why: "ordered" | "ruin" | "demolition" | "upkeep",
  cause: EventId = NONE,
): EventId {
  const event = tell(world, "building.abandoned", `building.abandoned.${why}`, building, [], cause);
  vacate(world, building);
  world.buildings.setStage(building, Stage.abandoned);
  // Its jobs only close, so that it has the same orders if it is reopened.
  world.signals.emit({ type: "building_changed", building });
  world.signals.emit({ type: "building_lost", building, event });
  return event;
}

export function reopen(world: World, building: BuildingId): void {
  const demolition = world.work.jobAt(building, "demolish");
  if (demolition) removeJob(world, demolition);
  world.buildings.setStage(building, Stage.standing);
  world.signals.emit({ type: "building_finished", building, event: NONE });
  world.signals.emit({ type: "building_changed", building });
}

/** `salvage` is the share of its materials that is left behind. */
export function raze(world: World, building: BuildingId, event: EventId, salvage: number): void {
  const { buildings } = world;
  vacate(world, building);
  // Its animals are still fed.
  for (const job of world.work.jobsAt(building)) if (job.kind !== "feed") removeJob(world, job);
  for (const { ware, capacity } of buildings.isSite(building)
    ? []
    : world.catalog.holdings[buildings.kind(building).index].asSite.all) {
    const amount = Math.floor(capacity * salvage);
    if (amount > 0) createGoods(world, heapFor(world, building), ware.goods[0], amount, "salvaged");
  }
  if (takesRoom(world, building) && buildings.stage(building) !== Stage.clearing)
    world.terrain.setCover(boxOf(world, building), Cover.cleared);
  retireBuilding(world, building);
  world.signals.emit({ type: "building_lost", building, event });
}

export function pullDown(world: World, building: BuildingId, people: readonly PersonId[], cause: EventId): void {
  raze(
    world,
    building,
    tell(world, "building.demolished", "building.demolished", building, people, cause),
    world.catalog.tuning.construction.salvage.demolished,
  );
}

export function dropProject(world: World, site: BuildingId, why: "ordered" | "stalled"): void {
  raze(
    world,
    site,
    tell(
      world,
      "project.dropped",
      `project.dropped.${why}`,
      site,
      [],
      world.work.jobAt(site, "project")?.cause ?? NONE,
    ),
    0,
  );
}

export function orderDemolition(world: World, building: BuildingId, why: "ruin" | "demolition"): void {
  const cause = world.buildings.isFinished(building) ? abandon(world, building, why) : NONE;
  createJob(world, { kind: "demolish", settlement: world.places.settlement(building), building, cause });
}

/** An upgrade, or another use. Most of the old one goes into the new. */
export function rebuildAs(
  world: World,
  building: BuildingId,
  kind: BuildingKind,
  undertaking: Undertaking,
): BuildingId {
  const event = tell(world, "building.demolished", "building.demolished.rebuilt", building, [], undertaking.cause);
  const { salvage } = world.catalog.tuning.construction;
  raze(world, building, event, Math.max(salvage.demolished, salvage.rebuilt * world.buildings.condition(building)));
  return startProject(world, kind, world.places.position(building), { ...undertaking, cause: event });
}

/** A day's wear. What nobody mends falls to ruin, and is cleared away. */
export function wearBuildings(world: World, settlement: SettlementId): void {
  const { buildings } = world;
  for (const building of [...buildings.standingIn(settlement), ...buildings.abandonedIn(settlement)]) {
    if (!takesRoom(world, building)) continue;
    buildings.changeCondition(building, -1 / buildings.kind(building).lasts_days);
    const isDue =
      buildings.condition(building) === 0 && !world.work.jobAt(building, "demolish") && !world.fires.at(building);
    if (isDue) orderDemolition(world, building, "ruin");
  }
}
