// How far each tile of a chunk lies from the water's edge, for land that knows only which tiles are wet.
import { type Box, clamp, forEachTile, widened } from "../../core/geometry.ts";

/** Banks further off than this many tiles are not looked for. */
export const BANK_REACH = 15;
/** Each rounds the steps of a slanting bank a little more. */
const BLURS = 2;
/** No tile is nearer to the bank than this, so that a brook or a spit is never blurred away. */
const NEAREST = 0.25;
const DIAGONAL = Math.sqrt(2);

/** From each tile to the nearest that touches the other side, in two sweeps. The rim is left as it is. */
function distancesIn(wet: Uint8Array, side: number): Float32Array {
  const far = new Float32Array(wet.length).fill(BANK_REACH);
  const inner: number[] = [];
  forEachTile({ left: 1, top: 1, right: side - 2, bottom: side - 2 }, (x, y) => inner.push(y * side + x));
  for (const tile of inner) {
    if (wet[tile - 1] + wet[tile + 1] + wet[tile - side] + wet[tile + side] !== 4 * wet[tile]) far[tile] = 0.5;
  }
  for (const [tiles, back] of [[inner, -1] as const, [inner.toReversed(), 1] as const]) {
    for (const tile of tiles) {
      const row = tile + back * side;
      const straight = Math.min(far[tile + back], far[row]) + 1;
      far[tile] = Math.min(far[tile], straight, Math.min(far[row - 1], far[row + 1]) + DIAGONAL);
    }
  }
  return far;
}

function blurred(values: Float32Array, step: number): Float32Array {
  const last = values.length - 1;
  return values.map(
    (value, at) => (values[Math.max(0, at - step)] + 2 * value + values[Math.min(last, at + step)]) / 4,
  );
}

/** In tiles: positive in the water, negative on land. */
export function depthsIn(chunk: Box, isWet: (x: number, y: number) => boolean): (x: number, y: number) => number {
  const around = widened(chunk, BANK_REACH + BLURS + 1);
  const side = around.right - around.left + 1;
  const tileOf = (x: number, y: number) => (y - around.top) * side + x - around.left;
  const wet = new Uint8Array(side * side);
  forEachTile(around, (x, y) => (wet[tileOf(x, y)] = Number(isWet(x, y))));
  if (!wet.includes(1 - wet[0])) return () => (wet[0] ? BANK_REACH : -BANK_REACH);
  let depths: Float32Array = distancesIn(wet, side).map((far, tile) => (wet[tile] ? far : -far));
  for (let blur = 0; blur < BLURS; blur++) depths = blurred(blurred(depths, 1), side);
  return (x, y) => {
    const tile = tileOf(x, y);
    return wet[tile] ? clamp(depths[tile], NEAREST, BANK_REACH) : clamp(depths[tile], -BANK_REACH, -NEAREST);
  };
}
