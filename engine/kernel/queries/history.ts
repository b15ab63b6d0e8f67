// Queries about what has happened.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, page, pageSchema, paging, scope } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { rising } from "../../core/sorted-ids.ts";
import { SEASONS_KEPT } from "../history/annals.ts";
import { eventKinds, type HistoryEvent, markOfEvent, TIERS } from "../history/event.ts";
import type { World } from "../mind/world.ts";
import { digestInWords } from "../vocabulary/digests.ts";
import { eventMark, eventRecord, eventSnapshot, findEvent } from "../vocabulary/event-records.ts";
import { settlementsIn } from "../vocabulary/listing.ts";
import { unknownArgument } from "../vocabulary/rejections.ts";
import { placedKindOf } from "../vocabulary/things.ts";

/** A pattern is a kind, a family such as `social.*`, or `*`. */
export function matchesKind(pattern: string, kind: string): boolean {
  return pattern.endsWith("*") ? kind.startsWith(pattern.slice(0, -1)) : pattern === kind;
}

export function checkKindPattern(pattern: string, kinds: readonly string[]): void {
  if (kinds.some((kind) => matchesKind(pattern, kind))) return;
  throw new Refusal(`there is no kind of event "${pattern}".${suggestion(pattern, kinds)}`);
}

function isAbout(world: World, event: HistoryEvent, about: number): boolean {
  if (event.place === about || event.subject === about || event.settlement === about) return true;
  return event.people.some((person) => person === about || world.people.household(person) === about);
}

function homeSettlementOf(world: World, about: number | undefined): number | undefined {
  if (about === undefined) return undefined;
  const found = placedKindOf(world, about);
  return found ? found.kind.settlement?.(world, about) : NONE;
}

export const historyQueries = [
  defineQuery({
    name: "history.list",
    since: 1,
    description: "What has happened, newest first.",
    example: `for _, event in ipairs(query.history.list({ kind = "social.*", limit = 5 }).items) do\n  print(event.when, event.text)\nend`,
    arguments: z.strictObject({
      ...scope,
      about: id
        .optional()
        .describe("Only events that involve this person, place or household, in whatever settlement."),
      kind: z.string().optional().describe('A kind, or a family of kinds such as "social.*".'),
      notable: z.boolean().optional().describe("Only the notable, or only the rest."),
      landmark: z.boolean().optional().describe("Only the landmarks, or only the rest."),
      tier: z.enum(TIERS).optional(),
      after: id.optional().describe("Only those since the event with this id."),
      ...paging,
    }),
    result: pageSchema(eventRecord),
    run(world: World, given) {
      const { about, kind = "*", notable, landmark } = given;
      // A package's events outlast its rules, so its kinds are not checked.
      const kinds = [...eventKinds.in(world).keys()];
      if (!kind.includes("/") && !kinds.some((each) => matchesKind(kind, each)))
        throw unknownArgument(world, "refusal.event_kind", kind, kinds);
      const events = settlementsIn(world, given.settlement ?? homeSettlementOf(world, about))
        .flatMap((settlement) => world.history.allIn(settlement))
        .sort(rising)
        .reverse()
        .map((id) => world.history.get(id))
        .filter((event) => matchesKind(kind, event.kind) && (about === undefined || isAbout(world, event, about)))
        .filter((event) => notable === undefined || (event.tier !== "ambient") === notable)
        .filter((event) => landmark === undefined || (event.isLandmark ?? false) === landmark)
        .filter((event) => event.id > (given.after ?? NONE) && event.tier === (given.tier ?? event.tier));
      return page(events, given, (event) => eventSnapshot(world, event));
    },
  }),
  defineQuery({
    name: "history.get",
    since: 1,
    description: "One event, or nil if it is forgotten or never was.",
    example: `local latest = query.history.list({ kind = "project.started" }).items[1]
for _, cause in ipairs(latest.causes) do
  local event = query.history.get({ id = cause })
  print(event and event.text or "Forgotten")
end`,
    arguments: byId,
    result: eventRecord.optional(),
    run(world: World, { id }) {
      const event = findEvent(world, id);
      return event && eventSnapshot(world, event);
    },
  }),
  defineQuery({
    name: "history.mark",
    since: 1,
    description:
      "The icon of a kind of event, which each event's record has too. A kind that nothing declares has a quill.",
    example: `local mark = query.history.mark({ kind = "person.born" })\nprint(mark.icon, mark.color)`,
    arguments: z.strictObject({ kind: z.string() }),
    result: z.object(eventMark),
    run: (world: World, { kind }) => markOfEvent(world, kind),
  }),
  defineQuery({
    name: "history.digests",
    since: 1,
    description: `Each season of the player's settlement in brief, newest first. The latest ${SEASONS_KEPT} are kept, however much else is forgotten.`,
    example: `for _, season in ipairs(query.history.digests({}).items) do\n  print(season.title, season.summary)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(
      z
        .object({
          title: z.string(),
          summary: z.string(),
          tick: z.int().describe("When it began."),
          highlights: z.array(eventRecord),
        })
        .meta({ title: "Digest" }),
    ),
    run: (world: World, given) =>
      page(world.annals.digestsOf(world.settlements.players().id).toReversed(), given, (digest) => ({
        ...digestInWords(world, digest),
        tick: digest.from,
        highlights: digest.highlights.map((event) => eventSnapshot(world, event)),
      })),
  }),
];
