// Shortages open jobs, and plenty closes them.
import type { Good } from "../../catalog/catalog.ts";
import { NONE, type BuildingId } from "../../core/ids.ts";
import type { Reason } from "../../world/goods/ledger.ts";
import type { EventKind } from "../../world/history/event.ts";
import type { World } from "../../world/world.ts";
import { record } from "../common/record.ts";
import { capacityFor } from "../common/transfers.ts";
import { closeJob } from "./job-market.ts";

export function reviewStock(world: World, { building, reason }: { building: BuildingId; reason?: Reason }): void {
  if (!world.buildings.isFinished(building)) return;
  const { stores, hearth } = world.buildings.kind(building);
  // A store that has only just been built is empty too, but nothing has run out.
  const wasDrawnOn = reason === "withdrawn" || reason === "lost";
  for (const good in stores) review(world, building, world.catalog.goods.get(good), "gather", wasDrawnOn);
  if (hearth) review(world, building, world.catalog.goods.get(hearth.fuel), "fuel", wasDrawnOn);
}

function review(world: World, building: BuildingId, good: Good, kind: "gather" | "fuel", wasDrawnOn: boolean): void {
  const { shortage_below, crisis_below, plenty_above } = world.catalog.tuning;
  const fullness = world.goods.held(building, good) / capacityFor(world, building, good);
  let job = world.work.jobFor(building, good.id);
  const settlement = world.places.settlement(building);
  const tell = (event: EventKind, cause: number) =>
    record(world, {
      kind: event,
      settlement,
      text: event,
      people: [],
      place: building,
      causes: [cause],
      good: good.id,
    });

  if (!job) {
    if (fullness >= shortage_below) return;
    // A fire wants feeding every day, which is no news.
    const cause = kind === "gather" ? tell("goods.short", NONE) : NONE;
    job = world.work.open({ kind, settlement, building, good: good.id, cause });
  } else if (fullness >= plenty_above) {
    if (job.ranOut) tell("goods.restocked", job.cause);
    return closeJob(world, job.id);
  }
  if (kind !== "gather") return;
  world.work.setCrisis(job.id, good.nourishes !== undefined && fullness < crisis_below);
  if (fullness === 0 && wasDrawnOn && !job.ranOut) world.work.markRanOut(job.id, tell("goods.ran_out", job.cause));
}
