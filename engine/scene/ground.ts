// One chunk of ground as smooth fields, from which the renderer draws banks, roads and woods with no grid showing.
import { CHUNK_SIZE } from "../core/chunk-layer.ts";
import { type Box, boxAround, clamp, contains, everyTile, forEachTile, type Point, widened } from "../core/geometry.ts";
import { fractionOf } from "../core/random.ts";
import type { Ground } from "../kernel/land/grounds.ts";
import type { Landscape } from "../kernel/land/landscape.ts";
import { MappedLandscape } from "../kernel/land/mapped-landscape.ts";
import { RiverCountry } from "../kernel/land/river-country.ts";
import { Cover, type Terrain } from "../kernel/land/terrain.ts";
import { groundKindsIn } from "./ground-kinds.ts";
import { DEPTH_RANGE, FIELD_SIZE, type GroundChunk } from "./shapes.ts";

/** A weighted mean of a tile and its eight neighbours. */
function blurred(x: number, y: number, valueAt: (x: number, y: number) => number): number {
  let total = 0;
  forEachTile(boxAround({ x, y }, 1), (column, row) => {
    total += valueAt(column, row) * (column === x ? 2 : 1) * (row === y ? 2 : 1);
  });
  return total / 16;
}

/** A bridge belongs to the chunk that holds its north-west tile. */
function bridgeFrom(terrain: Terrain, left: number, top: number): Box | undefined {
  const spans = (x: number, y: number) => terrain.cover(x, y) === Cover.road && terrain.landscape.depth(x, y) > -1.2;
  const eitherLane = (x: number) => terrain.cover(x, top) === Cover.road && (spans(x, top) || spans(x, top + 1));
  if (terrain.cover(left, top - 1) === Cover.road || !eitherLane(left) || eitherLane(left - 1)) return undefined;
  let right = left;
  while (eitherLane(right + 1)) right++;
  return { left, top, right, bottom: top + 1 };
}

/** On a map, a road that meets the water at a slant is left to be drawn as a causeway. */
function isSquareOn(terrain: Terrain, { left, top, right, bottom }: Box): boolean {
  const isWetRoad = (x: number, y: number) => terrain.cover(x, y) === Cover.road && terrain.ground(x, y).isWater;
  const crosses = !everyTile({ left, top, right, bottom }, (x, y) => !isWetRoad(x, y));
  return (
    crosses &&
    [top - 1, bottom + 1].every((row) => everyTile({ left, top: row, right, bottom: row }, (x, y) => !isWetRoad(x, y)))
  );
}

/** Writes four bytes of `country`, and gives the depth and the woods, which take the same blend. */
function inRiverCountry(landscape: RiverCountry, x: number, y: number, country: Uint8Array, at: number): number[] {
  const blend = landscape.blend(x, y);
  const rock = clamp(0.5 + 6 * landscape.cragginess(x, y, blend), 0, 1);
  country.set([255 * blend.forest, 255 * blend.heath, 255 * blend.marsh, 255 * blend.fells * (0.6 + 0.4 * rock)], at);
  return [landscape.depth(x, y, blend), landscape.woods(x, y, blend)];
}

function hasBoulder(landscape: Landscape, { isPassable, isWater, kind }: Ground, x: number, y: number): boolean {
  if (landscape instanceof RiverCountry) return !isPassable && !isWater && (x + y) % 2 === 0;
  return fractionOf(landscape.bitsAt(~x, y)) < kind.look.boulders;
}

/** `corner` is the chunk's north-west tile. */
export function groundChunk(terrain: Terrain, corner: Point): GroundChunk {
  const { landscape } = terrain;
  const box = { left: corner.x, top: corner.y, right: corner.x + CHUNK_SIZE - 1, bottom: corner.y + CHUNK_SIZE - 1 };
  const isWild = !isTouchedAround(terrain, corner);
  const fields = new Uint8Array(FIELD_SIZE * FIELD_SIZE * 4);
  const country = new Uint8Array(fields.length);
  const trees: GroundChunk["trees"][number][] = [];
  const bridges: Box[] = [];
  const soft = (x: number, y: number, valueAt: (x: number, y: number) => number) =>
    isWild ? 0 : blurred(x, y, valueAt);
  let next = 0;
  forEachTile(widened(box, 1), (x, y) => {
    const cleared = soft(x, y, (column, row) => Number(terrain.cover(column, row) !== Cover.none));
    const [depth, woods] =
      landscape instanceof RiverCountry
        ? inRiverCountry(landscape, x, y, country, next)
        : [landscape.depth(x, y), blurred(x, y, (column, row) => landscape.ground(column, row).trees)];
    fields[next++] = 127.5 * (1 + clamp(terrain.depth(x, y, depth) / DEPTH_RANGE, -1, 1));
    fields[next++] = 255 * woods * (1 - cleared);
    fields[next++] = 255 * soft(x, y, (column, row) => Number(terrain.cover(column, row) === Cover.road));
    fields[next++] =
      255 *
      soft(x, y, (column, row) =>
        terrain.cover(column, row) === Cover.tilled ? 0.3 : Math.sqrt(terrain.wear(column, row)),
      );
    if (!contains(box, x, y)) return;
    const ground = terrain.ground(x, y);
    const isRock = !ground.hasTree && terrain.cover(x, y) === Cover.none && hasBoulder(landscape, ground, x, y);
    if (isRock || ground.hasTree)
      trees.push({
        x,
        y,
        bits: landscape.bitsAt(x, y) >>> 0,
        isRock,
        sprite: ground.kind.look[isRock ? "boulder" : "tree"],
      });
    const bridge = isWild ? undefined : bridgeFrom(terrain, x, y);
    if (bridge && (landscape instanceof RiverCountry || isSquareOn(terrain, bridge))) bridges.push(bridge);
  });
  const grounds = landscape.grounds.map(({ isWater, kind: { look } }) => ({ isWater, look }));
  const sorts =
    landscape instanceof MappedLandscape
      ? { kinds: groundKindsIn(terrain, box), road: landscape.road }
      : { country, spriteKinds: grounds.some(({ look }) => look.sprite) ? groundKindsIn(terrain, box) : undefined };
  return { x: corner.x, y: corner.y, grounds, fields, ...sorts, trees, bridges };
}

/** Ground that nobody has touched never changes, and need be sent only once. */
export function isTouchedAround(terrain: Terrain, corner: Point): boolean {
  const steps = [-CHUNK_SIZE, 0, CHUNK_SIZE];
  return steps.some((down) => steps.some((across) => terrain.isTouched(corner.x + across, corner.y + down)));
}
