// What is eaten at a feast that was called, and what comes of it.
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { hours, TICKS_PER_DAY } from "../../core/time.ts";
import type { Amount } from "../../kernel/content/wares.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { relieveAll } from "../../kernel/mind/body.ts";
import { soothe } from "../../kernel/mind/feelings.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { deepenBond } from "../bonds/bonding.ts";
import { changeRegard, watchFeud } from "../bonds/regard.ts";
import { stockOf } from "../economy/shortages.ts";
import type { Occasion } from "../families/occasions.ts";
import { remember } from "../memory/remembering.ts";
import { takeFromStores } from "../work/suppliers.ts";
import { eatersAmong, fareFor } from "./calling.ts";
import type { FeastKind } from "./kinds.ts";
import type { World } from "./world.ts";

/** How many each guest gets to know, on either side. */
const TABLE_NEIGHBOURS = 2;

/** The share of it that the stores hold. Of nothing, all. */
export function shareInStore(world: World, settlement: SettlementId, fare: readonly Amount[]): number {
  const wanted = fare.reduce((sum, { amount }) => sum + amount, 0);
  const held = fare.reduce(
    (sum, { ware, amount }) => sum + Math.min(amount, stockOf(world, settlement, ware).stored),
    0,
  );
  return wanted === 0 ? 1 : held / wanted;
}

/** From 0 to 1. */
export function cheerOf({ when_dry }: FeastKind, fed: number, poured: number): number {
  return fed * (when_dry + (1 - when_dry) * poured);
}

function mingle(world: World, guests: readonly PersonId[], kind: FeastKind, cheer: number, event: EventId): void {
  guests.forEach((guest, seat) => {
    for (const neighbour of guests.slice(seat + 1, seat + 1 + TABLE_NEIGHBOURS))
      deepenBond(world, guest, neighbour, kind.bonds * cheer, event);
    for (const other of guests)
      if (other !== guest && world.bonds.knows(guest, other))
        changeRegard(world, guest, other, "resentment", -kind.forgives * cheer);
  });
  for (const guest of guests) {
    const foe = world.bonds.tiedTo(guest, "feud");
    if (guests.includes(foe)) watchFeud(world, guest, foe, "support", [event]);
  }
}

/** Returns whether the occasion was a feast that was called, and so has been seen to. */
export function holdFeast(
  world: World,
  settlement: SettlementId,
  { cause, place }: Occasion,
  present: readonly PersonId[],
): boolean {
  const called = world.feasts.latestIn(settlement);
  if (called?.event !== cause || called.endedAt !== undefined) return false;
  const { tick } = world.agenda;
  const kind = world.catalog.feasts.get(called.kind);
  const guests = eatersAmong(world, present);
  const { food, drink } = fareFor(world, kind, guests);
  const [fed, poured] = [shareInStore(world, settlement, food), shareInStore(world, settlement, drink)];
  const facts = { place, term: `feasts/${kind.id}`, amount: guests.length, causes: [cause] };
  if (guests.length < 2 || fed === 0) {
    const text = fed === 0 ? "feast_failed.bare" : "feast_failed.empty";
    const event = recordIn(world, settlement, "feast.failed", { ...facts, text });
    world.feasts.set(settlement, { kind: kind.id, event, endedAt: tick, cheer: 0 });
    return true;
  }

  for (const { ware, amount } of food) takeFromStores(world, settlement, ware, amount, "eaten");
  for (const { ware, amount } of drink) takeFromStores(world, settlement, ware, amount, "used");
  const isMeagre = fed < 0.5;
  const text = `called_feast.${isMeagre ? "meagre" : poured < 0.5 ? "dry" : "merry"}`;
  const event = recordIn(world, settlement, "gathering.feast", { ...facts, text });
  const cheer = cheerOf(kind, fed, poured);
  const memory = isMeagre ? undefined : world.catalog.memories.find(kind.memory ?? "");
  const meal = food.reduce((sum, { ware, amount }) => sum + (ware.goods[0].nourishes ?? 0) * amount, 0) / guests.length;
  for (const guest of guests) {
    relieveAll(world, guest, "food", meal * fed);
    for (const relief of ["fellowship", "company"] as const) relieveAll(world, guest, relief, 1);
    soothe(world, guest, kind.soothes * cheer);
    if (memory) remember(world, guest, memory, { event, about: settlement, other: NONE, place, happenedAt: tick });
  }
  mingle(world, guests, kind, cheer, event);
  world.feasts.set(settlement, { kind: kind.id, event, endedAt: tick, cheer: Math.ceil(100 * cheer) });
  return true;
}

/** A handler for a figure's hook, for what a feast leaves behind. */
function afterFeast(id: string, lasting: (kind: FeastKind) => { factor: number; ticks: number } | undefined) {
  return ({ feasts, catalog, agenda }: World, settlement: SettlementId, found: Modifier[]): void => {
    const latest = feasts.latestIn(settlement);
    if (latest?.endedAt === undefined || !latest.cheer) return;
    const about = catalog.feasts.get(latest.kind);
    const { factor = 1, ticks = 0 } = lasting(about) ?? {};
    const endsAt = latest.endedAt + Math.ceil(ticks);
    if (endsAt > agenda.tick)
      found.push({ id, factor: 1 + ((factor - 1) * latest.cheer) / 100, about, event: latest.event, endsAt });
  };
}

export const byRenown = afterFeast(
  "feast_renown",
  ({ renown }) => renown && { factor: renown.factor, ticks: renown.days * TICKS_PER_DAY },
);

export const byMorningAfter = afterFeast(
  "morning_after",
  ({ morning_after }) => morning_after && { factor: morning_after.pace, ticks: hours(morning_after.hours) },
);
