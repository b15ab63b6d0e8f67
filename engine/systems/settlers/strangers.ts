// How a settlement receives strangers who come unasked.
import { type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { askChoice, closeChoice } from "../choices/asking.ts";
import type { Strangers } from "../families/hooks.ts";
import { addVisitor, hasRoomForVisitor } from "../visitors/arriving.ts";
import { findLodging } from "../visitors/lodging.ts";
import type { Policy } from "./settlers.ts";
import type { World } from "./world.ts";

export function setPolicy(world: World, settlement: SettlementId, policy: Policy, cause: EventId = NONE): void {
  if (world.settlers.policyOf(settlement).policy === policy) return;
  const event = recordIn(world, settlement, "settlers.policy", { text: `strangers_policy.${policy}`, causes: [cause] });
  world.settlers.setPolicy(settlement, policy, event);
}

/** Returns whether it was asked. Someone who is alone waits as a visitor, so that the player can look them over. */
function askAbout(world: World, settlement: SettlementId, { count, cause, ...stranger }: Strangers): boolean {
  const choice = world.catalog.tuning.settlers.choices[count === 1 ? "stranger" : "couple"];
  const kind = world.catalog.choices.find(choice);
  if (!kind) return false;
  if (count > 1) return askChoice(world, { choice, settlement, causes: [cause] }) !== NONE;
  const lodging = findLodging(world, settlement);
  if (lodging === undefined || !hasRoomForVisitor(world, settlement)) return false;
  const visitor = addVisitor(world, stranger, { lodging, days: 1 + Math.ceil(kind.hours / 24), cause });
  const causes = [world.visits.of(visitor)?.event ?? NONE];
  askChoice(world, { choice, settlement, people: [visitor], causes });
  return true;
}

/** Returns whether they have been seen to, and so do not simply move in. */
export function receiveStrangers(world: World, settlement: SettlementId, strangers: Strangers): boolean {
  const { policy, event = NONE } = world.settlers.policyOf(settlement);
  if (policy === "open") return false;
  if (policy === "closed" || !askAbout(world, settlement, strangers))
    recordIn(world, settlement, "settlers.turned_away", { amount: strangers.count, causes: [event] });
  return true;
}

/** A stranger who has been asked to stay by other means leaves nothing to decide. */
export function dropQuestionIfSettled(world: World, { event }: { event: HistoryEvent }): void {
  if (event.kind !== "visitor.stayed") return;
  for (const { id, people } of world.choices.openIn(event.settlement))
    if (people.includes(event.people[0])) closeChoice(world, id, "overtaken", event.id);
}
