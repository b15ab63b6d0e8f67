// When pedlars come to a settlement whose land sets it apart, and when they go.
import { sentence } from "../../api/phrases.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { hours, TICKS_PER_DAY, ticksUntilHour } from "../../core/time.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { addVisitor, hasRoomForVisitor } from "../visitors/arriving.ts";
import { placeToSleep } from "../visitors/lodging.ts";
import { isLeaving } from "../visitors/parting.ts";
import { goodsOfLand } from "./dealing.ts";
import { dealUnbidden } from "./marketing.ts";
import type { Stall } from "./stalls.ts";
import type { World } from "./world.ts";

function expectAfter({ stalls, agenda, catalog }: World, settlement: SettlementId, days: number): void {
  const midnight = agenda.tick + ticksUntilHour(agenda.tick, 0) - TICKS_PER_DAY;
  stalls.expect(settlement, midnight + days * TICKS_PER_DAY + hours(catalog.tuning.pedlars.come_at));
}

export function expectFirstPedlar(world: World): void {
  const { id } = world.settlements.players();
  if (world.endowedLands.of(id)) expectAfter(world, id, world.catalog.tuning.pedlars.first_after_days);
}

/** While its pedlar is still a visitor, and has not packed up. */
export function openStall(world: World, settlement: SettlementId): Stall | undefined {
  const stall = world.stalls.in(settlement);
  return stall && world.visits.of(stall.pedlar) && !isLeaving(world, stall.pedlar) ? stall : undefined;
}

export function canReceivePedlar(world: World, settlement: SettlementId): boolean {
  const hasBed = placeToSleep(world, settlement) !== undefined;
  return !openStall(world, settlement) && isLiving(world, settlement) && hasBed && hasRoomForVisitor(world, settlement);
}

export function bringPedlar(world: World, settlement: SettlementId): void {
  const tuning = world.catalog.tuning.pedlars;
  const lodging = placeToSleep(world, settlement);
  if (lodging === undefined) return;
  const residents = world.people.residentsOf(settlement).length;
  const coins = tuning.purse + tuning.purse_per_resident * residents;
  const pedlar = addVisitor(world, {}, { lodging, days: tuning.nights, coins });
  const causes = [world.visits.get(pedlar).event];
  const pack = goodsOfLand(world, settlement, "lacking").map(
    ({ id, price }) => [id, Math.ceil((tuning.pack_per_resident * residents) / price)] as const,
  );
  world.stalls.set(settlement, {
    pedlar,
    event: recordAbout(world, "pedlar.came", "pedlar.came", [pedlar], { causes }),
    pack: Object.fromEntries(pack),
    taken: {},
    dealsAt: world.agenda.tick + Math.round(hours(tuning.village.deals_after_hours)),
  });
}

export function leaveToPlayer({ stalls }: World, settlement: SettlementId): void {
  const stall = stalls.in(settlement);
  if (stall) stalls.set(settlement, { pedlar: stall.pedlar, event: stall.event, pack: stall.pack, taken: stall.taken });
}

export function stepPedlarsHourly(world: World, settlement: SettlementId): void {
  const { tick } = world.agenda;
  const stall = openStall(world, settlement);
  if (!stall && world.stalls.in(settlement)) world.stalls.close(settlement);
  if (stall?.dealsAt !== undefined && stall.dealsAt <= tick) {
    leaveToPlayer(world, settlement);
    dealUnbidden(world, settlement);
  }
  if (tick < (world.stalls.dueAt(settlement) ?? Infinity)) return;
  const canCome = !world.sky.at(tick).season.is_lean && canReceivePedlar(world, settlement);
  if (canCome) bringPedlar(world, settlement);
  expectAfter(world, settlement, canCome ? world.catalog.tuning.pedlars.every_days : 1);
}

export function titleOfPedlar(world: World, person: PersonId): string | undefined {
  const isPedlar = world.visits.of(person) && world.stalls.in(world.people.settlement(person))?.pedlar === person;
  return isPedlar ? sentence(world.catalog, "name.pedlar") : undefined;
}

export function* auditStalls({ stalls, people }: World): Iterable<string> {
  for (const settlement of stalls.settlements()) {
    const stall = stalls.in(settlement);
    if (stall && !people.has(stall.pedlar)) yield `the stall in settlement ${settlement} is nobody's`;
    for (const [good, left] of Object.entries(stall?.pack ?? {}))
      if (left < 0) yield `the pedlar in settlement ${settlement} has ${left} ${good}`;
  }
}
