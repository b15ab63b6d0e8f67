// Thinning the woods around a settlement whose land lacks them.
import { boxAround, distance, forEachTile, type Point } from "../../core/geometry.ts";
import { fractionOf } from "../../core/random.ts";
import { GROVE_RADIUS } from "../../kernel/land/landscape.ts";
import type { Settlement } from "../../kernel/land/settlements.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { extremesOf } from "./levels.ts";
import type { World } from "./world.ts";

/** As a share of its range: where the woods begin to thicken again, so that the moor has no hard edge. */
const THICKENS_FROM = 0.75;

/** Its groves are spared, so they must have been placed. */
export function thinWoods(world: World, settlement: Settlement): void {
  const { terrain, sources, places } = world;
  const standing = extremesOf(world, settlement.id).reduce((share, { trees }) => share * trees, 1);
  if (standing === 1) return;
  const groves = sources
    .in(settlement.id)
    .filter((id) => sources.kind(id).form === "grove")
    .map((id) => ({ ...places.position(id) }));
  forEachTile(boxAround(settlement, settlement.range), (x, y) => {
    const { hasTree, isBuildable, kind } = terrain.ground(x, y);
    if (terrain.cover(x, y) !== Cover.none || !(hasTree || (isBuildable && kind.clears_to !== undefined))) return;
    const outward = (distance(settlement, { x, y }) / settlement.range - THICKENS_FROM) / (1 - THICKENS_FROM);
    const isInGrove = (grove: Point) => distance(grove, { x, y }) <= GROVE_RADIUS;
    const isSpared =
      fractionOf(terrain.landscape.bitsAt(y, x)) < Math.max(hasTree ? standing : 0, outward) || groves.some(isInGrove);
    if (!isSpared) terrain.setCover(boxAround({ x, y }, 0), Cover.cleared);
  });
}
