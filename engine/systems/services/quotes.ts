// What each channel would mean for someone, on the same six counts.
import { clamp } from "../../core/geometry.ts";
import { type BuildingId, type DepotId, NONE, type PersonId, type PurseId, type SettlementId } from "../../core/ids.ts";
import { isWithinHours, minutes, TICKS_PER_MINUTE, ticksUntilHour } from "../../core/time.ts";
import { Band, bandFor } from "../../kernel/mind/pressure.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { accountOf } from "../finance/owing.ts";
import { dearnessOf } from "../trade/prices.ts";
import { addressOf, wardAt } from "../wards/blocks.ts";
import { USUAL_STANDING } from "../wards/citizens.ts";
import { civicStanding, vouchersLeft } from "../wards/civic-standing.ts";
import { leverIn } from "../wards/levers.ts";
import { REST, strainOf } from "../wards/measures.ts";
import { watchfulnessAt } from "../wards/shocks.ts";
import { POINT, type Ward } from "../wards/wards.ts";
import type { Service } from "./kinds.ts";
import type { Channel } from "./schema.ts";
import type { Paying, Ticket } from "./tickets.ts";
import type { World } from "./world.ts";

export const REFUSALS = ["no_door", "out_of_stock", "ineligible", "ledger_shut", "too_deep"] as const;

export interface Quote {
  readonly channel: Channel;
  readonly door: BuildingId;
  /** In minutes. */
  readonly wait: number;
  readonly cost: number;
  readonly paying: Paying;
  /** Each from 0 to 1. */
  readonly reliability: number;
  readonly exposure: number;
  readonly traceability: number;
  /** Coins that would be owed afterwards, or their worth in favours. */
  readonly obligation: number;
  readonly refusal: (typeof REFUSALS)[number] | undefined;
}

export function isEssential({ lawful }: Service): boolean {
  return lawful.least_standing === 0;
}

export function doorOf(world: World, town: SettlementId, service: Service, channel: Channel): BuildingId {
  const directory = world.directories.of(town);
  return service[channel].at.reduce<BuildingId>((found, kind) => found || directory.firstOfKind(kind), NONE);
}

export function depotOf(world: World, town: SettlementId, channel: Channel): DepotId {
  return world.depots.firstIn(town, channel === "lawful" ? "relief" : "stash");
}

/** Undefined for a service that hands nothing over. */
export function stockFor(world: World, town: SettlementId, { gives }: Service, channel: Channel): number | undefined {
  return gives && world.goods.heldOf(depotOf(world, town, channel), world.catalog.wares.get(gives.ware));
}

function queueFor(world: World, town: SettlementId, service: Service): Ticket[] {
  return world.tickets.in(town).filter((ticket) => ticket.service === service.id && ticket.channel === "lawful");
}

export function isEmergency(world: World, person: PersonId, { answers }: Service): boolean {
  if (answers === "hunger") return bandFor(world, person, "food") === Band.critical;
  const { emergency_below_health } = world.catalog.tuning.services.waits;
  return (
    (answers === "illness" || answers === "wound") &&
    world.bodies.health(person, world.agenda.tick) < emergency_below_health
  );
}

/** A factor on the wait: twice at the lowest standing and half at the highest, and further apart where there is friction. */
function priorityOf(world: World, person: PersonId, town: SettlementId, ward: Ward): number {
  const short = (USUAL_STANDING - civicStanding(world, person, town)) / USUAL_STANDING;
  const { friction_to_double_favour } = world.catalog.tuning.services.waits;
  const spread = 1 + Math.abs(short) * (1 + (strainOf(ward, "friction") - REST) / friction_to_double_favour);
  return short > 0 ? spread : 1 / spread;
}

function lawfulWait(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  ward: Ward,
  paying: Paying,
): number {
  const { tick } = world.agenda;
  const { hours: open, minutes: each } = service.lawful;
  const ahead = queueFor(world, town, service).filter(({ id }) => id !== person).length;
  const tuning = world.catalog.tuning.services.waits;
  const clerks = 1 + Math.floor(world.people.residentsOf(town).length / tuning.residents_per_clerk);
  const slowness =
    (1 + strainOf(ward, "backlog") / 100) *
    leverIn(world, town, "lawful_wait") *
    (paying === "on_trust" ? tuning.on_trust : 1);
  const inLine = Math.ceil(each * (1 + ahead / clerks) * slowness * priorityOf(world, person, town, ward));
  if (isEmergency(world, person, service)) return Math.min(inLine, tuning.longest_emergency_minutes);
  const wait = isEssential(service) ? Math.min(inLine, tuning.longest_essential_minutes) : inLine;
  const turn = tick + minutes(wait);
  const isOpen = open.from === open.until || isWithinHours(open, turn);
  return isOpen ? wait : wait + Math.ceil(ticksUntilHour(turn, open.from) / TICKS_PER_MINUTE) + Math.min(wait, 60);
}

