// Finding a cart's way from one settlement to another, stop by stop.
import { distance, type Point } from "../../core/geometry.ts";
import { NONE, type SettlementId } from "../../core/ids.ts";
import { minutes } from "../../core/time.ts";
import { Cost } from "../../kernel/land/grounds.ts";
import type { CivicEvent } from "../wards/civics.ts";
import { closureOf } from "../wards/levers.ts";
import type { World } from "./world.ts";

/** Breadth first: for each settlement within so many stops, the stops that lead there, ending with it. */
export function routesFrom(
  world: World,
  from: SettlementId,
  most = Infinity,
  isOpenOnly = false,
): Map<SettlementId, SettlementId[]> {
  const routes = new Map<SettlementId, SettlementId[]>([[from, []]]);
  for (const [here, stops] of routes) {
    for (const { id, to } of stops.length < most ? world.ways.from(here) : [])
      if (!routes.has(to) && !(isOpenOnly && closureOf(world, id))) routes.set(to, [...stops, to]);
  }
  return routes;
}

/** By open roads if there is such a way, and else by the one that is closed. */
export function stopsBetween(world: World, from: SettlementId, to: SettlementId): SettlementId[] | undefined {
  const direct = world.ways.between(from, to);
  if (direct && !closureOf(world, direct.id)) return [to];
  return routesFrom(world, from, Infinity, true).get(to) ?? routesFrom(world, from).get(to);
}

export function closureAlong(world: World, from: SettlementId, stops: readonly SettlementId[]): CivicEvent | undefined {
  return stops
    .map((stop, leg) => closureOf(world, world.ways.between(stops[leg - 1] ?? from, stop)?.id ?? NONE))
    .find((closure) => closure !== undefined);
}

/** For an ordinary walker who does not stop for the night. */
export function ticksOver({ catalog }: World, from: Point, to: Point, isRoad: boolean): number {
  const { cross_country, stop_minutes } = catalog.tuning.trade.caravans;
  const going = isRoad ? Cost.road / Cost.meadow : cross_country;
  return minutes((distance(from, to) * going) / catalog.tuning.tiles_per_minute + stop_minutes);
}
