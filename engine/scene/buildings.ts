// How each building appears: its stage, what it holds, what grows in it, and its fires.
import { clamp, contains, nearestTile } from "../core/geometry.ts";
import type { BuildingId } from "../core/ids.ts";
import { mix } from "../core/random.ts";
import { TICKS_PER_DAY } from "../core/time.ts";
import type { World } from "../game/world.ts";
import { Stage } from "../kernel/buildings/buildings.ts";
import { FULL_BLAZE } from "../kernel/buildings/fires.ts";
import { poseOf } from "../kernel/mind/steps.ts";
import { positionOf } from "../kernel/people/presence.ts";
import { boxOf } from "../systems/construction/siting.ts";
import type { SeenBuilding } from "./shapes.ts";

/** A heap has no capacity to speak of, and looks full with this many. */
const FULL_HEAP = 24;

/** Coarse, so that the page is told again only when it would look different. */
function inSteps(share: number): number {
  return Math.floor(clamp(share, 0, 1) * 12) / 12;
}

function stockOf({ goods, buildings, catalog }: World, id: BuildingId): SeenBuilding["stock"] {
  const isHeap = buildings.kind(id).ground === "loose";
  const shown = catalog.goods.all.filter(
    (good) => goods.held(id, good) > 0 && buildings.bins(id).ofGood[good.index]?.role !== "home",
  );
  const [good] = shown.sort((first, second) => goods.held(id, second) - goods.held(id, first));
  const bin = shown.length > 0 ? buildings.bins(id).ofGood[good.index] : undefined;
  return (
    bin && {
      look: good.look,
      color: good.color,
      sprite: good.sprite,
      fullness: Math.min(1, goods.heldOf(id, bin.ware) / (isHeap ? FULL_HEAP : bin.capacity)),
    }
  );
}

function growthOf(world: World, id: BuildingId): number | undefined {
  const batch = world.workshops.batchAt(id);
  const ripens = batch && world.catalog.recipes.get(batch.recipe).ripens;
  if (!ripens || world.buildings.kind(id).ground !== "tilled" || batch.stage === "making") return undefined;
  return inSteps(1 - (batch.ripensAt - world.agenda.tick) / (ripens.days * TICKS_PER_DAY));
}

function isVisited(world: World, id: BuildingId): boolean {
  const box = boxOf(world, id);
  return world.wayfarers.all.some((person) => {
    const { x, y } = nearestTile(positionOf(world, person));
    return contains(box, x, y) && world.settlements.get(world.people.settlement(person)).isPlayers;
  });
}

export function buildingOf(world: World, id: BuildingId): SeenBuilding {
  const { buildings, whereabouts } = world;
  const kind = buildings.kind(id);
  const inside = whereabouts.boundFor(id).filter((person) => whereabouts.isIndoors(person));
  const isAnyoneAwake = inside.some((person) => poseOf(world, person) !== "sleep");
  const isWorking = world.workshops.batchAt(id) !== undefined;
  return {
    id,
    box: boxOf(world, id),
    look: kind.look,
    variant: mix(world.seed, id) >>> 8,
    progress: buildings.progress(id),
    isFinished: !buildings.isSite(id),
    isAbandoned: buildings.stage(id) === Stage.abandoned,
    stock: stockOf(world, id),
    growth: growthOf(world, id),
    blaze: (world.fires.at(id)?.strength ?? 0) / FULL_BLAZE,
    end: kind.ground === "road" || kind.ground === "bridge" ? buildings.end(id) : undefined,
    beds: kind.beds ?? 0,
    interior: kind.interior,
    isVisited: kind.interior !== undefined && isVisited(world, id),
    isBurning: buildings.isLit(id) || isWorking,
    isWorking,
    occupants: inside.length === 0 ? "none" : isAnyoneAwake ? "awake" : "asleep",
  };
}
