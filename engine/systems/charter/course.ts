// A charter's course: goals that are met, stages that are done and rewarded, and its fulfilment.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { heapNear } from "../../kernel/goods/heaps.ts";
import { bringCoin, roomForCoin } from "../../kernel/goods/payments.ts";
import { createGoods } from "../../kernel/goods/transfers.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { factorsOn, type Modifier } from "../../kernel/modifiers/figure.ts";
import { amountsIn } from "../works/upkeep.ts";
import type { Pledge } from "./charter.ts";
import type { CharterStage, Goal } from "./kinds.ts";
import { countOf, startOf } from "./measures.ts";
import { textOfGoal, textOfStage } from "./texts.ts";
import type { World } from "./world.ts";

/** The heap of a reward lies this far south of the green, clear of its fire. */
const GIFTS_AT = 3;

export interface Pledged {
  readonly pledge: Pledge;
  readonly goal: Goal;
}

export function pledgesOf({ charter, catalog }: World): Pledged[] {
  return charter.pledges.flatMap((pledge) => {
    const goal = catalog.goals.find(pledge.goal);
    return goal ? { pledge, goal } : [];
  });
}

/** Undefined with no charter, and once it is fulfilled. */
export function stageInHand({ charter, catalog }: World): CharterStage | undefined {
  return charter.signed && !charter.fulfilled
    ? catalog.charter_stages.all.find(({ id }) => !charter.doneAt(id))
    : undefined;
}

/** A hope counts from the signing, and any other goal from when its stage comes. */
export function beginCounting(world: World): void {
  const stage = stageInHand(world);
  for (const { pledge, goal } of pledgesOf(world))
    if (pledge.from === undefined && (pledge.person !== undefined || pledge.stage === stage?.id))
      world.charter.amend(pledge.id, { from: startOf(world, goal, pledge.person) });
}

export function countEvent(world: World, { event }: { event: HistoryEvent }): void {
  const { charter, catalog } = world;
  if (!charter.signed || !catalog.goals.all.some(({ events }) => events.includes(event.kind))) return;
  if (event.settlement !== world.settlements.players().id) return;
  for (const { pledge, goal } of pledgesOf(world)) {
    if (pledge.met || pledge.from === undefined || !goal.events.includes(event.kind)) continue;
    charter.amend(pledge.id, goal.measure === "events" ? { tally: pledge.tally + 1 } : { from: event.tick });
  }
}

export function meet(world: World, settlement: SettlementId, { pledge, goal }: Pledged): void {
  const { person } = pledge;
  const details = {
    amount: goal.amount,
    causes: [world.charter.signed?.event ?? NONE],
    cast: { goal: `texts/${textOfGoal(goal, "name")}` },
  };
  const event =
    person === undefined
      ? recordIn(world, settlement, "charter.goal_met", details)
      : recordIn(world, settlement, "charter.hope_met", {
          ...details,
          text: world.people.isAlive(person) ? "charter.hope_met" : "charter.hope_met.too_late",
          people: [person],
        });
  world.charter.amend(pledge.id, { met: { at: world.agenda.tick, event } });
}

function finishStage(world: World, settlement: SettlementId, stage: CharterStage, causes: EventId[]): EventId {
  const event = recordIn(world, settlement, "charter.stage_done", {
    causes,
    term: `charter_stages/${stage.id}`,
    cast: { stage: `texts/${textOfStage(stage, "name")}`, reward: `texts/${textOfStage(stage, "reward")}` },
  });
  world.charter.finishStage(stage.id, { at: world.agenda.tick, event });
  const { x, y } = world.settlements.green(settlement);
  for (const { ware, amount } of amountsIn(world, stage.reward.goods))
    createGoods(world, heapNear(world, settlement, { x, y: y + GIFTS_AT }), ware.goods[0], amount, "granted");
  const coins = Math.min(stage.reward.coins, roomForCoin(world, settlement));
  if (coins > 0) bringCoin(world, settlement, settlement, coins);
  world.signals.emit({ type: "modified", holder: settlement });
  return event;
}

/** What is met stays met. At most one stage is done in a day. */
export function judgeCharter(world: World, settlement: SettlementId): void {
  const { charter } = world;
  beginCounting(world);
  for (const pledged of pledgesOf(world)) {
    const { pledge, goal } = pledged;
    if (!pledge.met && pledge.from !== undefined && countOf(world, goal, pledge) >= goal.amount)
      meet(world, settlement, pledged);
  }
  const stage = stageInHand(world);
  const own = charter.pledges.filter((pledge) => pledge.stage === stage?.id);
  if (!stage || own.some(({ met }) => !met)) return;
  const latestFirst = own.map(({ met }) => met?.event ?? NONE).sort((first, second) => second - first);
  const done = finishStage(world, settlement, stage, latestFirst);
  if (stageInHand(world)) return beginCounting(world);
  const event = recordIn(world, settlement, "charter.fulfilled", {
    causes: [done],
    amount: world.people.residentsOf(settlement).length,
  });
  charter.note("fulfilled", { at: world.agenda.tick, event });
}

export function byRewards(world: World, figure: string, settlement: SettlementId, found: Modifier[]): void {
  const { charter, catalog } = world;
  if (!charter.signed || settlement !== world.settlements.players().id) return;
  for (const stage of catalog.charter_stages.all)
    for (const scaling of factorsOn(stage.reward.figures, figure)) {
      const done = charter.doneAt(stage.id);
      if (done) found.push({ id: "charter", about: stage, event: done.event, ...scaling });
    }
}

export function plotsGranted({ charter, catalog }: World): number {
  return catalog.charter_stages.all.reduce((sum, { id, reward }) => sum + (charter.doneAt(id) ? reward.plots : 0), 0);
}
