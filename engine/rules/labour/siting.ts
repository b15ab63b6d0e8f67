// Finding room for a building, and laying it out there.
import type { BuildingKind } from "../../catalog/catalog.ts";
import { contains, everyTile, widened, type Box, type Point } from "../../core/geometry.ts";
import type { BuildingId } from "../../core/ids.ts";
import type { RandomStream } from "../../core/random.ts";
import { footprint } from "../../world/buildings/buildings.ts";
import type { Settlement } from "../../world/settlements/settlements.ts";
import { Ground } from "../../world/terrain/landscape.ts";
import { Cover } from "../../world/terrain/terrain.ts";
import type { World } from "../../world/world.ts";

/** Open ground all round means that no building ever seals a door or walls anyone in. */
const MARGIN = 2;
/** Roofs rise up the picture, so rows of buildings keep further apart than neighbours in a row. */
const HEADROOM = 2;
/** The middle of a settlement is kept for its fire. */
const GREEN = 7;
const SHARE_OF_RANGE_BUILT_ON = 0.8;

function isBare({ terrain }: World, x: number, y: number): boolean {
  return terrain.cover(x, y) <= Cover.cleared;
}

function hasRoom(world: World, box: Box): boolean {
  const { terrain } = world;

  const isOpen = (x: number, y: number) => {
    const ground = terrain.ground(x, y);
    return terrain.cover(x, y) <= Cover.road && ground !== Ground.water && ground !== Ground.tree;
  };
  const yard = widened(box, MARGIN);
  return (
    everyTile(widened(box, 1), (x, y) => isBare(world, x, y)) &&
    everyTile({ ...yard, top: yard.top - HEADROOM, bottom: yard.bottom + HEADROOM }, isOpen)
  );
}

function isAnyoneOn(world: World, settlement: Settlement, box: Box): boolean {
  return world.people.residentsOf(settlement.id).some((person) => {
    const { x, y } = world.whereabouts.position(person, world.agenda.tick);
    return contains(widened(box, 1), x, y);
  });
}

/** The first spot with room, searching outward from `nearest` tiles off the middle. */
export function findSite(
  world: World,
  settlement: Settlement,
  kind: BuildingKind,
  random: RandomStream,
  isSuitable: (at: Point) => boolean,
  nearest = GREEN,
): Point | undefined {
  for (let radius = Math.max(GREEN, nearest); radius < settlement.range * SHARE_OF_RANGE_BUILT_ON; radius++) {
    for (let tries = 0; tries < radius * 2; tries++) {
      const offset = random.offset(radius);
      const at = { x: settlement.x + offset.x, y: settlement.y + offset.y };
      if (!isBare(world, at.x, at.y)) continue;
      const box = footprint(kind, at);
      if (hasRoom(world, box) && isSuitable(at) && !isAnyoneOn(world, settlement, box)) return at;
    }
  }
  return undefined;
}

export function layOut(world: World, settlement: Settlement, kind: BuildingKind, at: Point): BuildingId {
  const building = world.ids.next();
  const box = footprint(kind, at);
  world.places.add(building, settlement.id, at);
  world.buildings.layOut(building, kind, settlement.id);
  world.goods.addHolder(building);
  world.terrain.setCover(box, Cover.built);
  world.signals.emit({ type: "ground_blocked", building, box });
  return building;
}
