// Queries about parties: those that are out, and the report of each that has come home.
import { z } from "zod";
import { AIMS } from "../../catalog/schemas/story.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { toHundredths } from "../../core/plain.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import { HOLDS_TOGETHER } from "../../rules/control/parties.ts";
import { cohesionOf, companyOf } from "../../rules/danger/mettle.ts";
import type { KnownWorld } from "../../rules/perception/neighbourhoods.ts";
import type { EventKind } from "../../world/history/event.ts";
import { type Party, PHASES, REPORTS_KEPT, ROLES_IN_A_PARTY } from "../../world/parties/parties.ts";
import { defineQuery } from "../definition.ts";
import { byId, fraction, id, page, pageSchema, paging } from "../paging.ts";
import { fullName, mention } from "../wording/names.ts";
import { say, sentence } from "../wording/phrases.ts";
import { whenOf } from "../wording/times.ts";
import { readiness, readinessOf } from "./orders.ts";
import { FIRST_PERSON, position, stack, stackOf } from "./shapes.ts";

const party = z
  .object({
    id: id.describe("Parties have ids of their own."),
    title: z.string(),
    aim: z.enum(["none", ...AIMS]),
    target: id.optional(),
    ...position,
    phase: z.enum(PHASES),
    phase_name: z.string(),
    guided: z.boolean(),
    players: z.boolean().describe("If not, the settlement sent it by itself."),
    leader: id,
    cohesion: fraction,
    together: z.boolean().describe("Whether that is enough for them to keep one pace, and wait for each other."),
    when: z.string().describe("When it formed."),
    hours: z.number().describe("How long it has been out, or was."),
    members: z.array(
      z.object({
        id,
        name: z.string(),
        role: z.enum(ROLES_IN_A_PARTY),
        role_name: z.string(),
        conduct: z.enum(["held", "broke"]).optional().describe("In its fights, at the worst."),
        hurt: z.boolean(),
        died: z.boolean().describe("Whether they died while it was out."),
        now: readiness.optional().describe("While they are with it."),
      }),
    ),
    haul: z.array(stack),
    events: z.array(id).describe("What has happened to it, oldest first."),
  })
  .meta({ title: "Party" });

function snapshotOf(world: KnownWorld, record: Party): z.output<typeof party> {
  const { id, aim, target, x, y, phase, leader } = record;
  const events = record.log.flatMap((event) => world.history.find(event) ?? []);
  const isIn = (person: PersonId, kind: EventKind) =>
    events.some((event) => event.kind === kind && event.people.includes(person));
  const isOut = phase !== "ended";
  const cohesion = isOut ? cohesionOf(world, companyOf(world, leader)) : 0;
  const place = aim === "search" ? target : (events.at(0)?.place ?? target);
  return {
    id,
    aim,
    target: target || undefined,
    x,
    y,
    phase,
    leader,
    guided: record.isGuided,
    players: record.isPlayers,
    title: sentence(world.catalog, aim === "none" ? "party.title.none" : "party.title", {
      aim: say(world.catalog, `aim.${aim}`),
      place: place === NONE ? say(world.catalog, "name.unseen") : mention(world, place),
      a: mention(world, leader),
    }),
    phase_name: sentence(world.catalog, `party.phase.${record.isGuided ? "guided" : phase}`),
    cohesion: toHundredths(cohesion),
    together: cohesion >= HOLDS_TOGETHER,
    when: whenOf(world.catalog, record.formedAt),
    hours: Math.round((10 * ((isOut ? world.agenda.tick : record.since) - record.formedAt)) / TICKS_PER_HOUR) / 10,
    members: record.members.map(({ person, role, isPresent }) => ({
      id: person,
      name: fullName(world, person),
      role,
      role_name: sentence(world.catalog, `party.role.${role}`),
      conduct: isIn(person, "fight.broke") ? "broke" : isIn(person, "fight.ended") ? "held" : undefined,
      hurt: isIn(person, "person.hurt"),
      died: isIn(person, "person.died"),
      now: isOut && isPresent ? readinessOf(world, person) : undefined,
    })),
    haul: Object.entries(record.haul).flatMap(([good, amount]) =>
      world.catalog.goods.find(good) ? stackOf(world.catalog.goods.get(good), amount) : [],
    ),
    events: events.map((event) => event.id),
  };
}

export const partyQueries = [
  defineQuery({
    name: "parties.list",
    since: 1,
    description: `The parties of the player's settlement, newest first. One that has ended is its own report, and the last ${REPORTS_KEPT} are kept.`,
    example: `for _, party in ipairs(query.parties.list({ out = true }).items) do\n  print(party.title, party.phase_name)\nend`,
    arguments: z.strictObject({
      out: z.boolean().optional().describe("Only those that are out, or only those that have ended."),
      ...paging,
    }),
    result: pageSchema(party),
    run(world, given) {
      const parties = world.parties
        .in(world.settlements.players().id)
        .filter(({ phase }) => given.out !== (phase === "ended"));
      return page(parties.reverse(), given, (each) => snapshotOf(world, each));
    },
  }),
  defineQuery({
    name: "parties.get",
    since: 1,
    description: "One party, or nil if the id names none that is kept.",
    example: `${FIRST_PERSON}\nprint(query.parties.get({ id = command.control.take({ people = { id } }).party }).title)`,
    arguments: byId,
    result: party.optional(),
    run(world, { id }) {
      const found = world.parties.find(id);
      return found && snapshotOf(world, found);
    },
  }),
];
