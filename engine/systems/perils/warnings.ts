// What follows a warning or a party's setting out, and when neither stands any longer.
import type { PersonId, SettlementId } from "../../core/ids.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { wayOverland } from "../../kernel/travel/afield.ts";
import { oddsOfExpedition } from "../availability/party-odds.ts";
import { askChoice, closeChoice } from "../choices/asking.ts";
import { noteOrder } from "../expeditions/order-odds.ts";
import { type Alert, alert } from "../planning/alert.ts";
import type { World } from "./world.ts";

function weighParty(world: World, { people, settlement, id }: HistoryEvent): void {
  const party = world.parties.of(people[0]);
  for (const person of people) world.forewarnings.lift(person, "sent");
  if (!party || party.aim === "none" || !world.settlements.get(settlement).isPlayers) return;
  const path = wayOverland(world, party.leader, world.settlements.green(settlement), party);
  if (!path) return;
  const odds = oddsOfExpedition(world, people, { ...party, aim: party.aim }, path);
  if (party.isPlayers) return noteOrder(world, people, odds);
  if (odds.death < world.catalog.tuning.perils.venture_warned_from) return;
  const details = { amount: Math.round(100 * odds.death), causes: [id] };
  const warning = recordAbout(world, "warning.venture", "peril.venture", people, details);
  for (const person of people) world.forewarnings.put(person, "sent", warning, world.agenda.tick);
}

function askWhatToDo(world: World, { kind, settlement, people, place, amount, id }: HistoryEvent): void {
  if (!world.settlements.get(settlement).isPlayers) return;
  // Someone who is only sinking has no crisis to prepare for, and someone who is lying out is beyond any bedside.
  if (kind === "warning.grave" && (!world.ailments.of(people[0])?.crisisAt || world.wayfarers.has(people[0]))) return;
  for (const { warning, choice } of world.catalog.warning_choices.all)
    if (kind === `warning.${warning}`) askChoice(world, { choice, settlement, people, place, amount, causes: [id] });
}

/** A choice about a danger that is past is no longer worth making. */
function closeChoicesAbout(world: World, person: PersonId, warning: string, cause: HistoryEvent): void {
  const topics = world.catalog.warning_choices.all.flatMap((each) => (each.warning === warning ? each.choice : []));
  for (const { id, topic, people } of world.choices.openIn(cause.settlement))
    if (topics.includes(topic) && people[0] === person) closeChoice(world, id, "overtaken", cause.id);
}

export function heedEvent(world: World, { event }: { event: HistoryEvent }): void {
  if (event.kind === "party.formed") weighParty(world, event);
  else if (event.kind === "person.pulled_through") closeChoicesAbout(world, event.people[0], "grave", event);
  else if (event.kind === "person.born") closeChoicesAbout(world, event.people[1], "pregnancy", event);
  else if (event.kind.startsWith("warning.")) askWhatToDo(world, event);
}

/** Hourly. Whoever is home and at their own affairs is under no order, and near no beast. */
export function liftSpentWarnings(world: World, settlement: SettlementId): void {
  for (const person of world.forewarnings.people()) {
    const isOut = world.wayfarers.has(person) || Boolean(world.parties.of(person) ?? world.errands.current(person));
    if (isOut || world.people.settlement(person) !== settlement) continue;
    world.forewarnings.lift(person, "sent");
    world.forewarnings.lift(person, "beast");
  }
}

export function perilAlerts({ people, ailments, forewarnings }: World, settlement: SettlementId): Alert[] {
  const isHere = (person: PersonId) => people.settlement(person) === settlement;
  const grave = ailments.patients().filter((person) => isHere(person) && ailments.of(person)?.warning);
  const expecting = forewarnings.people().filter((person) => isHere(person) && forewarnings.find(person, "pregnancy"));
  return [...alert("grave", 3, grave), ...alert("hard_pregnancy", 2, expecting)];
}
