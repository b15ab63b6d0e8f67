// Whether a feast can be called, what it would take, and calling it.
import type { Rejection } from "../../api/definition.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Amount } from "../../kernel/content/wares.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { amountOf } from "../../kernel/vocabulary/names.ts";
import { impossible } from "../../kernel/vocabulary/rejections.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { stockOf } from "../economy/shortages.ts";
import { callTogether } from "../families/invitations.ts";
import type { FeastKind } from "./kinds.ts";
import type { World } from "./world.ts";

export function eatersAmong({ people }: World, some: readonly PersonId[]): PersonId[] {
  return some.filter((person) => people.stage(person).appetite > 0);
}

export function fareFor(
  world: World,
  kind: FeastKind,
  guests: readonly PersonId[],
): Record<"food" | "drink", Amount[]> {
  const forSoMany = (each: Record<string, number>, count: number) =>
    world.catalog.wares.amounts(each).map(({ ware, amount }) => ({ ware, amount: Math.ceil(amount * count) }));
  return {
    food: forSoMany(kind.serves, eatersAmong(world, guests).length),
    drink: forSoMany(kind.pours, guests.filter((guest) => isGrown(world, guest)).length),
  };
}

/** The tick from which another can be called. */
export function restedAt({ feasts, catalog }: World, settlement: SettlementId): number {
  const latest = feasts.latestIn(settlement);
  if (latest?.endedAt === undefined || latest.cheer === 0) return 0;
  return latest.endedAt + Math.ceil(catalog.feasts.get(latest.kind).rests_days * TICKS_PER_DAY);
}

const EVENING_TAKEN = {
  feast: "rejection.feast.taken.feast",
  funeral: "rejection.feast.taken.funeral",
  wedding: "rejection.feast.taken.wedding",
};

/** Why people would not come, whatever there is to eat. */
export function refusalOfEvening(world: World, settlement: SettlementId): Rejection | undefined {
  const residents = eatersAmong(world, world.people.residentsOf(settlement));
  if (residents.length < 2 || world.buildings.standingIn(settlement).length === 0)
    return impossible(world, "rejection.feast.nobody");
  const coming = world.occasions.in(settlement).at(0);
  return coming && impossible(world, EVENING_TAKEN[coming.kind]);
}

export function refusalOfFeast(world: World, settlement: SettlementId, kind: FeastKind): Rejection | undefined {
  const refusal = refusalOfEvening(world, settlement);
  if (refusal) return refusal;
  const rested = restedAt(world, settlement);
  if (rested > world.agenda.tick)
    return impossible(world, "rejection.feast.too_soon", { when: whenOf(world.catalog, rested) });
  for (const { ware, amount } of fareFor(world, kind, world.people.residentsOf(settlement)).food) {
    const { stored } = stockOf(world, settlement, ware);
    if (stored < amount)
      return impossible(world, "rejection.feast.lacking", { goods: amountOf(ware, amount), held: stored });
  }
  return undefined;
}

/** For the next evening. */
export function callFeast(world: World, settlement: SettlementId, kind: FeastKind, cause: EventId = NONE): void {
  const event = recordIn(world, settlement, "feast.called", { term: `feasts/${kind.id}`, causes: [cause] });
  world.feasts.set(settlement, { kind: kind.id, event });
  callTogether(world, settlement, "feast", [], event);
}

export function clearFeasts({ feasts, catalog }: World): void {
  for (const settlement of feasts.settlements())
    if (catalog.feasts.isFormer(feasts.latestIn(settlement)?.kind)) feasts.remove(settlement);
}

export function* auditFeasts({ feasts, occasions }: World): Iterable<string> {
  for (const settlement of feasts.settlements()) {
    const latest = feasts.latestIn(settlement);
    if (latest?.endedAt === undefined && !occasions.in(settlement).some(({ cause }) => cause === latest?.event))
      yield `settlement ${settlement} waits for a feast that has no evening`;
  }
}
