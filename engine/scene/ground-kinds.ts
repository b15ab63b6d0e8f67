// Which kind of ground each tile of a chunk is, for a picture that blends them.
import { type Box, boxAround, forEachTile, widened } from "../core/geometry.ts";
import type { Ground } from "../kernel/land/grounds.ts";
import type { Terrain } from "../kernel/land/terrain.ts";
import { KINDS_MARGIN, KINDS_SIZE } from "./shapes.ts";

/** The tiles around one, nearest first. */
const AROUND = [1, 2].flatMap((reach) =>
  [-reach, 0, reach].flatMap((down) => [-reach, 0, reach].map((across) => ({ across, down }))),
);

/** Banks are drawn finer than tiles, so a little of a wet tile may show as dry, or of a dry one as wet. */
function nearest(terrain: Terrain, x: number, y: number, isWater: boolean): Ground | undefined {
  const own = terrain.ground(x, y);
  if (own.isWater === isWater) return own;
  if (Math.abs(terrain.depth(x, y)) > 3) return undefined;
  return AROUND.map(({ across, down }) => terrain.ground(x + across, y + down)).find(
    (each) => each.isWater === isWater,
  );
}

/** As `GroundChunk.kinds`. */
export function groundKindsIn(terrain: Terrain, chunk: Box): Uint8Array {
  const kinds = new Uint8Array(KINDS_SIZE * KINDS_SIZE * 4);
  let next = 0;
  forEachTile(widened(chunk, KINDS_MARGIN), (x, y) => {
    const own = terrain.ground(x, y);
    let ragged = 1;
    forEachTile(boxAround({ x, y }, 1), (column, row) => {
      ragged = Math.min(ragged, terrain.ground(column, row).kind.look.ragged);
    });
    kinds[next++] = (nearest(terrain, x, y, false) ?? own).number;
    kinds[next++] = (nearest(terrain, x, y, true) ?? own).number;
    kinds[next++] = 255 * ragged;
    kinds[next++] = 255;
  });
  return kinds;
}
