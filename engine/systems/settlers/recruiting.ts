// Looking for settlers: what it costs, the envoy's days at the road, and who comes of it.
import type { Rejection } from "../../api/definition.ts";
import { greatestBy } from "../../core/extremes.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor, wholeUnits } from "../../core/random.ts";
import { minutes } from "../../core/time.ts";
import type { Profession } from "../../kernel/content/kinds.ts";
import type { Amount } from "../../kernel/content/wares.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { recordIn } from "../../kernel/history/record.ts";
import type { Action, Planner } from "../../kernel/mind/action.ts";
import { strainUnderOrders } from "../../kernel/mind/body.ts";
import { worstOf } from "../../kernel/modifiers/factors.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { doing, goToTile } from "../../kernel/people/plan.ts";
import { roadOut } from "../../kernel/travel/edges.ts";
import { amountOf, mention } from "../../kernel/vocabulary/names.ts";
import { impossible } from "../../kernel/vocabulary/rejections.ts";
import { stockOf } from "../economy/shortages.ts";
import { unfitness } from "../expeditions/fitness.ts";
import { morningAfter } from "../visitors/arriving.ts";
import { takeFromStores } from "../work/suppliers.ts";
import { chanceFrom, drawFrom, groundsOfDraw } from "./draw.ts";
import type { Recruiting } from "./kinds.ts";
import { bringSettlers } from "./newcomers.ts";
import type { Drive } from "./settlers.ts";
import type { World } from "./world.ts";

const RECRUITING = purpose("recruiting");

export interface Call {
  readonly way: Recruiting;
  readonly count: number;
  readonly profession?: Profession;
  /** NONE if the way takes none, or nobody can go. */
  readonly envoy: PersonId;
}

function canBeEnvoy(world: World, person: PersonId): boolean {
  return isGrown(world, person) && [undefined, "weak", "expecting"].includes(unfitness(world, person));
}

/** Whoever is named, or else the most winning of those who can go. */
export function envoyFor(world: World, settlement: SettlementId, way: Recruiting, named?: PersonId): PersonId {
  if (!way.needs_envoy) return NONE;
  const able = world.people.residentsOf(settlement).filter((person) => canBeEnvoy(world, person));
  return named ?? greatestBy(able, (person) => world.people.stat(person, "charisma")) ?? NONE;
}

export function costsOf({ catalog }: World, { way, count }: Call): { coins: number; goods: Amount[] } {
  const goods = catalog.wares.amounts(way.goods).map(({ ware, amount }) => ({ ware, amount: amount * count }));
  return { coins: way.coins * count, goods };
}

/** `presence` is the share of their hours that the envoy has spent at the road. */
export function pullOf(world: World, { way, profession, envoy }: Call, presence = 1): number {
  const tuning = world.catalog.tuning.settlers;
  const pull = way.pull * (profession ? tuning.for_a_trade : 1);
  if (!way.needs_envoy) return pull;
  const charm = envoy === NONE ? 1 : 0.75 + world.people.stat(envoy, "charisma") / 20;
  return pull * (tuning.envoy.when_absent + (1 - tuning.envoy.when_absent) * presence) * charm;
}

export function refusalForCoin(world: World, settlement: SettlementId, coins: number): Rejection | undefined {
  const held = world.money.held(settlement);
  return held < coins ? impossible(world, "rejection.settlers.coins", { coins, held }) : undefined;
}

export function refusalOfCall(world: World, settlement: SettlementId, call: Call): Rejection | undefined {
  if (!isLiving(world, settlement)) return impossible(world, "rejection.settlers.deserted");
  if (world.settlers.driveOf(settlement)) return impossible(world, "rejection.settlers.under_way");
  if (call.way.needs_envoy && call.envoy === NONE) return impossible(world, "rejection.settlers.no_envoy");
  if (call.way.needs_envoy && !canBeEnvoy(world, call.envoy))
    return impossible(world, "rejection.settlers.unfit_envoy", { a: mention(world, call.envoy) });
  const { coins, goods } = costsOf(world, call);
  for (const { ware, amount } of goods) {
    const held = stockOf(world, settlement, ware).stored;
    if (held < amount) return impossible(world, "rejection.settlers.goods", { goods: amountOf(ware, amount), held });
  }
  return refusalForCoin(world, settlement, coins);
}

export function beginDrive(world: World, settlement: SettlementId, call: Call, cause: EventId = NONE): void {
  const { way, count, profession, envoy } = call;
  const { coins, goods } = costsOf(world, call);
  pay(world, settlement, "recruiting", settlement, NONE, coins);
  for (const { ware, amount } of goods) takeFromStores(world, settlement, ware, amount, "used");
  const event = recordIn(world, settlement, "settlers.asked", {
    text: `settlers_asked.${envoy === NONE ? "word" : "envoy"}.${profession ? "trade" : "anyone"}`,
    people: envoy === NONE ? [] : [envoy],
    amount: count,
    causes: [cause],
    ...(profession && { term: `professions/${profession.id}` }),
  });
  world.settlers.setDrive(settlement, {
    way: way.id,
    count,
    envoy,
    event,
    dueAt: morningAfter(world, world.agenda.tick, way.days),
    minutesAtRoad: 0,
    ...(profession && { profession: profession.id }),
  });
}

export function callOf({ catalog }: World, { way, count, profession, envoy }: Drive): Call {
  return { way: catalog.recruitings.get(way), count, profession: catalog.professions.find(profession ?? ""), envoy };
}

/** The draw counts as it is on the day, and not as it was when word went out. */
export function endDrive(world: World, settlement: SettlementId, drive: Drive): void {
  world.settlers.setDrive(settlement, undefined);
  if (!isLiving(world, settlement)) return;
  const call = callOf(world, drive);
  const fullMinutes = 60 * world.catalog.tuning.settlers.envoy.hours_per_day * call.way.days;
  const grounds = groundsOfDraw(world, settlement, call.count);
  const pull = pullOf(world, call, Math.min(1, drive.minutesAtRoad / fullMinutes));
  const luck = streamFor(world.seed, RECRUITING, settlement, drive.dueAt);
  // One roll, so that what comes is within one of what was told.
  const count = wholeUnits(call.count * chanceFrom(world, drawFrom(world, grounds), pull), luck.fraction());
  bringSettlers(world, settlement, count, { text: "arrived.recruited", cause: drive.event, ...call }, luck);
  if (count > 0) return;
  recordIn(world, settlement, "settlers.declined", {
    text: `settlers_declined.nobody.${worstOf(grounds) ?? "chance"}`,
    causes: [drive.event],
  });
}

const standAtTheRoad: Planner<World> = ({ world, settlement }) => [
  goToTile(roadOut(world, settlement, world.settlements.green(settlement))),
  doing("gaze", minutes(world.catalog.tuning.work_step_minutes), "hail"),
];

export const recruit: Action<World> = {
  id: "recruit",
  offer({ world, person, settlement, part }, options) {
    if (part === "work" && world.settlers.driveOf(settlement)?.envoy === person)
      options.add("recruit", standAtTheRoad).worth("order", world.catalog.tuning.settlers.envoy.appeal);
  },
  tasks: {
    hail(world, person) {
      const settlement = world.people.settlement(person);
      const drive = world.settlers.driveOf(settlement);
      if (drive?.envoy !== person) return false;
      const spent = Math.ceil(world.catalog.tuning.work_step_minutes);
      world.settlers.setDrive(settlement, { ...drive, minutesAtRoad: drive.minutesAtRoad + spent });
      strainUnderOrders(world, person, spent / 60);
      return true;
    },
  },
};
