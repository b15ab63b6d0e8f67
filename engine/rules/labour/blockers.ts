// What keeps a job from going on.
import type { Good } from "../../catalog/catalog.ts";
import { NONE } from "../../core/ids.ts";
import type { Job } from "../../world/work/work.ts";
import { roomFor } from "../common/transfers.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { labourReady } from "./build.ts";
import { storeToSupply } from "./haul.ts";

export interface Blocker {
  readonly lacks: "source" | "stock";
  readonly good: Good;
}

export function blockerOf(world: KnownWorld, job: Job): Blocker | undefined {
  if (job.kind === "project" && labourReady(world, job.building) > 0) return undefined;
  for (const good of world.catalog.goods.all) {
    if (job.good !== undefined && job.good !== good.id) continue;
    if (roomFor(world, job.building, good) === 0 || world.claims.promised(job.id, good) > 0) continue;
    if (job.kind !== "gather") {
      if (storeToSupply(world, job, good, NONE) === NONE) return { lacks: "stock", good };
    } else if (!growsWithinReach(world, job, good)) return { lacks: "source", good };
  }
  return undefined;
}

function growsWithinReach(world: KnownWorld, job: Job, good: Good): boolean {
  const { sources, places, navigator } = world;
  return sources.in(job.settlement).some((source) => {
    const bears = sources.kind(source).good === good.id && sources.stock(source, world.agenda.tick) > 0;
    return bears && navigator.connects(job.settlement, places.door(job.building), places.door(source));
  });
}
