// Queries about what someone feels, remembers and makes of things.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, page, pageSchema, paging, rounded } from "../../api/paging.ts";
import { capitalised, sentence } from "../../api/phrases.ts";
import { type EventId, NONE, type PersonId } from "../../core/ids.ts";
import type { Feeling, Need } from "../../kernel/content/kinds.ts";
import { BANDS } from "../../kernel/content/people-schema.ts";
import { gaugeOf, moodOf, moodParts } from "../../kernel/mind/feelings.ts";
import { Band, pressureOf } from "../../kernel/mind/pressure.ts";
import { agreeing, mention } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON, line } from "../../kernel/vocabulary/shapes.ts";
import { worded, wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { dearestOf } from "../bonds/regard.ts";
import { MEMORIES_KEPT, type Memory, strengthOf } from "./memories.ts";
import { dreadInWords, recollectionOf } from "./memory-words.ts";
import { memoriesStirring } from "./recalling.ts";
import type { World } from "./world.ts";

const CAUSES_NAMED = 3;
const CONCERNS_NAMED = 3;
/** From which mood each word applies. */
const MOODS = [
  [0.45, "elated"],
  [0.15, "cheerful"],
  [-0.15, "even"],
  [-0.45, "low"],
  [-1, "wretched"],
] as const;

type Line = z.output<typeof line>;

function lineOf(world: World, holder: PersonId, memory: Memory): Line {
  return { ...worded(recollectionOf(world, holder, memory)), event: memory.event };
}

function moodInWords(world: World, person: PersonId): string {
  const mood = moodOf(world, person);
  return sentence(world.catalog, `mood.${(MOODS.find(([from]) => mood >= from) ?? MOODS[2])[1]}`);
}

/** Their judgements of places and people. Each is one that their decisions act on. */
function appraisalsOf(world: World, person: PersonId): Line[] {
  const about = (text: string, other: PersonId, event?: EventId) =>
    world.people.isAlive(other) ? { ...wordsFor(world, `appraisal.${text}`, { b: mention(world, other) }), event } : [];
  const patient = world.ailments.patientOf(person) ?? NONE;
  const { grudge_shown_above } = world.catalog.tuning.memory;
  const sore = world.bonds
    .of(person)
    .filter(({ other }) => world.bonds.regard(person, other, "resentment") > grudge_shown_above);
  const isDriven =
    world.workers.assignment(person) !== NONE &&
    world.catalog.needs.all.some(
      (need) => need.per_hour_ordered > 0 && pressureOf(world, person, need).band >= Band.urgent,
    );
  return [
    world.memories
      .dreaded(person)
      .flatMap((place) => dreadInWords(world, person, place) ?? [])
      .map(({ text, parts, event }) => ({ text, parts, event })),
    about("needs_me", patient, world.ailments.of(patient)?.event),
    about("comfort", dearestOf(world, person)),
    sore.flatMap(({ other, lastEvent }) => about("sore", other, lastEvent || undefined)),
    isDriven ? wordsFor(world, "appraisal.driven") : [],
  ].flat();
}

function causesOf(world: World, person: PersonId, of: Feeling | Need): Line[] {
  if (!("valence" in of)) return [];
  const wearing = world.catalog.needs.all.filter(
    (need) => need.wears === of.id && pressureOf(world, person, need).band >= Band.urgent,
  );
  const unmet = wearing.map((need) =>
    wordsFor(world, "mood.unmet", { feeling: agreeing(world, person, need.words.critical) }),
  );
  return [
    ...unmet,
    ...memoriesStirring(world, person, (feeling) => feeling === of).map((memory) => lineOf(world, person, memory)),
  ].slice(0, CAUSES_NAMED);
}

const mood = defineQuery({
  name: "people.mood",
  since: 1,
  description: "How someone feels, and why. Nil if the id names no living person.",
  example: `${FIRST_PERSON}
local mood = query.people.mood({ id = id })
for _, part in ipairs(mood.parts) do
  print(mood.word, part.feeling, part.value)
end`,
  arguments: byId,
  result: z
    .object({
      value: z.number().describe("From -1 to 1: the sum of the parts."),
      word: z.string(),
      parts: z
        .array(
          z.object({
            id: z.string(),
            kind: z.enum(["feeling", "need"]),
            name: z.string(),
            icon: z.string(),
            level: fraction,
            band: z.enum(BANDS),
            feeling: z.string().describe("The band in words."),
            value: z.number(),
            causes: z.array(line),
          }),
        )
        .describe("Their feelings, and any need that is urgent. The weightiest is first."),
      focus: z.array(z.string()).describe("The few needs and feelings that press hardest, in words."),
      appraisals: z.array(line).describe("What they make of places and people just now."),
    })
    .meta({ title: "Mood" })
    .optional(),
  run(world: World, { id }) {
    if (!world.people.isAlive(id)) return undefined;
    const gauges = [
      ...world.catalog.needs.all.map((need) => pressureOf(world, id, need)),
      ...world.catalog.feelings.all.map((feeling) => gaugeOf(world, id, feeling)),
    ];
    const pressing = gauges
      .filter(({ band }) => band > Band.nominal)
      .sort((first, second) => second.score - first.score);
    return {
      value: rounded(moodOf(world, id)),
      word: moodInWords(world, id),
      parts: moodParts(world, id)
        .filter(({ value }) => Math.abs(value) >= 0.01)
        .map(({ of, gauge, value }) => ({
          id: of.id,
          kind: "valence" in of ? ("feeling" as const) : ("need" as const),
          name: of.name,
          icon: of.icon,
          level: rounded(gauge.felt),
          band: BANDS[gauge.band],
          feeling: capitalised(gauge.word),
          value: rounded(value),
          causes: causesOf(world, id, of),
        })),
      focus: pressing.slice(0, CONCERNS_NAMED).map(({ word }) => capitalised(word)),
      appraisals: appraisalsOf(world, id),
    };
  },
});

const memories = defineQuery({
  name: "people.memories",
  since: 1,
  description: `What someone remembers, strongest first. They keep at most ${MEMORIES_KEPT}, and the dead none.`,
  example: `${FIRST_PERSON}\nfor _, memory in ipairs(query.people.memories({ id = id }).items) do\n  print(memory.text, memory.strength)\nend`,
  arguments: byId.extend(paging),
  result: pageSchema(
    line
      .extend({
        kind: z.string().describe("Its id."),
        when: z.string().describe("When it happened."),
        strength: fraction,
        witnessed: z.boolean(),
        teller: id.optional(),
        disclosure: z.string().describe("Whom they would tell, in words."),
        is_true: z.boolean(),
      })
      .meta({ title: "Memory" }),
  ),
  run(world: World, given) {
    const { tick } = world.agenda;
    const holder = world.people.has(given.id) ? given.id : NONE;
    const held = holder === NONE ? [] : world.memories.of(holder, tick);
    const all = held.sort((first, second) => strengthOf(second, tick) - strengthOf(first, tick));
    return page(all, given, (memory) => ({
      ...lineOf(world, holder, memory),
      kind: memory.kind.id,
      when: whenOf(world.catalog, memory.happenedAt),
      strength: rounded(strengthOf(memory, tick)),
      witnessed: memory.retellings === 0,
      teller: memory.teller || undefined,
      disclosure: sentence(world.catalog, `disclosure.${memory.kind.disclosure}`),
      is_true: memory.kind.is_true,
    }));
  },
});

export const moodQueries = [mood, memories];
