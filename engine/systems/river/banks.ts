// What a flood leaves of the banks: cut away on the outside of each bend, and silted up on the inside.
import { type Box, boxAround, clamp, forEachTile, overlaps, widened } from "../../core/geometry.ts";
import type { SettlementId } from "../../core/ids.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { Cover } from "../../kernel/land/terrain.ts";
import { waveAt } from "../../kernel/land/waterline.ts";
import type { Course } from "./rivers.ts";
import type { World } from "./world.ts";

/** The length of a bend, and how far the change takes to fade at each end of the stretch. */
const BEND_ROWS = 16;
/** Water deeper than this is the channel, which is never silted, so that no flood joins the two banks. */
const CHANNEL = 2.2;
/** Beyond what is spared, the change comes to its full over so many tiles. */
const EASING = 3;

/** From 0 beside anything that is in use, to 1 well away from it. */
function freedomAt(world: World, sources: readonly Box[], x: number, y: number): number {
  const { spared_tiles } = world.catalog.tuning.river.banks;
  const around = boxAround({ x, y }, spared_tiles + EASING);
  let nearest = Infinity;
  const note = (column: number, row: number) => {
    nearest = Math.min(nearest, Math.max(Math.abs(column - x), Math.abs(row - y)));
  };
  forEachTile(around, (column, row) => {
    if (world.terrain.cover(column, row) > Cover.cleared) note(column, row);
  });
  for (const source of sources) if (overlaps(source, around)) note(source.left, source.top);
  return clamp((nearest - spared_tiles) / EASING, 0, 1);
}

export function moveBanks(world: World, settlement: SettlementId, stretch: Box, { highest, event }: Course): void {
  const { terrain, places, agenda } = world;
  const { landscape } = terrain;
  const { moved_per_rise, most_moved } = world.catalog.tuning.river.banks;
  const moved = Math.min(most_moved, (highest / 100) * moved_per_rise);
  const inUse = [...world.sources.in(settlement), ...world.buildings.allIn(settlement)];
  const spared = inUse.map((place) => boxAround(places.position(place), 0));
  const wetTiles = () => {
    const wet: boolean[] = [];
    forEachTile(stretch, (x, y) => wet.push(terrain.ground(x, y).isWater));
    return wet;
  };
  const before = wetTiles();

  terrain.shiftBanks(widened(stretch, -1), (x, y, shift) => {
    const depth = landscape.depth(x, y);
    if (depth < -most_moved - EASING || depth >= CHANNEL) return shift;
    const { isWater, isPassable } = landscape.ground(x, y);
    if (isWater && isPassable) return shift;
    // Toward the water. It tells the one bank from the other.
    const side = Math.sign(landscape.depth(x + 1, y) - landscape.depth(x - 1, y));
    const bend = clamp(4 * (waveAt(landscape, agenda.tick, y, BEND_ROWS) - 0.5), -1, 1);
    const fading = Math.min(1, (y - stretch.top) / BEND_ROWS, (stretch.bottom - y) / BEND_ROWS);
    const change = moved * side * bend * fading * freedomAt(world, spared, x, y);
    // A brook has no channel, and would be filled in altogether.
    const hasChannel = [1, 2, 3].some((tiles) => landscape.depth(x + side * tiles, y) >= CHANNEL - 0.5);
    const least = isWater && !hasChannel ? 0 : -most_moved * Math.min(1, CHANNEL - depth);
    return clamp(shift + change, Math.min(shift, least), most_moved);
  });

  const amount = wetTiles().filter((isWet, tile) => isWet !== before[tile]).length;
  if (amount > 0) recordIn(world, settlement, "river.moved", { amount, causes: [event] });
}
