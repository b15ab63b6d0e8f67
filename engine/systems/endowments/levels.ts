// How much of each endowment a settlement's land has, and what follows from that.
import type { BuildingId, SettlementId } from "../../core/ids.ts";
import type { BuildingKind, Good } from "../../kernel/content/kinds.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import type { Endowment } from "./kinds.ts";
import type { Extreme } from "./schema.ts";
import type { World } from "./world.ts";

export const LEVELS = ["rich", "lacking", "ordinary"] as const;
export type Level = (typeof LEVELS)[number];

export function levelOf({ endowedLands }: World, settlement: SettlementId, { id, is_rare }: Endowment): Level {
  const draw = endowedLands.of(settlement);
  if (draw?.rich.includes(id)) return "rich";
  return is_rare || draw?.lacking.includes(id) ? "lacking" : "ordinary";
}

export function hasLevel(world: World, settlement: SettlementId, id: string, level: Level): boolean {
  const endowment = world.catalog.endowments.find(id);
  return endowment !== undefined && levelOf(world, settlement, endowment) === level;
}

/** What sets its land apart: riches and then lacks, or only one of the two. */
export function extremesOf(world: World, settlement: SettlementId, only?: "rich" | "lacking"): Extreme[] {
  const draw = world.endowedLands.of(settlement);
  if (!draw) return [];
  return (only ? [only] : (["rich", "lacking"] as const)).flatMap((level) =>
    draw[level].flatMap((id) => world.catalog.endowments.find(id)?.[level] ?? []),
  );
}

export function isOpenedIn(world: World, settlement: SettlementId, { id }: BuildingKind): boolean {
  return extremesOf(world, settlement).some(({ opens }) => opens.includes(id));
}

/** Why a kind cannot be built there: what the land is, or what it would have to be. */
export function misfitOf(
  world: World,
  settlement: SettlementId,
  kind: BuildingKind,
): { why: "ruled_out" | "unopened"; land: Extreme } | undefined {
  const own = extremesOf(world, settlement);
  const against = own.find(({ rules_out }) => rules_out.includes(kind.id));
  if (against) return { why: "ruled_out", land: against };
  const openers = world.catalog.landsOpening.get(kind.id);
  return openers && !own.some(({ opens }) => opens.includes(kind.id))
    ? { why: "unopened", land: openers[0] }
    : undefined;
}

export function isFineOnLand(world: World, settlement: SettlementId, { id }: Good): boolean {
  return extremesOf(world, settlement).some(({ fine }) => fine.includes(id));
}

export function yieldByLand(world: World, field: BuildingId, found: Modifier[]): void {
  for (const { name, crops } of extremesOf(world, world.places.settlement(field)))
    if (crops !== 1) found.push({ id: "land", factor: crops, about: { id: "land", name } });
}
