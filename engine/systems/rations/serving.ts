// Ordering rations, and what living on them does to people.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { updateBody } from "../../kernel/mind/body.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { remember } from "../memory/remembering.ts";
import { foodShortage } from "../work/scarcity.ts";
import type { RationLevel } from "./kinds.ts";
import type { World } from "./world.ts";

export const LONGEST_ORDER_DAYS = 1000;

export function levelIn({ rations, catalog }: World, settlement: SettlementId): RationLevel | undefined {
  const order = rations.orderIn(settlement);
  return order && catalog.rations.get(order.level);
}

/** With no level, it is left to the settlement. The same level again changes only how long it stands. */
export function orderRations(
  world: World,
  settlement: SettlementId,
  level: RationLevel | undefined,
  { days, resumes, cause = NONE }: { days?: number; resumes?: string; cause?: EventId } = {},
): void {
  const before = world.rations.orderIn(settlement);
  const event =
    before?.level === level?.id
      ? (before?.event ?? NONE)
      : recordIn(world, settlement, "rations.set", {
          text: level ? "rations.set.ordered" : "rations.set.lifted",
          causes: [cause, level && level.eaten < 1 ? foodShortage(world, settlement) : NONE],
          ...(level && { term: `rations/${level.id}` }),
        });
  const end = days === undefined ? {} : { until: world.agenda.tick + Math.ceil(days * TICKS_PER_DAY), resumes };
  world.rations.setOrder(settlement, level && { level: level.id, event, ...end });
  world.signals.emit({ type: "modified", holder: settlement });
}

/** For some days, after which whatever order was standing holds again. */
export function interruptRations(
  world: World,
  settlement: SettlementId,
  level: RationLevel,
  days: number,
  cause: EventId,
): void {
  const before = world.rations.orderIn(settlement);
  const resumes = before?.until === undefined ? before?.level : before.resumes;
  orderRations(world, settlement, level, { days, resumes, cause });
}

/** A handler for a figure's hook. */
export function byRations(field: "eaten" | "pace" | "births") {
  return (world: World, settlement: SettlementId, found: Modifier[]): void => {
    const order = world.rations.orderIn(settlement);
    if (!order) return;
    const level = world.catalog.rations.get(order.level);
    if (level[field] === 1) return;
    const modifier = { id: "rations", factor: level[field], about: level, event: order.event, endsAt: order.until };
    if (field !== "eaten") found.push(modifier);
    else for (const need of world.catalog.servedBy.food) found.push({ ...modifier, subject: need.id });
  };
}

function wasteOrRegain(world: World, settlement: SettlementId, level: RationLevel | undefined): number {
  const wasted = world.rations.wastedIn(settlement);
  const worst = 1 - (level?.wastes?.down_to ?? 1);
  return wasted > worst
    ? Math.max(worst, wasted - world.catalog.tuning.rations.regained_per_day / 24)
    : Math.min(worst, wasted + (level?.wastes?.per_day ?? 0) / 24);
}

export function stepRationsHourly(world: World, settlement: SettlementId): void {
  const { bodies, rations } = world;
  const { tick } = world.agenda;
  const order = rations.orderIn(settlement);
  if (!order && rations.wastedIn(settlement) === 0) return;
  if (order && (order.until ?? Infinity) <= tick)
    orderRations(world, settlement, world.catalog.rations.find(order.resumes ?? ""), { cause: order.event });
  const level = levelIn(world, settlement);
  const wasted = wasteOrRegain(world, settlement, level);
  rations.setWasted(settlement, wasted);
  for (const person of world.people.residentsOf(settlement)) {
    // Babies are nursed.
    if (world.people.stage(person).appetite === 0) continue;
    const health = bodies.health(person, tick);
    const change = Math.min(1 - wasted, health + (level?.mends_per_day ?? 0) / 24) - health;
    if (change === 0) continue;
    bodies.changeHealth(person, tick, change);
    updateBody(world, person);
  }
}

export function rememberRations(world: World, settlement: SettlementId): void {
  const order = world.rations.orderIn(settlement);
  const memory = order && world.catalog.memories.find(world.catalog.rations.get(order.level).memory ?? "");
  if (!memory || !isLiving(world, settlement)) return;
  const event = recordIn(world, settlement, "rations.served", {
    term: `rations/${order.level}`,
    causes: [order.event],
  });
  const facts = { event, about: settlement, other: NONE, place: NONE, happenedAt: world.agenda.tick };
  for (const person of world.people.residentsOf(settlement)) remember(world, person, memory, facts);
}

export function clearRations({ rations, catalog }: World, clearing: Clearing): void {
  for (const settlement of rations.ordered()) {
    const order = rations.orderIn(settlement);
    if (!order) continue;
    if (catalog.rations.isFormer(order.level)) {
      clearing.lose("rations", order.level);
      rations.setOrder(settlement, undefined);
    } else if (catalog.rations.isFormer(order.resumes)) rations.setOrder(settlement, { ...order, resumes: undefined });
  }
}

export function* auditRations(world: World): Iterable<string> {
  for (const settlement of world.rations.ordered())
    if (!world.catalog.rations.find(world.rations.orderIn(settlement)?.level ?? ""))
      yield `settlement ${settlement} is on rations that the content does not have`;
}
