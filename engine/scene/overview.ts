// The land from far above, as a small picture for maps.
import { contains, overlaps, type Box } from "../core/geometry.ts";
import { TICKS_PER_HOUR } from "../core/time.ts";
import { Cover } from "../world/terrain/terrain.ts";
import type { World } from "../world/world.ts";
import { Land, type Overview } from "./shapes.ts";

const CELLS_ON_LONGER_SIDE = 128;
const MOST_PEOPLE_MARKED = 400;
const MOST_KEPT = 8;

/** Land changes slowly, and a map is asked for ten times a second. */
const recent = new WeakMap<World, Map<string, string>>();

function landAt({ terrain }: World, x: number, y: number): string {
  if (x < 0 || y < 0) return Land.beyond;
  const cover = terrain.cover(x, y);
  if (cover === Cover.built) return Land.building;
  if (cover === Cover.road || cover === Cover.tilled) return Land.road;
  if (terrain.landscape.depth(x, y) > 0) return Land.water;
  if (cover !== Cover.none) return Land.meadow;
  const woods = terrain.landscape.woods(x, y);
  return woods > 0.75 ? Land.forest : woods > 0.35 ? Land.woods : Land.meadow;
}

export function overviewOf(world: World, box: Box): Overview {
  const { tick } = world.agenda;
  const step = Math.max(box.right - box.left, box.bottom - box.top) / CELLS_ON_LONGER_SIDE;
  const cellsIn = (length: number) => Math.max(1, Math.round(length / step));
  const [columns, rows] = [cellsIn(box.right - box.left), cellsIn(box.bottom - box.top)];

  const known = recent.get(world) ?? new Map<string, string>();
  recent.set(world, known);
  const key = JSON.stringify([box, Math.floor(tick / (6 * TICKS_PER_HOUR))]);
  let land = known.get(key);
  if (land === undefined) {
    const cellAt = (index: number) =>
      landAt(
        world,
        Math.round(box.left + ((index % columns) + 0.5) * step),
        Math.round(box.top + (Math.floor(index / columns) + 0.5) * step),
      );
    land = Array.from({ length: columns * rows }, (_, index) => cellAt(index)).join("");
    if (known.size >= MOST_KEPT) known.clear();
    known.set(key, land);
  }

  const people = world.settlements
    .all()
    .filter(({ id }) => overlaps(world.settlements.bounds(id), box))
    .flatMap(({ id }) => world.people.residentsOf(id))
    .slice(0, MOST_PEOPLE_MARKED)
    .map((id) => world.whereabouts.position(id, tick))
    .filter(({ x, y }) => contains(box, x, y))
    .flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return { box: { ...box }, columns, land, people };
}
