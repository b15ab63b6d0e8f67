// The troubles in hand and past, those that are likely, and how the settlement stands.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import type { SettlementId } from "../../core/ids.ts";
import { mapValues } from "../../core/plain.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { scriptInWords } from "../../kernel/vocabulary/casts.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { speakerFor } from "../choices/options.ts";
import { troubleFrequency, troubleSeverity } from "./figures.ts";
import { GAUGES } from "./gauges.ts";
import { type Cause, PHASES, type TroubleKind } from "./kinds.ts";
import { likelyIn } from "./likelihood.ts";
import { textOfTrouble } from "./texts.ts";
import type { Trouble } from "./troubles.ts";
import type { World } from "./world.ts";

const kindFields = { kind_id: z.string().describe("The id of its content."), name: z.string(), icon: z.string() };
const causesShape = z.array(z.object({ id: z.string(), text: z.string(), weight: z.number() }));

const troubleShape = z
  .object({
    id: id.describe("That of its omen, which is an event."),
    ...kindFields,
    phase_id: z.enum([...PHASES, "ended"]),
    severity: z.number().describe("1 is usual. Answers may change it."),
    causes: causesShape.describe("Why it came."),
    text: z.string().describe("What was told as its latest phase began."),
    advice: z.string().optional().describe("What to expect and what can be done. Nil once it has ended."),
    events: z.array(id).describe("One for each phase so far."),
    began_at: z.int().describe("A tick."),
    began: z.string().describe("The same, in words."),
    phase_ends_at: z.int().optional().describe("A tick, at the latest. Nil once it has ended."),
    phase_ends: z.string().optional(),
    ended_at: z.int().optional(),
    open_choices: z.array(id).describe("Those of `choices.list` that it waits on."),
    answers: z.array(
      z.object({
        topic_id: z.string(),
        option_id: z.string(),
        label: z.string(),
        chosen_by_id: z.enum(["player", "village"]),
        event: id,
      }),
    ),
    dead: z.array(z.object({ id, name: z.string() })).describe("Those whose deaths lead back to it."),
    animals_lost: z.int(),
    buildings_lost: z.int(),
    strangers: z.array(id).describe("Those whom it brought."),
  })
  .meta({ title: "Trouble" });

function inWords(world: World, settlement: SettlementId, text: string): string {
  return scriptInWords(world, text, { cast: { a: speakerFor(world, settlement), place: settlement } }).text;
}

function describeKind(world: World, settlement: SettlementId, kind: TroubleKind, causes: readonly Cause[]) {
  return {
    kind_id: kind.id,
    name: kind.name,
    icon: kind.icon,
    causes: causes.map(({ id, weight }) => ({
      id,
      weight,
      text: inWords(world, settlement, textOfTrouble(kind.id, "cause", id)),
    })),
  };
}

function snapshotOf(world: World, trouble: Trouble): z.output<typeof troubleShape> {
  const { catalog } = world;
  const { settlement, phase, phaseEndsAt, endedAt, toll, events } = trouble;
  const kind = catalog.troubles.get(trouble.kind);
  const told = world.history.find(events[events.length - 1]);
  const cast = { a: told?.people[0] ?? speakerFor(world, settlement), place: settlement };
  return {
    id: trouble.id,
    ...describeKind(
      world,
      settlement,
      kind,
      kind.causes.filter(({ id }) => trouble.causes.includes(id)),
    ),
    phase_id: endedAt === undefined ? phase : "ended",
    severity: trouble.severity / 100,
    text: scriptInWords(world, textOfTrouble(kind.id, phase), { cast }, told?.turn).text,
    events: [...events],
    began_at: trouble.beganAt,
    began: whenOf(catalog, trouble.beganAt),
    ...(endedAt === undefined && {
      advice: inWords(world, settlement, textOfTrouble(kind.id, "advice", phase)),
      phase_ends_at: phaseEndsAt,
      phase_ends: whenOf(catalog, phaseEndsAt),
    }),
    ended_at: endedAt,
    open_choices: world.choices.openIn(settlement).flatMap(({ id }) => (trouble.choices.includes(id) ? id : [])),
    answers: trouble.answers.map(({ topic, option, label, by, event }) => ({
      topic_id: topic,
      option_id: option,
      label: inWords(world, settlement, label),
      chosen_by_id: by,
      event,
    })),
    dead: toll.dead.map((person) => ({ id: person, name: mention(world, person).text })),
    animals_lost: toll.animals,
    buildings_lost: toll.buildings,
    strangers: [...trouble.strangers],
  };
}

