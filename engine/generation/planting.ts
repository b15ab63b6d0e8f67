// Placing the bushes and groves that a settlement lives from.
import type { SourceKind } from "../catalog/catalog.ts";
import { boxAround, everyTile, type Point } from "../core/geometry.ts";
import type { RandomStream } from "../core/random.ts";
import type { NavigableWorld } from "../rules/navigation/navigator.ts";
import { Cost, costOf } from "../rules/navigation/local-map.ts";
import type { Settlement } from "../world/settlements/settlements.ts";
import { Ground, GROVE_RADIUS } from "../world/terrain/landscape.ts";
import { Cover } from "../world/terrain/terrain.ts";

const FEWEST_TREES_IN_A_GROVE = 8;
const BUSHES_IN_A_PATCH = 4;
const PATCH_RADIUS = 3;

/** How many plants a source would have here. 0 if there is no room for one. */
function plantsAt(world: NavigableWorld, kind: SourceKind, at: Point): number {
  const { terrain, places, sources } = world;
  if (kind.form === "bush") {
    const isOpen = (x: number, y: number) => terrain.cover(x, y) <= Cover.cleared && terrain.ground(x, y) < Ground.tree;
    const isClearOfWalls = (x: number, y: number) => costOf(terrain, x, y) !== Cost.blocked;
    return Number(everyTile(boxAround(at, 1), isOpen) && everyTile(boxAround(at, 3), isClearOfWalls));
  }
  const isWild = (x: number, y: number) => terrain.cover(x, y) === Cover.none && terrain.ground(x, y) !== Ground.water;
  const hasNeighbour = places
    .near(at, 2 * GROVE_RADIUS)
    .some((place) => sources.has(place) && sources.kind(place).form === "grove");
  if (hasNeighbour || !everyTile(boxAround(at, GROVE_RADIUS + 1), isWild)) return 0;
  const trees = terrain.landscape.groveAround(at).length;
  return trees >= FEWEST_TREES_IN_A_GROVE ? trees : 0;
}

/** Outward from `nearest` tiles off the green, as many as are wanted and there is room for. */
export function plantSources(
  world: NavigableWorld,
  settlement: Settlement,
  kind: SourceKind,
  wanted: number,
  nearest: number,
  random: RandomStream,
): void {
  const green = { x: settlement.x, y: settlement.y + 1 };
  let planted = 0;
  const candidates = (middle: Point): Point[] => {
    const patch = Array.from({ length: kind.form === "bush" ? BUSHES_IN_A_PATCH - 1 : 0 }, () =>
      random.offset(PATCH_RADIUS),
    );
    return [middle, ...patch.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }))];
  };
  const triesPerRing = kind.form === "bush" ? Math.ceil(wanted / 30) : 30;

  for (let radius = nearest; radius < settlement.range - GROVE_RADIUS - 2; radius++) {
    for (let tries = 0; tries < triesPerRing; tries++) {
      const offset = random.offset(radius);
      for (const at of candidates({ x: settlement.x + offset.x, y: settlement.y + offset.y })) {
        if (planted === wanted) return;
        const plants = plantsAt(world, kind, at);
        if (plants === 0 || !world.navigator.connects(settlement.id, green, at)) continue;
        const id = world.ids.next();
        world.places.add(id, settlement.id, at);
        world.sources.add(id, kind, settlement.id, plants);
        if (kind.form === "bush") world.terrain.setCover(boxAround(at, 0), Cover.planted);
        planted++;
      }
    }
  }
}
