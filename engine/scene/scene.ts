// What is visible in a rectangle of the world.
import { type Box, contains, overlaps, widened } from "../core/geometry.ts";
import type { PersonId, PlaceId, SourceId } from "../core/ids.ts";
import { rising } from "../core/sorted-ids.ts";
import type { World } from "../game/world.ts";
import { positionOf } from "../kernel/people/presence.ts";
import { felledIn } from "../kernel/travel/spots.ts";
import { boxOf } from "../systems/construction/siting.ts";
import type { Animal } from "../systems/work/animals.ts";
import { buildingOf } from "./buildings.ts";
import { figureOf } from "./figures.ts";
import type { Scene, SeenAnimal, SeenSource } from "./shapes.ts";
import { beastsIn, seenBeast, seenSite, sitesIn } from "./wilds.ts";

/** Roofs, treetops and quick walkers reach into view from this far outside it. */
const MARGIN = 10;

/** Whoever is lost is not to be seen. */
export function peopleIn(world: World, box: Box): PersonId[] {
  const { settlements, people, wayfarers } = world;
  const present = settlements
    .all()
    .flatMap(({ id }) => (overlaps(settlements.bounds(id), box) ? people.everyoneIn(id) : []));
  return [...new Set([...present, ...wayfarers.all])].filter((id) => {
    const { x, y } = positionOf(world, id);
    return contains(box, x, y) && !wayfarers.of(id)?.isLost;
  });
}

function contentsOf(world: World, box: Box) {
  const { settlements, buildings, sources, places } = world;
  const sites = sitesIn(world, box);
  const near = settlements.all().filter(({ id }) => overlaps(settlements.bounds(id), box));
  const isInside = ({ x, y }: { x: number; y: number }) => contains(box, x, y);
  const stands = (place: PlaceId) => isInside(places.position(place));
  return {
    settlements: near,
    people: peopleIn(world, box),
    sites,
    beasts: beastsIn(world, box),
    buildings: near.flatMap(({ id }) => buildings.allIn(id)).filter(stands),
    animals: near.flatMap(({ id }) => world.animals.in(id)).filter(({ shelter }) => stands(shelter)),
    sources: [
      ...near.flatMap(({ id }) => sources.in(id)).filter(stands),
      ...sites.flatMap(({ id }) => (sources.has(id) ? id : [])),
    ],
  };
}

export function idsIn(world: World, box: Box): number[] {
  const { people, buildings, sources, animals, sites, beasts } = contentsOf(world, box);
  return [
    ...new Set([...people, ...buildings, ...sources, ...[...animals, ...sites, ...beasts].map(({ id }) => id)]),
  ].sort(rising);
}

/** Within a pen, or tethered beside anything else. */
function animalOf(world: World, { id, species, shelter }: Animal): SeenAnimal {
  const box = boxOf(world, shelter);
  const isPenned = world.buildings.kind(shelter).ground === "tilled";
  const range = isPenned
    ? { ...widened(box, -0.4), top: box.top + 1 }
    : { left: box.right + 1.2, right: box.right + 3.5, top: box.top, bottom: box.bottom + 1.5 };
  const { look, sprite } = world.catalog.animals.get(species);
  return { id, look, sprite, range };
}

function sourceOf(world: World, id: SourceId): SeenSource {
  const { form, good, color, sprite } = world.sources.kind(id);
  const bears = { look: world.catalog.goods.get(good).look, color };
  const at = world.places.position(id);
  const trees = form === "grove" ? world.terrain.landscape.groveAround(at) : [];
  return {
    id,
    ...at,
    form,
    bears,
    fullness: world.sources.stock(id, world.agenda.tick) / world.sources.capacity(id),
    stumps: form === "grove" ? trees.slice(0, felledIn(world, id)) : [],
    sprite,
    trees: sprite === undefined ? [] : trees,
  };
}

/** `followed` is seen wherever they are, so that the camera can find them. */
export function sceneIn(world: World, box: Box, followed?: number): Scene {
  const { settlements, people, buildings, sources, animals, sites, beasts } = contentsOf(world, widened(box, MARGIN));
  const { season, weather } = world.sky.at(world.agenda.tick);
  const canBeSeen = followed !== undefined && world.people.isAlive(followed) && !world.wayfarers.of(followed)?.isLost;
  if (canBeSeen && !people.includes(followed)) people.push(followed);
  return {
    tick: world.agenda.tick,
    season: season.look,
    weather: weather.look,
    ambience: {
      season: season.id,
      weather: weather.id,
      light: weather.light,
      sprite: weather.sprite,
      sound: weather.sound,
    },
    people: people.map((id) => figureOf(world, id)),
    beasts: beasts.map((beast) => seenBeast(world, beast)),
    places: {
      sites: sites.map((site) => seenSite(world, site)),
      animals: animals.map((animal) => animalOf(world, animal)),
      buildings: buildings.map((id) => buildingOf(world, id)),
      sources: sources.map((id) => sourceOf(world, id)),
      settlements: settlements.map(({ id, x, y }) => ({ id, x, y })),
    },
  };
}
