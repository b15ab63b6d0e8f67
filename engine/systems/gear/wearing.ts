// Taking gear off, passing it on, and fetching what has been ordered.
import type { PersonId, SettlementId } from "../../core/ids.ts";
import type { Good } from "../../kernel/content/kinds.ts";
import { available } from "../../kernel/goods/transfers.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";
import { handling } from "../../kernel/mind/handling.ts";
import { isOldEnoughToWork } from "../../kernel/people/ages.ts";
import { goTo } from "../../kernel/people/plan.ts";
import { isAfield } from "../../kernel/travel/afield.ts";
import { stockOf } from "../economy/shortages.ts";
import { takeUp } from "../needs/outfit.ts";
import { nearestSupply } from "../work/suppliers.ts";
import type { GearOrder, Spare } from "./gear.ts";
import type { World } from "./world.ts";

/** A named piece belongs to its bearer, and passes on only as an heirloom does. */
export function bearsMasterwork({ heirlooms, catalog }: World, person: PersonId, slot: string): boolean {
  return heirlooms.of(person).some(({ kind }) => catalog.heirlooms.get(kind).masterwork?.slot === slot);
}

export function takeOff({ workers, agenda, catalog }: World, person: PersonId, slot: string): Spare | undefined {
  const piece = workers.piecesOf(person, agenda.tick).find((each) => each.slot === slot);
  if (!piece) return undefined;
  workers.equip(person, slot, catalog.goods.get(piece.good), 0);
  return { good: piece.good, ticksLeft: piece.wornOutAt - agenda.tick, quality: piece.quality };
}

/** Whatever they have in that slot goes among the spares, unless it is a masterwork. */
export function layAside(world: World, person: PersonId, slot: string): void {
  if (!bearsMasterwork(world, person, slot)) keepAsSpare(world, person, slot);
}

/** The least worn of the spares is first. A visitor leaves nothing behind. */
export function keepAsSpare(world: World, person: PersonId, slot: string): void {
  const spare = takeOff(world, person, slot);
  if (!spare || world.people.isVisitor(person)) return;
  const settlement = world.people.settlement(person);
  const spares = [...world.gear.sparesIn(settlement), spare].sort(
    (first, second) => second.ticksLeft - first.ticksLeft,
  );
  world.gear.setSpares(settlement, spares.slice(0, world.catalog.tuning.gear.most_spares));
}

export function putOn(world: World, person: PersonId, { good: id, ticksLeft, quality }: Spare): void {
  const good = world.catalog.goods.get(id);
  if (!good.equips) return;
  layAside(world, person, good.equips.slot);
  world.workers.equip(person, good.equips.slot, good, world.agenda.tick + ticksLeft, quality);
  world.gear.liftWhere(person, (order) => order.good === id && !order.isStanding);
}

/** Returns whether there was one. */
export function putOnSpare(world: World, person: PersonId, good: Good): boolean {
  const settlement = world.people.settlement(person);
  const spares = world.gear.sparesIn(settlement);
  const position = spares.findIndex((spare) => spare.good === good.id);
  if (position < 0) return false;
  world.gear.setSpares(settlement, spares.toSpliced(position, 1));
  putOn(world, person, spares[position]);
  return true;
}

/** The good that they are to have, and have not. */
function awaitedBy(world: World, person: PersonId, { slot, good }: GearOrder): Good | undefined {
  if (good === undefined || bearsMasterwork(world, person, slot)) return undefined;
  return world.workers.wearing(person, slot, world.agenda.tick)?.id === good
    ? undefined
    : world.catalog.goods.get(good);
}

