// How beasts and sites appear. A site shows once the player's settlement knows of it.
import { type Box, contains, type Point, widened } from "../core/geometry.ts";
import type { World } from "../game/world.ts";
import { positionOf } from "../kernel/people/presence.ts";
import { REGION_SPACING } from "../systems/wilds/atlas.ts";
import type { Beast } from "../systems/wilds/beasts.ts";
import { isInSight, knownSites } from "../systems/wilds/charting.ts";
import { speciesOf } from "../systems/wilds/ecology.ts";
import type { Site } from "../systems/wilds/regions.ts";
import type { SeenBeast, SeenSite } from "./shapes.ts";

export function beastsIn(world: World, box: Box): Beast[] {
  const isInside = ({ x, y }: Point) => contains(box, x, y);
  const near = world.regions.ids.filter((id) =>
    contains(widened(box, 2 * REGION_SPACING), world.regions.get(id).x, world.regions.get(id).y),
  );
  return near
    .flatMap((id) => world.beasts.in(id))
    .filter((beast) => isInSight(world, beast) && isInside(world.beasts.position(beast, world.agenda.tick)));
}

export function sitesIn(world: World, box: Box): Site[] {
  return knownSites(world, world.settlements.players().id).filter(({ id }) =>
    contains(box, world.places.position(id).x, world.places.position(id).y),
  );
}

export function seenBeast(world: World, beast: Beast): SeenBeast {
  const { id, path, departedAt, mode, struckAt, hurtAt, foe } = beast;
  const { look, color, sprite } = speciesOf(world, beast);
  return {
    id,
    look,
    color,
    sprite,
    mode,
    path,
    departedAt,
    struckAt,
    hurtAt,
    facing: world.people.isAlive(foe) ? positionOf(world, foe) : undefined,
  };
}

export function seenSite(world: World, { id, kind, clearedAt }: Site): SeenSite {
  const { look, sprite } = world.catalog.sites.get(kind);
  return { id, ...world.places.position(id), look, sprite, isCleared: clearedAt > 0 };
}
