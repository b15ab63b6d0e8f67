// An event as queries give it, in words.
import { z } from "zod";
import { id } from "../../api/paging.ts";
import { asSentence, listed, say, textOf } from "../../api/phrases.ts";
import type { EventId, Unchecked } from "../../core/ids.ts";
import { mix, purpose } from "../../core/random.ts";
import { daysPassed } from "../../core/time.ts";
import { EVENT_COLORS, eventKinds, type HistoryEvent, markOfEvent, TIERS } from "../history/event.ts";
import type { World } from "../mind/world.ts";
import { OLD_AGE } from "../people/people.ts";
import { castValues } from "./casts.ts";
import { moreEventValues } from "./hooks.ts";
import { amountOf, mention, termOf, wareName } from "./names.ts";
import { parts } from "./shapes.ts";
import { clauseOf } from "./tales.ts";
import { clockAt, whenOf } from "./times.ts";

export const eventMark = {
  icon: z.string().describe("That of its kind."),
  color: z.enum(EVENT_COLORS).describe("For its icon: the name of one of the theme's colours."),
};

export const eventRecord = z
  .object({
    id: id.describe("Events have ids of their own, rising with time."),
    tick: z.int(),
    day: z.int(),
    time: z.string().describe("Such as 07:05."),
    when: z.string().describe("The date and time in words."),
    kind: eventKinds.nameSchema.describe("A package's own is `<package>/<id>`."),
    tier: z.enum(TIERS).describe("Log the first quietly, show the second, and interrupt for the third."),
    notable: z.boolean().describe("Whether its tier is above ambient."),
    landmark: z.boolean().describe("Whether it is never forgotten, as the founding is not."),
    reason: z
      .string()
      .optional()
      .describe("A notable event's first cause in words, which it keeps when that is forgotten."),
    text: z.string(),
    parts,
    people: z.array(id),
    place: id.optional(),
    settlement: id,
    amount: z.int().optional(),
    package: z.string().optional().describe("The package whose rules brought it about."),
    ...eventMark,
    good: z.string().optional().describe("The id of the good or group that it concerns."),
    cause_id: z.string().optional().describe("For a death, what they died of, as in `deaths.list`."),
    is_untimely: z.boolean().optional().describe("For a death, whether it was of anything but age."),
    causes: z.array(id).describe("At most four earlier events. `history.get` gives nil for one that is forgotten."),
  })
  .meta({ title: "Event" });

/** Its record without the words, which are most of the cost. */
export function eventFacts(world: World, event: HistoryEvent) {
  const { id, tick, kind, tier, settlement, good } = event;
  const death = kind === "person.died" ? world.people.death(event.people[0]) : undefined;
  return {
    id,
    tick,
    day: daysPassed(tick) + 1,
    time: clockAt(tick).time,
    kind,
    tier,
    notable: tier !== "ambient",
    landmark: event.isLandmark ?? false,
    people: [...event.people],
    place: event.place || undefined,
    settlement,
    good,
    amount: event.amount === undefined ? undefined : Math.round(event.amount),
    ...(death && { cause_id: death.cause, is_untimely: death.cause !== OLD_AGE }),
    causes: [...event.causes],
    package: event.package,
    ...markOfEvent(world, kind),
  };
}

export function eventSnapshot(world: World, event: HistoryEvent): z.output<typeof eventRecord> {
  const { id, tick, settlement } = event;
  const people = event.people.map((person) => mention(world, person));
  const ware = world.catalog.wares.recall(event.good ?? "");
  const values = {
    a: people[0],
    b: people[1],
    c: people[2],
    people: listed(world.catalog, people),
    tale: event.tale ? clauseOf(world, { ...event.tale, event: id }) : "",
    place: mention(world, event.place, id),
    subject: mention(world, event.subject ?? 0, id),
    settlement: mention(world, settlement, id).text,
    good: wareName(world, event.good),
    goods: ware ? amountOf(ware, event.amount ?? 0) : "",
    ...termOf(world, event.term),
    amount: event.amount ?? 0,
    ...castValues(world, event.cast, id),
    ...moreEventValues.first(world, event),
  };
  const parts = asSentence(
    say(world.catalog, event.text, values, (mix(world.seed, purpose(event.text)) >>> 8) + event.turn),
  );
  return {
    ...eventFacts(world, event),
    when: whenOf(world.catalog, tick),
    reason: event.reason && eventSnapshot(world, event.reason).text,
    text: textOf(parts),
    parts,
  };
}

/** In history, or else wherever a copy has outlasted it. */
export function findEvent({ history, annals }: World, id: Unchecked<EventId>): HistoryEvent | undefined {
  return history.find(id) ?? annals.findKept(id);
}
