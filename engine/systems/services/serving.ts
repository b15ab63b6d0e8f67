// Taking a ticket, and what comes of it when one's turn comes.
import { clamp } from "../../core/geometry.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose } from "../../core/random.ts";
import { hours, minutes } from "../../core/time.ts";
import { pay } from "../../kernel/goods/payments.ts";
import { convey, useUp } from "../../kernel/goods/transfers.ts";
import type { EventKind } from "../../kernel/history/event.ts";
import { recordAbout } from "../../kernel/history/record.ts";
import { poseOf } from "../../kernel/mind/steps.ts";
import type { Modifier } from "../../kernel/modifiers/figure.ts";
import { rollsOf } from "../../kernel/people/luck.ts";
import { isInTown, rouse } from "../../kernel/people/presence.ts";
import type { Commitment } from "../availability/hooks.ts";
import { accountOf, incurDebt } from "../finance/owing.ts";
import { treat } from "../health/care.ts";
import type { Strain } from "../towns/strains.ts";
import { addressOf, wardAt } from "../wards/blocks.ts";
import { changeStanding, civicStanding, useVoucher } from "../wards/civic-standing.ts";
import { leverIn } from "../wards/levers.ts";
import { extract, shock } from "../wards/shocks.ts";
import type { Service } from "./kinds.ts";
import { depotOf, purseFor, type Quote, quoteFor } from "./quotes.ts";
import { scheduleReckoningOfShortcut } from "./reckonings.ts";
import type { Ticket } from "./tickets.ts";
import type { World } from "./world.ts";

const DEALING = purpose("grey dealing");

/** A healer, a carter or a guard comes to them. For goods, they go to the counter. */
export function isHouseCall({ answers }: Service): boolean {
  return answers !== "hunger" && answers !== "hearth" && answers !== "home";
}

export function takeTicket(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  { channel, wait }: Quote,
): void {
  const readyAt = world.agenda.tick + minutes(wait);
  world.tickets.issue({ id: person, town, service: service.id, channel, readyAt });
  const { sets_off_minutes } = world.catalog.tuning.services.counters;
  world.agenda.wakeAt("ticket", person, isHouseCall(service) ? readyAt : readyAt - minutes(sets_off_minutes));
  if (channel === "lawful") markWard(world, person, town, "backlog", "calls");
}

function dropTicket(world: World, person: PersonId): void {
  world.tickets.withdraw(person);
  world.agenda.cancel("ticket", person);
  const { hours_between_calls } = world.catalog.tuning.services.counters;
  world.citizens.grant(person, {
    served: world.agenda.tick + hours(hours_between_calls),
  });
}

export function turnAway(world: World, person: PersonId, town: SettlementId): void {
  dropTicket(world, person);
  markWard(world, person, town, "backlog", "turned_away");
}

/** By one person's share, in a ward of the usual size or in their town if that is smaller. */
function markWard(
  world: World,
  person: PersonId,
  town: SettlementId,
  strain: Strain,
  cause: "calls" | "turned_away" | "deals",
): void {
  const heads = clamp(world.people.residentsOf(town).length, 1, world.catalog.tuning.region.residents_per_ward);
  shock(
    world,
    town,
    addressOf(world, person, town),
    strain,
    cause,
    world.catalog.tuning.services.strains[cause] / heads,
  );
}

function provide(world: World, { id: person, town, channel }: Ticket, service: Service): void {
  const { tick } = world.agenda;
  const depot = depotOf(world, town, channel);
  const { treatment_heals, guard_hours, ride_hours } = world.catalog.tuning.services.benefits;
  let [left, heals] = [service.gives?.amount ?? 0, treatment_heals];
  for (const good of service.gives ? world.catalog.wares.get(service.gives.ware).goods : []) {
    const given = isHouseCall(service)
      ? useUp(world, depot, good, left, "used")
      : convey(world, depot, person, good, left);
    if (given > 0) heals = good.heals ?? heals;
    left -= given;
  }
  if (service.answers === "illness" || service.answers === "wound")
    treat(world, person, heals, world.catalog.tuning.services.benefits.care_hours);
  if (service.answers === "danger") world.citizens.grant(person, { guard: tick + hours(guard_hours) });
  if (service.answers === "journey")
    world.citizens.grant(person, {
      ride: tick + hours(ride_hours),
      back_way: channel === "grey" ? tick + hours(ride_hours) : 0,
    });
}

