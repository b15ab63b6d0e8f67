// What the player's orders rule out.
import { contains } from "../../core/geometry.ts";
import type { PersonId, PlaceId, SettlementId, SourceId } from "../../core/ids.ts";
import type { Good, Trade } from "../../kernel/content/kinds.ts";
import type { World } from "./world.ts";

export function isInBannedArea(world: World, place: PlaceId): boolean {
  const { zones } = world.orders.of(world.places.settlement(place));
  if (zones.length === 0) return false;
  const { x, y } = world.places.position(place);
  return zones.some((zone) => zone.kind === "no_work" && contains(zone, x, y));
}

export function isGoodForbidden(world: World, settlement: SettlementId, good: Good): boolean {
  return world.orders.of(settlement).forbiddenWares.some((id) => world.catalog.wares.get(id).has(good));
}

/** To the settlement, or to each of its people in turn. */
export function isTradeForbidden(world: World, settlement: SettlementId, id: string): boolean {
  if (world.orders.of(settlement).forbiddenTrades.includes(id)) return true;
  const trade = world.catalog.trades.get(id);
  const residents = world.people.residentsOf(settlement);
  return residents.length > 0 && residents.every((person) => world.workers.isForbidden(person, trade));
}

export function mayPly(world: World, person: PersonId, trade: Trade): boolean {
  return (
    !world.workers.isForbidden(person, trade) &&
    !world.orders.of(world.people.settlement(person)).forbiddenTrades.includes(trade.id)
  );
}

/** From 0 to 1, in this weather. */
export function riskAt(world: World, source: SourceId): number {
  return world.sources.kind(source).risk + world.sky.at(world.agenda.tick).weather.risk;
}

/** Why nobody may work a source, if there is a reason. The risk is today's unless it is given. */
export function banOn(
  world: World,
  source: SourceId,
  risk = riskAt(world, source),
): "area" | "trade" | "risk" | "ware" | undefined {
  const settlement = world.places.settlement(source);
  const { trade, good } = world.sources.kind(source);
  if (risk * 100 > world.orders.of(settlement).riskTolerance) return "risk";
  if (isTradeForbidden(world, settlement, trade)) return "trade";
  if (isGoodForbidden(world, settlement, world.catalog.goods.get(good))) return "ware";
  return isInBannedArea(world, source) ? "area" : undefined;
}
