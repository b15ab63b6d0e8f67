// The roads between towns, and going by them. They are known, so following one takes no search.
import { contains, distance, type Point } from "../../core/geometry.ts";
import { NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { joined, type Path } from "../../core/path.ts";
import { Cost } from "../../kernel/land/grounds.ts";
import { positionOf } from "../../kernel/people/presence.ts";
import type { Town } from "./towns.ts";
import type { World } from "./world.ts";

/** A shorter walk is not worth making for the road, and nor is one that begins or ends further from it. In tiles. */
const SHORTEST_JOURNEY = 150;
const JOINS_WITHIN = 130;

/** The town, or the player's settlement if there are towns, on whose land a point lies. NONE in the wild. */
export function hostAt({ towns, settlements }: World, { x, y }: Point): SettlementId {
  const holds = (id: SettlementId) => contains(settlements.bounds(id), x, y);
  return (
    towns.ids.find(holds) ??
    towns.ids
      .slice(0, 1)
      .map((id) => towns.get(id).link)
      .find(holds) ??
    NONE
  );
}

/** The settlement that someone is visiting, or NONE. */
export function hostOf(world: World, person: PersonId): SettlementId {
  const host = hostAt(world, positionOf(world, person));
  return host === world.people.settlement(person) ? NONE : host;
}

/** One corner of one town's road. */
interface Milestone extends Point {
  readonly town: Town;
  readonly number: number;
}

function milestoneNear({ towns }: World, point: Point): Milestone | undefined {
  let nearest: Milestone | undefined;
  for (const town of towns.all) {
    town.road.forEach((corner, number) => {
      if (distance(corner, point) < (nearest ? distance(nearest, point) : JOINS_WITHIN))
        nearest = { ...corner, town, number };
    });
  }
  return nearest;
}

/** Every corner from the player's settlement out to a milestone. */
export function outTo(world: World, town: Town, number = town.road.length - 1): Point[] {
  const link = world.towns.find(town.link);
  return [...(link ? outTo(world, link) : []), ...town.road.slice(0, number + 1)];
}

/** Within one settlement's land its own paths serve, for a stranger too. */
function localWay(world: World, from: Point, to: Point): Path | undefined {
  const host = hostAt(world, from);
  return host === NONE ? undefined : world.navigator.path(host, { tile: from, door: from }, { tile: to, door: to });
}

function shortWay(world: World, from: Point, to: Point): Path | undefined {
  return localWay(world, from, to) ?? world.navigator.pathOverland(from, to);
}

/** Undefined where the roads are no help. */
export function byRoad(world: World, from: Point, to: Point): Path | undefined {
  if (distance(from, to) < SHORTEST_JOURNEY) return undefined;
  const [entry, exit] = [milestoneNear(world, from), milestoneNear(world, to)];
  if (!entry || !exit) return undefined;
  const [back, forth] = [outTo(world, entry.town, entry.number), outTo(world, exit.town, exit.number)];
  let shared = 0;
  while (shared < Math.min(back.length, forth.length) && distance(back[shared], forth[shared]) === 0) shared++;
  const [inward, outward] = [back.slice(Math.max(0, shared - 1)).reverse(), forth.slice(Math.max(0, shared - 1))];
  const along = (corners: Point[]) => world.navigator.pathAlong(corners, Cost.road);
  const legs = [
    shortWay(world, from, entry),
    along(inward),
    // Roads that share no corner end on either side of the player's settlement.
    ...(shared === 0 ? [shortWay(world, back[0], forth[0])] : []),
    along(outward),
    shortWay(world, exit, to),
  ];
  return legs.every((leg) => leg !== undefined) ? joined(legs) : undefined;
}

export function wayByRoadOrStreet(world: World, from: Point, to: Point): Path | undefined {
  return byRoad(world, from, to) ?? localWay(world, from, to);
}
