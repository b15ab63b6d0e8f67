// Queries about why people do what they do: their decision, their needs and their nature.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { byId, fraction, id, rounded } from "../../api/paging.ts";
import { capitalised, type Part, sentence, textOf } from "../../api/phrases.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { AUTHORITIES, BANDS, ROUTINE_PARTS } from "../../kernel/content/people-schema.ts";
import { STATS } from "../../kernel/content/terms.ts";
import { pressureOf } from "../../kernel/mind/pressure.ts";
import { partOfDay } from "../../kernel/mind/routine.ts";
import { EMIGRATED } from "../../kernel/people/people.ts";
import { temperatureAround } from "../../kernel/perception/temperature.ts";
import { explain, sentenceFor } from "../../kernel/vocabulary/doings.ts";
import { agreeing, mention } from "../../kernel/vocabulary/names.ts";
import { FIRST_PERSON, line, parts } from "../../kernel/vocabulary/shapes.ts";
import { isLearned } from "../memory/tendencies.ts";
import { influencesOn } from "./influences.ts";
import type { World } from "./world.ts";

function whyAbsent(world: World, person: PersonId): Part[] {
  const text = world.people.death(person)?.cause === EMIGRATED ? "why.gone" : "why.dead";
  return [{ text: sentence(world.catalog, text, { a: mention(world, person) }) }];
}

const why = defineQuery({
  name: "people.why",
  since: 1,
  description: "Someone's latest decision, with the options that it beat. Nil if the id names no person.",
  example: `${FIRST_PERSON}
local why = query.people.why({ id = id })
print(why.summary)
for _, option in ipairs(why.options) do
  print(option.action, option.score, option.reason)
end`,
  arguments: byId,
  result: z
    .object({
      summary: z.string(),
      parts,
      tick: z.int().describe("When they decided."),
      influences: z
        .array(line.extend({ kind: z.enum(["trait", "tendency", "memory"]) }))
        .describe("What in their nature or their past lay behind it. The summary ends with the first."),
      cause: id.optional().describe("The event that tells why there is the job that they chose."),
      options: z
        .array(
          z.object({
            action: z.string(),
            need: z.string().optional().describe("The id of the need that it serves."),
            place: id.optional(),
            authority: z.enum(AUTHORITIES).describe("It picks the band of the score. These rise in order."),
            score: fraction,
            chosen: z.boolean(),
            reason: z.string(),
          }),
        )
        .describe("At most six, by falling score. The first is the chosen one. The dead have none."),
    })
    .meta({ title: "Why" })
    .optional(),
  run(world: World, { id }) {
    if (!world.people.has(id)) return undefined;
    const options = world.minds.options(id);
    const summary = options.length > 0 ? explain(world, id, options[0], "why.summary") : whyAbsent(world, id);
    const influences = influencesOn(world, id);
    const told = influences.length > 0 ? [...summary, { text: " " }, ...influences[0].parts] : summary;
    return {
      summary: textOf(told),
      parts: told,
      influences: influences.map((influence) => ({ ...influence })),
      cause: world.work.findJob(world.minds.plan(id)?.job ?? NONE)?.cause || undefined,
      tick: world.minds.decidedAt(id),
      options: options.map((option, rank) => ({
        action: sentenceFor(world, option),
        need: option.need?.id,
        place: option.place || undefined,
        authority: AUTHORITIES[Math.floor(option.score * AUTHORITIES.length)],
        score: rounded(option.score),
        chosen: rank === 0,
        reason: textOf(explain(world, id, option, "why.reason")),
      })),
    };
  },
});

const needs = defineQuery({
  name: "people.needs",
  since: 1,
  description: "How each need presses on someone. Nil if the id names no living person.",
  example: `${FIRST_PERSON}
for _, need in ipairs(query.people.needs({ id = id }).needs) do
  print(need.name, need.feeling, need.level, need.sensitivity)
end`,
  arguments: byId,
  result: z
    .object({
      temperature: z.int().describe("In °C, where they are."),
      needs: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          icon: z.string(),
          level: fraction,
          sensitivity: z.number().describe("Their own, fixed at birth. 1 is ordinary."),
          felt: z.number().describe("The level times the sensitivity, up to 1. This sets the band."),
          band: z.enum(BANDS),
          feeling: z.string().describe("The band in words."),
        }),
      ),
    })
    .meta({ title: "Needs" })
    .optional(),
  run(world: World, { id }) {
    if (!world.people.isAlive(id)) return undefined;
    const needs = world.catalog.needs.all.map((need) => {
      const { felt, band } = pressureOf(world, id, need);
      return {
        id: need.id,
        name: need.name,
        icon: need.icon,
        level: rounded(world.bodies.level(id, need, world.agenda.tick)),
        sensitivity: rounded(world.bodies.sensitivity(id, need)),
        felt: rounded(felt),
        band: BANDS[band],
        feeling: capitalised(agreeing(world, id, need.words[BANDS[band]])),
      };
    });
    return { temperature: temperatureAround(world, id), needs };
  },
});

const described = z.object({ id: z.string(), name: z.string(), description: z.string() });

const nature = defineQuery({
  name: "people.nature",
  since: 1,
  description: "What someone is like: profession, stats, traits and routine. Nil if the id names no person.",
  example: `${FIRST_PERSON}
for _, trait in ipairs(query.people.nature({ id = id }).traits) do
  print(trait.name, trait.description)
end`,
  arguments: byId,
  result: z
    .object({
      profession: described,
      traits: z
        .array(described)
        .describe("Those that they were born with. `people.biography` has what they have learnt."),
      stats: z.array(z.object({ id: z.enum(STATS), name: z.string(), value: z.int().describe("From 1 to 10.") })),
      routine: z.object({
        name: z.string(),
        now: z.enum(ROUTINE_PARTS).describe("The part of the day that they are in."),
        blocks: z
          .array(z.object({ from: z.number().describe("The hour."), part: z.enum(ROUTINE_PARTS), name: z.string() }))
          .describe("The last runs past midnight into the first. Each person keeps them up to 40 minutes late."),
      }),
    })
    .meta({ title: "Nature" })
    .optional(),
  run(world: World, { id }) {
    const { people, catalog } = world;
    if (!people.has(id)) return undefined;
    const describe = ({ id, name, description }: z.output<typeof described>) => ({ id, name, description });
    const routine = people.routine(id);
    return {
      profession: describe(people.profession(id)),
      traits: people
        .traits(id)
        .filter((trait) => !isLearned(trait))
        .map(describe),
      stats: STATS.map((stat) => ({ id: stat, name: sentence(catalog, `stat.${stat}`), value: people.stat(id, stat) })),
      routine: {
        name: routine.name,
        now: partOfDay(world, id).part,
        blocks: routine.blocks.map((block) => ({ ...block, name: sentence(catalog, `routine.${block.part}`) })),
      },
    };
  },
});

export const mindQueries = [why, needs, nature];