export const troubleQueries = [
  defineQuery({
    name: "troubles.list",
    since: 1,
    description: "The troubles that are in hand, or those that are past. The newest is first.",
    example: `for _, trouble in ipairs(query.troubles.list({}).items) do\n  print(trouble.name, trouble.phase_id, trouble.advice)\nend`,
    arguments: z.strictObject({ state: z.enum(["open", "ended", "all"]).default("open"), ...paging }),
    result: pageSchema(troubleShape),
    run(world: World, given) {
      const isListed = ({ endedAt }: Trouble) => given.state !== (endedAt === undefined ? "ended" : "open");
      return page(world.troubles.all.filter(isListed).reverse(), given, (trouble) => snapshotOf(world, trouble));
    },
  }),
  defineQuery({
    name: "troubles.get",
    since: 1,
    description: "One trouble, or nil if the id names none that is kept.",
    example: `local newest = query.troubles.list({ state = "all" }).items[1]\nprint(query.troubles.get({ id = newest and newest.id or 0 }))`,
    arguments: byId,
    result: troubleShape.optional(),
    run(world: World, given) {
      const trouble = world.troubles.find(given.id);
      return trouble && snapshotOf(world, trouble);
    },
  }),
  defineQuery({
    name: "troubles.likely",
    since: 1,
    description:
      "What could begin just now in the player's settlement, the likeliest first, and why. A storyteller chooses among these.",
    example: `for _, likely in ipairs(query.troubles.likely({}).items) do\n  print(likely.name, likely.weight, likely.causes[1].text)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(
      z
        .object({ ...kindFields, weight: z.number().describe("The sum of its causes'."), causes: causesShape })
        .meta({ title: "LikelyTrouble" }),
    ),
    run(world: World, given) {
      const home = world.settlements.players().id;
      return page(likelyIn(world, home), given, ({ kind, causes, weight }) => ({
        ...describeKind(world, home, kind, causes),
        weight: rounded(weight),
      }));
    },
  }),
  defineQuery({
    name: "troubles.outlook",
    since: 1,
    description:
      "How the player's settlement stands, in the numbers that storytellers pace by and that content can ask with `gauges`.",
    example: `local outlook = query.troubles.outlook({})\nprint(outlook.quiet_days, outlook.gauges.food_days)`,
    arguments: z.strictObject({}),
    result: z
      .object({
        in_hand: z.int().describe("How many troubles have not yet come to their aftermath."),
        quiet_days: z
          .number()
          .optional()
          .describe("Since the latest trouble ended. 0 while any is open, and nil before the first."),
        frequency: z.number().describe("The figure `trouble_frequency`, which a storyteller should heed."),
        severity: z.number().describe("The figure `trouble_severity`, which `begin_trouble` multiplies by."),
        gauges: z.object(mapValues(GAUGES, ({ description }) => z.number().describe(description))),
      })
      .meta({ title: "Outlook" }),
    run(world: World) {
      const { tick } = world.agenda;
      const home = world.settlements.players().id;
      const ends = world.troubles.all.map(({ endedAt = tick }) => endedAt);
      return {
        in_hand: world.troubles.runningIn(home).filter(({ phase }) => phase !== "aftermath").length,
        quiet_days: ends.length > 0 ? rounded((tick - Math.max(...ends)) / TICKS_PER_DAY) : undefined,
        frequency: rounded(troubleFrequency.factorIn(world, home)),
        severity: rounded(troubleSeverity.factorIn(world, home)),
        gauges: mapValues(GAUGES, ({ read }) => rounded(read(world, home))),
      };
    },
  }),
];
