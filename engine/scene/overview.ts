// The land from far above, as a small picture for maps.
import { CHUNK_SIZE, chunkKey } from "../core/chunk-layer.ts";
import { type Box, forEachTile } from "../core/geometry.ts";
import { NONE } from "../core/ids.ts";
import { TICKS_PER_HOUR } from "../core/time.ts";
import type { World } from "../game/world.ts";
import { positionOf } from "../kernel/people/presence.ts";
import { freshness, type Known } from "../systems/wilds/charting.ts";
import { knownRegionAt } from "../systems/wilds/entering.ts";
import { BEYOND, lettered, mapColorAt } from "./map-colors.ts";
import { peopleIn } from "./scene.ts";
import { type Overview, THICKEST_FOG } from "./shapes.ts";

const CELLS_ON_LONGER_SIDE = 128;
const MOST_PEOPLE_MARKED = 400;
const MOST_KEPT = 8;
/** How much of the land shows through the fog. */
const CLARITY: Record<Known, number> = { unseen: 0, reported: 0.4, stale: 0.65, seen: 1 };

type Picture = Pick<Overview, "land" | "colors" | "fog">;

/** Land changes slowly, and a map is asked for ten times a second. */
const recent = new WeakMap<World, Map<string, Picture>>();

/** From 0 to 1, blended between chunks so that no grid shows. A region that has been heard of shows faintly. */
function clarityOf(world: World): (x: number, y: number) => number {
  const home = world.settlements.players().id;
  const chunks = new Map<number, number>();
  const ofChunk = (x: number, y: number): number => {
    let clarity = chunks.get(chunkKey(x, y));
    if (clarity === undefined) {
      const seenAt = world.charts.groundSeenAt(home, x, y);
      const isHeardOf = seenAt === undefined && world.charts.sighting(home, knownRegionAt(world, { x, y })?.id ?? NONE);
      chunks.set(chunkKey(x, y), (clarity = CLARITY[isHeardOf ? "reported" : freshness(world, seenAt)]));
    }
    return clarity;
  };
  return (x, y) => {
    const [left, top] = [x, y].map((along) => (along - CHUNK_SIZE / 2) & -CHUNK_SIZE);
    const [across, down] = [(x - left) / CHUNK_SIZE - 0.5, (y - top) / CHUNK_SIZE - 0.5];
    const row = (at: number) => ofChunk(left, at) * (1 - across) + ofChunk(left + CHUNK_SIZE, at) * across;
    return row(top) * (1 - down) + row(top + CHUNK_SIZE) * down;
  };
}

function paint(world: World, box: Box, columns: number, rows: number, step: number, hasFog: boolean): Picture {
  const clarityAt = hasFog ? clarityOf(world) : () => 1;
  const colors: string[] = [];
  const fog: number[] = [];
  forEachTile({ left: 0, top: 0, right: columns - 1, bottom: rows - 1 }, (column, row) => {
    const [x, y] = [Math.round(box.left + (column + 0.5) * step), Math.round(box.top + (row + 0.5) * step)];
    const isBeyond = Math.min(x, y) < 0 || Math.max(x, y) >= world.settlements.worldSize;
    fog.push(isBeyond ? 0 : Math.round(THICKEST_FOG * (1 - clarityAt(x, y))));
    colors.push(fog.at(-1) === THICKEST_FOG ? BEYOND : mapColorAt(world, x, y, step));
  });
  return { ...lettered(colors), fog: fog.join("") };
}

export function overviewOf(world: World, box: Box, hasFog = true): Overview {
  const { tick } = world.agenda;
  const step = Math.max(box.right - box.left, box.bottom - box.top) / CELLS_ON_LONGER_SIDE;
  const cellsIn = (length: number) => Math.max(1, Math.round(length / step));
  const [columns, rows] = [cellsIn(box.right - box.left), cellsIn(box.bottom - box.top)];
  const known = recent.get(world) ?? new Map<string, Picture>();
  recent.set(world, known);
  const key = JSON.stringify([box, hasFog, Math.floor(tick / (6 * TICKS_PER_HOUR)), world.charts.revision]);
  let picture = known.get(key);
  if (!picture) {
    if (known.size >= MOST_KEPT) known.clear();
    known.set(key, (picture = paint(world, box, columns, rows, step, hasFog)));
  }
  const people = peopleIn(world, box)
    .slice(0, MOST_PEOPLE_MARKED)
    .map((id) => positionOf(world, id))
    .flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return { box: { ...box }, columns, ...picture, people };
}
