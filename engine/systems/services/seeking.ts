// Who in a town is in want, and which door they go to.
import { leastBy } from "../../core/extremes.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import type { Ware } from "../../kernel/content/wares.ts";
import { Band, bandFor, timidity } from "../../kernel/mind/pressure.ts";
import { type Factors, sumOf } from "../../kernel/modifiers/factors.ts";
import { isAbed } from "../../kernel/people/health.ts";
import type { Household } from "../../kernel/people/households.ts";
import { staffOf } from "../finance/business-day.ts";
import { livingHouseholds } from "../housing/housing.ts";
import { isAtLiberty } from "../towns/liberty.ts";
import { civicStanding } from "../wards/civic-standing.ts";
import { strainOf } from "../wards/measures.ts";
import { isShortOfFood } from "../work/scarcity.ts";
import type { Service } from "./kinds.ts";
import { isEmergency, type Quote, quoteFor } from "./quotes.ts";
import { CHANNELS, type Plight } from "./schema.ts";
import { takeTicket, turnAway } from "./serving.ts";
import type { World } from "./world.ts";

const SCRUPLES = purpose("scruples");

/** What speaks against a channel, as they see it. Lower is better. */
function drawbacksOf(world: World, person: PersonId, service: Service, quote: Quote): Factors {
  const scruples = streamFor(world.seed, SCRUPLES, world.people.birthSeed(person)).fraction();
  const { drawbacks } = world.catalog.tuning.services;
  const { marked_below } = world.catalog.tuning.wards.standing;
  const urgency =
    drawbacks.hour_of_waiting[service.answers] * (isEmergency(world, person, service) ? drawbacks.in_emergency : 1);
  return [
    ["wait", (urgency * quote.wait) / 60],
    ["cost", drawbacks.cost * quote.cost],
    ["reliability", drawbacks.unreliability * (1 - quote.reliability)],
    ["exposure", drawbacks.exposure * quote.exposure * (1 + Math.max(0, timidity(world, person)))],
    // Someone who is marked already would sooner not be written down again.
    [
      "traceability",
      quote.traceability * Number(civicStanding(world, person, world.people.settlement(person)) < marked_below),
    ],
    ["obligation", drawbacks.obligation * quote.obligation],
    ["scruples", quote.channel === "grey" ? drawbacks.scruples * scruples : 0],
  ];
}

function seek(world: World, person: PersonId, town: SettlementId, want: Plight, thing?: Ware): void {
  const { tick } = world.agenda;
  if (world.tickets.find(person) ?? world.citizens.enjoys(person, "served", tick)) return;
  const fits = ({ answers, gives }: Service) =>
    answers === want && (!thing || !gives || world.catalog.wares.get(gives.ware).overlaps(thing));
  const service = world.catalog.services.all.find(fits);
  if (!service) return;
  const against = (quote: Quote) => sumOf(drawbacksOf(world, person, service, quote));
  const quotes = CHANNELS.map((channel) => quoteFor(world, person, town, service, channel)).filter(
    ({ refusal }) => refusal === undefined,
  );
  const best = leastBy(quotes, against);
  if (best) takeTicket(world, person, town, service, best);
  else turnAway(world, person, town);
}

function seekForHome(world: World, { id, home, settlement, isWanting }: Household, isCold: boolean): void {
  const { hearth, household } = world.buildings.kind(home);
  const fuel = isCold && hearth ? world.catalog.wares.get(hearth.fuel) : undefined;
  const isOut = (ware: Ware) => world.goods.heldOf(home, ware) === 0;
  const lacking = isWanting ? world.catalog.wares.amounts(household).find(({ ware }) => isOut(ware))?.ware : undefined;
  const isDark = fuel !== undefined && isOut(fuel) && !world.buildings.isLit(home);
  const runner =
    isDark || lacking ? world.people.membersOf(id).find((person) => isAtLiberty(world, person)) : undefined;
  if (runner !== undefined) seek(world, runner, settlement, isDark ? "hearth" : "home", isDark ? fuel : lacking);
}

function seekForPerson(world: World, person: PersonId, town: SettlementId, isLean: boolean): void {
  const illness = world.ailments.of(person);
  if (illness?.tendedUntil === 0 && isAbed(world, person))
    return seek(world, person, town, world.catalog.ailments.get(illness.ailment).is_wound ? "wound" : "illness");
  const isHungry = bandFor(world, person, "food") >= (isLean ? Band.elevated : Band.critical);
  if (isHungry && !world.goods.hands.food(person) && world.people.stage(person).standing !== "infant")
    seek(world, person, town, "hunger");
}

export function seekServices(world: World, town: SettlementId): void {
  const isLean = isShortOfFood(world, town);
  const { fuel_below, guard_above } = world.catalog.tuning.services.demand;
  const isCold = world.sky.at(world.agenda.tick).temperature < fuel_below;
  for (const household of livingHouseholds(world, town)) {
    if (!household.isLodging) seekForHome(world, household, isCold);
    for (const person of world.people.membersOf(household.id))
      if (!world.wayfarers.has(person)) seekForPerson(world, person, town, isLean);
  }
  const isGuarded = (person: PersonId) => world.citizens.enjoys(person, "guard", world.agenda.tick);
  for (const business of world.businesses.of(town).filter(({ wariness }) => wariness > guard_above))
    for (const keeper of staffOf(world, business).slice(0, 1))
      if (!isGuarded(keeper)) seek(world, keeper, town, "danger");
  for (const { master, stage, at } of world.caravans.outFrom(town)) {
    const isRough = world.wards.in(town).some((ward) => strainOf(ward, "unrest") > guard_above);
    if (at === town && stage !== "homeward" && !world.citizens.enjoys(master, "ride", world.agenda.tick))
      seek(world, master, town, isRough && !isGuarded(master) ? "danger" : "journey");
  }
}