function recordServiceEvent(
  world: World,
  { id: person, town, channel, service }: Ticket,
  kind: EventKind,
  ending: string,
): EventId {
  const { strained = {} } = wardAt(world, town, addressOf(world, person, town)) ?? {};
  const causes = [
    world.ailments.of(person)?.event ?? NONE,
    (channel === "grey" ? strained.backlog : undefined) ?? NONE,
    strained.scarcity ?? NONE,
  ];
  // What is everyday in a town is news when it befalls one of the player's people.
  const isPlayers = world.settlements.get(world.people.settlement(person)).isPlayers;
  return recordAbout(world, isPlayers ? "service.sought" : kind, `service.${channel}.${ending}`, [person], {
    subject: town,
    term: `services/${service}`,
    causes,
  });
}

function serveLawfully(world: World, ticket: Ticket, service: Service, { paying, cost }: Quote): void {
  const { id: person, town } = ticket;
  const event = recordServiceEvent(world, ticket, "service.given", paying);
  provide(world, ticket, service);
  if (paying === "voucher") useVoucher(world, person, town);
  else incurDebt(world, "ledger", accountOf(world, person), town, cost, event);
  const { standing_earned_up_to } = world.catalog.tuning.services.counters;
  if (cost > 0 && civicStanding(world, person, town) < standing_earned_up_to)
    changeStanding(world, person, town, 1, event);
}

function serveByTheBackDoor(world: World, ticket: Ticket, service: Service, quote: Quote): void {
  const { id: person, town } = ticket;
  const { paying, cost, reliability } = quote;
  const luck = rollsOf(world, person, DEALING);
  const roll = luck.fraction();
  const [stash, address] = [depotOf(world, town, "grey"), addressOf(world, person, town)];
  const { false_coin_chance } = world.catalog.tuning.services.grey;
  const isFalse = paying === "coin" && 1 - roll < false_coin_chance * leverIn(world, town, "false_coin");
  const isHonoured = roll < reliability;
  const event = recordServiceEvent(
    world,
    ticket,
    isHonoured ? "service.given" : "service.failed",
    isHonoured ? paying : isFalse ? "false_coin" : "cheated",
  );
  if (isHonoured) provide(world, ticket, service);
  if (paying === "coin")
    extract(world, town, address, pay(world, town, "fee", purseFor(world, person, cost) ?? person, stash, cost) >> 1);
  if (paying === "debt") incurDebt(world, "grey", accountOf(world, person), stash, quote.obligation, event);
  markWard(world, person, town, "grey", "deals");
  scheduleReckoningOfShortcut(world, person, { town, service, quote, event }, luck);
}

/** The terms are those of the moment, since stock may have run out or the ledger shut while they waited. */
export function serve(world: World, ticket: Ticket): void {
  const { id: person, town, channel } = ticket;
  const service = world.catalog.services.get(ticket.service);
  const quote = quoteFor(world, person, town, service, channel);
  if (quote.refusal !== undefined) {
    recordServiceEvent(world, ticket, "service.failed", "refused");
    return turnAway(world, person, town);
  }
  dropTicket(world, person);
  (channel === "lawful" ? serveLawfully : serveByTheBackDoor)(world, ticket, service, quote);
}

/** The wake-up when it is their turn or nearly, and again when it has lapsed. */
export function wakeTicket(world: World, person: PersonId): void {
  const ticket = world.tickets.get(person);
  const { turn_lapses_hours } = world.catalog.tuning.services.counters;
  const isOverdue = world.agenda.tick >= ticket.readyAt + hours(turn_lapses_hours);
  if (isOverdue || !isInTown(world, person, ticket.town)) {
    recordServiceEvent(world, ticket, "service.failed", "lapsed");
    return dropTicket(world, person);
  }
  if (isHouseCall(world.catalog.services.get(ticket.service))) return serve(world, ticket);
  world.agenda.wakeAt("ticket", person, ticket.readyAt + hours(turn_lapses_hours));
  if (poseOf(world, person) !== "sleep") rouse(world, person);
}

export function paceOnARide({ citizens, agenda, catalog }: World, person: PersonId, found: Modifier[]): void {
  if (citizens.enjoys(person, "ride", agenda.tick))
    found.push({ id: "ride", factor: catalog.tuning.services.benefits.ride_pace });
}

export function commitmentToQueue({ tickets }: World, person: PersonId): Commitment | undefined {
  const ticket = tickets.find(person);
  return ticket && { kind: "service", about: ticket.town, town: ticket.town };
}

export function forgetCustomer({ tickets, agenda }: World, person: PersonId): void {
  tickets.remove(person);
  agenda.cancel("ticket", person);
  agenda.cancel("reckoning", person);
}

/** Those for a service that the content no longer has. */
export function clearTickets(world: World): void {
  for (const { id, service } of world.tickets.all) {
    if (!world.catalog.services.isFormer(service)) continue;
    dropTicket(world, id);
    rouse(world, id);
  }
}