/** New and used, less those that others are waiting for or have reserved. */
export function freeFor(world: World, person: PersonId, good: Good): number {
  const settlement = world.people.settlement(person);
  const isKeptFor = (other: PersonId) =>
    other !== person &&
    world.people.settlement(other) === settlement &&
    world.gear.ordersFor(other).some((order) => order.good === good.id);
  const used = world.gear.sparesIn(settlement).filter((spare) => spare.good === good.id).length;
  const { stored } = stockOf(world, settlement, world.catalog.wares.of(good));
  return Math.max(0, stored + used - world.gear.people().filter(isKeptFor).length);
}

export function isWithheld(world: World, person: PersonId, good: Good): boolean {
  if (!world.settlements.get(world.people.settlement(person)).isPlayers) return false;
  const order = world.gear.ordersFor(person).find(({ slot }) => slot === good.equips?.slot);
  if (order) return order.good !== good.id;
  const isKept = world.gear.people().some((other) => world.gear.ordersFor(other).some((each) => each.good === good.id));
  return isKept && freeFor(world, person, good) === 0;
}

/** Used gear goes first to those for whom it is meant, and then to whoever has nothing of the sort. */
export function handOutSpares(world: World, settlement: SettlementId): void {
  if (world.gear.sparesIn(settlement).length === 0) return;
  const { people, workers, catalog } = world;
  const atHome = people
    .residentsOf(settlement)
    .filter((each) => isOldEnoughToWork(world, each) && !isAfield(world, each));
  for (const person of atHome)
    for (const good of world.gear.ordersFor(person).flatMap((order) => awaitedBy(world, person, order) ?? []))
      putOnSpare(world, person, good);
  for (const good of world.gear.sparesIn(settlement).map((spare) => catalog.goods.get(spare.good))) {
    const slot = good.equips?.slot ?? "";
    const hasUse = (person: PersonId) =>
      !workers.wearing(person, slot, world.agenda.tick) &&
      (!good.equips?.weapon || people.profession(person).carries === good.id) &&
      !isWithheld(world, person, good);
    const taker = atHome.find(hasUse);
    if (taker !== undefined) putOnSpare(world, taker, good);
  }
}

const fetchIt: Planner<World> = ({ world }, { place }) => [goTo(place), handling(world, "take_up")];

export const fetchGear: Action<World> = {
  id: "fetch_gear",
  isBreak: true,
  offer({ world, person, settlement, here, part }, options) {
    for (const order of world.gear.ordersFor(person)) {
      const good = part === "sleep" ? undefined : awaitedBy(world, person, order);
      const ware = good && world.catalog.wares.of(good);
      const supply = ware && nearestSupply(world, settlement, here, { ware, use: "seed", fewest: 1 }, person);
      if (supply)
        options
          .add("fetch_gear", fetchIt)
          .worth("order", world.catalog.tuning.gear.appeal)
          .at(supply.building)
          .fetching(supply.good, 1, supply.building);
    }
  },
  tasks: {
    take_up(world, person, plan) {
      const order = world.gear.ordersFor(person).find(({ good }) => good === plan.good);
      const good = order && awaitedBy(world, person, order);
      if (!good || !world.buildings.has(plan.place) || available(world, plan.place, good, person) === 0) return false;
      layAside(world, person, order.slot);
      world.gear.liftWhere(person, (each) => each === order && !order.isStanding);
      return takeUp(world, person, plan);
    },
  },
};

export function forgetGearOrders({ gear }: World, person: PersonId): void {
  gear.liftWhere(person, () => true);
}

export function clearGear({ gear, catalog, settlements }: World): void {
  const slotOf = (good: string) => catalog.goods.find(good)?.equips?.slot;
  for (const person of gear.people())
    gear.liftWhere(person, ({ good, slot }) => good !== undefined && slotOf(good) !== slot);
  for (const { id } of settlements.all())
    gear.setSpares(
      id,
      gear.sparesIn(id).filter(({ good }) => slotOf(good) !== undefined),
    );
}

export function* auditGear({ gear, people }: World): Iterable<string> {
  for (const person of gear.people())
    if (!people.isAlive(person)) yield `person ${person} is gone, and has gear ordered`;
}