function lawfulTerms(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  ward: Ward,
): Omit<Quote, "channel" | "door"> {
  const isShut = leverIn(world, town, "ledger") < 0.5;
  const paying = vouchersLeft(world, person, town) > 0 ? "voucher" : isShut ? "on_trust" : "ledger";
  const cost = paying === "voucher" ? 0 : Math.round(service.lawful.price * leverIn(world, town, "lawful_price"));
  const stock = stockFor(world, town, service, "lawful");
  const promised = (service.gives?.amount ?? 0) * queueFor(world, town, service).length;
  const isIneligible = civicStanding(world, person, town) < service.lawful.least_standing;
  return {
    wait: lawfulWait(world, person, town, service, ward, paying),
    cost,
    paying,
    // It never cheats, though it may run out before their turn.
    reliability: stock === undefined ? 1 : Math.min(1, stock / (promised + 1)),
    exposure: 0,
    traceability: 1,
    obligation: cost,
    refusal: isIneligible ? "ineligible" : isShut && !isEssential(service) ? "ledger_shut" : undefined,
  };
}

/** Their own, or else whoever answers for them. Undefined if neither has enough. */
export function purseFor(world: World, person: PersonId, coins: number): PurseId | undefined {
  return [person, accountOf(world, person)].find((purse) => world.money.held(purse) >= coins);
}

function greyTerms(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  ward: Ward,
): Omit<Quote, "channel" | "door"> {
  const { grey, gives } = service;
  const ware = gives && world.catalog.wares.get(gives.ware);
  const cost = Math.ceil(
    grey.price * (ware?.isEssential ? dearnessOf(world, town, ware) : 1) * leverIn(world, town, "grey_price"),
  );
  const pending = world.tickets.reckoningsOf(person);
  const canOblige = isGrown(world, person) && pending.every(({ kind }) => kind !== "favour");
  const paying = purseFor(world, person, cost) !== undefined ? "coin" : canOblige ? "favour" : "debt";
  const order = Object.keys(ward.control).reduce(
    (sum, id) => sum + (world.catalog.factions.find(id)?.protects ? ward.control[id] : 0),
    0,
  );
  const tuning = world.catalog.tuning.services.grey;
  const falseCoin = paying === "coin" ? tuning.false_coin_chance * leverIn(world, town, "false_coin") : 0;
  return {
    wait: Math.ceil(grey.minutes * (tuning.base_wait - strainOf(ward, "grey") / tuning.trade_to_lose_one)),
    cost,
    paying,
    // Dealers who answer to somebody cheat less.
    reliability: clamp(
      (grey.reliability + (tuning.reliability_from_control * order) / POINT) * (1 - falseCoin),
      0,
      tuning.most_reliable,
    ),
    exposure: clamp(grey.exposure * watchfulnessAt(world, town, addressOf(world, person, town)), 0, 1),
    traceability: paying === "debt" ? tuning.traceability_on_debt : tuning.traceability,
    obligation: paying === "coin" ? 0 : tuning.on_credit * cost,
    refusal: pending.length >= tuning.most_pending ? "too_deep" : undefined,
  };
}

/** For a town that has wards. */
export function quoteFor(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  channel: Channel,
): Quote {
  const ward = wardAt(world, town, addressOf(world, person, town)) ?? world.wards.in(town)[0];
  const terms = (channel === "lawful" ? lawfulTerms : greyTerms)(world, person, town, service, ward);
  const door = isLiving(world, town) ? doorOf(world, town, service, channel) : NONE;
  const refusal =
    door === NONE
      ? "no_door"
      : (terms.refusal ?? (stockFor(world, town, service, channel) === 0 ? "out_of_stock" : undefined));
  return { ...terms, channel, door, refusal, reliability: refusal === "out_of_stock" ? 0 : terms.reliability };
}
