// Queries about the two channels, and about someone's standing with the towns.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import type { PersonId, SettlementId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { TICKS_PER_MINUTE } from "../../core/time.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { hoursInWords } from "../../kernel/vocabulary/times.ts";
import { IN_A_TOWN } from "../trade/town-commands.ts";
import { BOONS, USUAL_STANDING } from "../wards/citizens.ts";
import { civicStanding, vouchersLeft } from "../wards/civic-standing.ts";
import { serviceRefusal } from "./commands.ts";
import type { Service } from "./kinds.ts";
import { isEssential, quoteFor, stockFor } from "./quotes.ts";
import { type Channel, CHANNELS } from "./schema.ts";
import { PAYMENTS } from "./tickets.ts";
import type { World } from "./world.ts";

const terms = z
  .object({
    channel: z.enum(CHANNELS),
    name: z.string(),
    building: id.optional(),
    hours: z.string().optional().describe("Nil if it is open at all hours."),
    queue: z.int().describe("How many are waiting."),
    stock: z.int().optional(),
    access_minutes: z.int(),
    cost: z.int().describe("In coins."),
    paying: z.enum(PAYMENTS),
    paying_name: z.string(),
    reliability: fraction,
    exposure: fraction.describe("The chance of being found out."),
    traceability: fraction,
    obligation: z.int().describe("Coins that would be owed afterwards, or their worth in favours."),
    refusal: z.string().optional().describe("Why `services.request` would be refused."),
  })
  .meta({ title: "Terms" });

function termsOf(
  world: World,
  person: PersonId,
  town: SettlementId,
  service: Service,
  channel: Channel,
): z.output<typeof terms> {
  const quote = quoteFor(world, person, town, service, channel);
  const { cost, paying, traceability, obligation } = quote;
  const { hours: open } = service.lawful;
  return {
    channel,
    name: service[channel].name,
    building: quote.door || undefined,
    hours: channel === "lawful" && open.from !== open.until ? hoursInWords(world, open) : undefined,
    queue: world.tickets.in(town).filter((ticket) => ticket.service === service.id && ticket.channel === channel)
      .length,
    stock: stockFor(world, town, service, channel),
    access_minutes: quote.wait,
    cost,
    paying,
    paying_name: sentence(world.catalog, `paying.${paying}`),
    reliability: toHundredths(quote.reliability),
    exposure: toHundredths(quote.exposure),
    traceability,
    obligation,
    refusal: serviceRefusal(world, person, town, service, quote),
  };
}

export const serviceQueries = [
  defineQuery({
    name: "services.compare",
    since: 1,
    description:
      "Each of a town's services by both channels, as they would be for anyone who is alive. Empty for a settlement with no wards.",
    example: `${IN_A_TOWN}\nfor _, service in ipairs(query.services.compare({ town = town and town.id or 0, person = person })) do\n  print(service.name, service.lawful.access_minutes, service.grey.access_minutes)\nend`,
    arguments: z.strictObject({ town: id, person: id }),
    result: z.array(
      z
        .object({
          service: z.string(),
          name: z.string(),
          icon: z.string(),
          essential: z.boolean().describe("Nobody is denied it for their standing."),
          gives: stack.optional(),
          lawful: terms,
          grey: terms,
        })
        .meta({ title: "Service" }),
    ),
    run(world: World, { town, person }) {
      if (!world.people.isAlive(person) || !world.wards.hasAnyIn(town)) return [];
      return world.catalog.services.all.map((service) => ({
        service: service.id,
        name: service.name,
        icon: service.icon,
        essential: isEssential(service),
        gives: service.gives && stackOf(world.catalog.wares.get(service.gives.ware), service.gives.amount),
        lawful: termsOf(world, person, town, service, "lawful"),
        grey: termsOf(world, person, town, service, "grey"),
      }));
    },
  }),
  defineQuery({
    name: "people.civic_record",
    since: 1,
    description:
      "What the towns have written down about someone, what they are waiting for, and what hangs over them. Nil unless they are alive.",
    example: `${FIRST_PERSON}\nfor _, entry in ipairs(query.people.civic_record({ id = id }).standings) do\n  print(entry.name, entry.standing)\nend`,
    arguments: byId,
    result: z
      .object({
        standings: z
          .array(
            z.object({
              town: id,
              name: z.string(),
              standing: z.int().describe(`From 0 to 100. Everyone begins at ${USUAL_STANDING}.`),
              vouchers: z.int(),
              event: id.optional().describe("The latest that lowered it."),
            }),
          )
          .describe("In their own town, and in each where it is not the usual."),
        ticket: z
          .object({
            town: id,
            service: z.string(),
            name: z.string(),
            channel: z.enum(CHANNELS),
            minutes: z.int().describe("Until their turn."),
          })
          .optional(),
        shortcuts: z.array(id).describe("The events of those that have not yet had their consequence."),
        boons: z.array(z.enum(BOONS)).describe("What a service is doing for them now."),
      })
      .meta({ title: "CivicRecord" })
      .optional(),
    run(world: World, { id: person }) {
      if (!world.people.isAlive(person)) return undefined;
      const { tick } = world.agenda;
      const ticket = world.tickets.find(person);
      const towns = world.settlements.all().filter(({ id: town }) => world.wards.hasAnyIn(town));
      return {
        standings: towns
          .map(({ id: town }) => ({
            town,
            name: titleOf(world, town),
            standing: civicStanding(world, person, town),
            vouchers: vouchersLeft(world, person, town),
            event: world.citizens.of(person, town).event || undefined,
          }))
          .filter(({ town, standing }) => standing !== USUAL_STANDING || town === world.people.settlement(person)),
        ticket: ticket && {
          town: ticket.town,
          service: ticket.service,
          name: world.catalog.services.get(ticket.service)[ticket.channel].name,
          channel: ticket.channel,
          minutes: Math.max(0, Math.ceil((ticket.readyAt - tick) / TICKS_PER_MINUTE)),
        },
        shortcuts: world.tickets.reckoningsOf(person).map(({ event }) => event),
        boons: BOONS.filter((boon) => world.citizens.enjoys(person, boon, tick)),
      };
    },
  }),
];
