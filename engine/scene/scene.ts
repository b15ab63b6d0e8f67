// What is visible in a rectangle of the world.
import { dateAt } from "../catalog/calendar.ts";
import { contains, overlaps, widened, type Box } from "../core/geometry.ts";
import type { BuildingId, SourceId } from "../core/ids.ts";
import { mix } from "../core/random.ts";
import { rising } from "../core/sorted-ids.ts";
import { poseOf } from "../rules/mind/steps.ts";
import { felledIn } from "../rules/travel/spots.ts";
import { footprint } from "../world/buildings/buildings.ts";
import type { World } from "../world/world.ts";
import { figureOf } from "./figures.ts";
import type { Scene, SeenBuilding, SeenSource } from "./shapes.ts";

/** Roofs, treetops and quick walkers reach into view from this far outside it. */
const MARGIN = 10;

function contentsOf(world: World, box: Box) {
  const { settlements, people, buildings, sources, places, whereabouts } = world;
  const near = settlements.all().filter(({ id }) => overlaps(settlements.bounds(id), box));
  const isInside = ({ x, y }: { x: number; y: number }) => contains(box, x, y);
  const stands = (place: number) => isInside(places.position(place));
  return {
    settlements: near,
    people: near
      .flatMap(({ id }) => people.residentsOf(id))
      .filter((id) => isInside(whereabouts.position(id, world.agenda.tick))),
    buildings: near.flatMap(({ id }) => [...buildings.standingIn(id), ...buildings.sitesIn(id)]).filter(stands),
    sources: near.flatMap(({ id }) => sources.in(id)).filter(stands),
  };
}

export function idsIn(world: World, box: Box): number[] {
  const { people, buildings, sources } = contentsOf(world, box);
  return [...people, ...buildings, ...sources].sort(rising);
}

function buildingOf(world: World, id: BuildingId): SeenBuilding {
  const { buildings, whereabouts } = world;
  const kind = buildings.kind(id);
  const isFinished = buildings.isFinished(id);
  const holdings = world.catalog.holdings[kind.index];
  const held = (isFinished ? holdings.capacities : holdings.materials).at(0);
  const inside = whereabouts.boundFor(id).filter((person) => whereabouts.isIndoors(person));
  const isAnyoneAwake = inside.some((person) => poseOf(world, person) !== "sleep");
  return {
    id,
    box: footprint(kind, world.places.position(id)),
    look: kind.look,
    variant: mix(world.seed, id) >>> 8,
    progress: buildings.progress(id),
    isFinished,
    stock: held && { look: held.good.look, fullness: world.goods.held(id, held.good) / held.amount },
    beds: kind.beds ?? 0,
    isBurning: buildings.isLit(id),
    occupants: inside.length === 0 ? "none" : isAnyoneAwake ? "awake" : "asleep",
  };
}

function sourceOf(world: World, id: SourceId): SeenSource {
  const { form } = world.sources.kind(id);
  const at = world.places.position(id);
  const stumps = form === "grove" ? world.terrain.landscape.groveAround(at).slice(0, felledIn(world, id)) : [];
  return { id, ...at, form, fullness: world.sources.stock(id, world.agenda.tick) / world.sources.capacity(id), stumps };
}

/** `followed` is seen wherever they are, so that the camera can find them. */
export function sceneIn(world: World, box: Box, followed?: number): Scene {
  const { settlements, people, buildings, sources } = contentsOf(world, widened(box, MARGIN));
  if (followed !== undefined && world.people.isAlive(followed) && !people.includes(followed)) people.push(followed);
  return {
    tick: world.agenda.tick,
    season: dateAt(world.catalog, world.agenda.tick).season.look,
    people: people.map((id) => figureOf(world, id)),
    places: {
      buildings: buildings.map((id) => buildingOf(world, id)),
      sources: sources.map((id) => sourceOf(world, id)),
      settlements: settlements.map(({ id, x, y }) => ({ id, x, y })),
    },
  };
}
