// Queries that tell a risk before the player commits to it, where no plan or preview does.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id } from "../../api/paging.ts";
import { idOf } from "../../api/references.ts";
import { greatestBy } from "../../core/extremes.ts";
import { type PersonId, type SourceId } from "../../core/ids.ts";
import { isGrown } from "../../kernel/people/ages.ts";
import { isResident } from "../../kernel/vocabulary/rejections.ts";
import { FIRST_PERSON } from "../../kernel/vocabulary/shapes.ts";
import { locate } from "../../kernel/vocabulary/things.ts";
import { oddsOfWalking } from "../expeditions/order-odds.ts";
import { peopleArgument } from "../expeditions/requests.ts";
import { type Odds, oneOf, SAFE } from "../health/risk.ts";
import { peril, perilOf } from "../health/risk-words.ts";
import { oddsOfWorking } from "../health/work-odds.ts";
import type { SourceKind } from "../../kernel/content/kinds.ts";
import { banOn, riskAt } from "../work/permission.ts";
import { wantsOf } from "../work/wants.ts";
import type { World } from "./world.ts";

/** The mean is taken over so many, to keep the query as quick in a town as in a hamlet. */
const WORKERS_SAMPLED = 6;

function daysOfWork({ catalog }: World): number {
  return catalog.tuning.perils.work_told_for_days;
}

/** For that resident, or else for an ordinary grown one. */
function oddsFor(world: World, person: number | undefined, kind: SourceKind, risk: number): Odds {
  const grown = () => world.people.residentsOf(world.settlements.players().id).filter((each) => isGrown(world, each));
  const people: PersonId[] =
    person !== undefined && isResident(world, person) ? [person] : grown().slice(0, WORKERS_SAMPLED);
  return risk === 0
    ? SAFE
    : oneOf(people.map((each) => [1, oddsOfWorking(world, each, kind, risk, daysOfWork(world))] as const));
}

function sourcesFor(world: World, id: number): SourceId[] {
  const job = world.work.findJob(id);
  const directory = world.directories.of(world.settlements.players().id);
  return (job ? wantsOf(world, job) : [])
    .flatMap(({ ware }) => directory.sourcesOf(ware))
    .filter((source) => !banOn(world, source));
}

const work = defineQuery({
  name: "risks.work",
  since: 1,
  description: "The risk of working at a source in today's weather, or at the riskiest that a job may send someone to.",
  example: `print(query.risks.work({ source = query.sources.list({}).items[1].id }).peril.text)`,
  arguments: z.strictObject({
    source: id.optional(),
    job: idOf("job").optional(),
    person: id.optional().describe("An ordinary grown resident, unless given."),
  }),
  result: z.object({ days: z.int().describe("The days of work that it is for."), peril }).meta({ title: "WorkRisk" }),
  run(world: World, { source, job, person }) {
    const sources =
      source !== undefined && world.sources.has(source) ? [source] : job === undefined ? [] : sourcesFor(world, job);
    const riskiest = greatestBy(sources, (each) => riskAt(world, each));
    const odds =
      riskiest === undefined ? SAFE : oddsFor(world, person, world.sources.kind(riskiest), riskAt(world, riskiest));
    return { days: daysOfWork(world), peril: perilOf(world, odds) };
  },
});

const tolerance = defineQuery({
  name: "risks.tolerance",
  since: 1,
  description: "What a tolerance of risk allows and rules out, among the kinds of source that the settlement can work.",
  example: `print(query.risks.tolerance({ tolerance = 0.3 }).peril.text)`,
  arguments: z.strictObject({ tolerance: fraction.optional().describe("The present one, unless given.") }),
  result: z
    .object({
      days: z.int().describe("The days of one person's work that each risk is for."),
      peril: peril.describe("Of the riskiest work that it allows, in the worst weather in which it allows that."),
      sources: z
        .array(
          z.object({
            kind_id: z.string(),
            name: z.string(),
            is_allowed: z.boolean().describe("In fair weather."),
            is_always_allowed: z.boolean().describe("In the worst weather too."),
            peril: peril.describe("In fair weather."),
          }),
        )
        .describe("Those that have a risk of their own, the riskiest first."),
    })
    .meta({ title: "ToleratedRisk" }),
  run(world: World, given) {
    const home = world.settlements.players().id;
    const most = Math.round(100 * (given.tolerance ?? world.orders.of(home).riskTolerance / 100));
    const isAllowed = (risk: number) => risk * 100 <= most;
    const weathers = [0, ...world.catalog.weather.all.map(({ risk }) => risk)];
    const directory = world.directories.of(home);
    const kinds = world.catalog.sources.all.filter((kind) =>
      directory.allOfKind(kind).some((each) => directory.canWork(each)),
    );
    const allowed = kinds
      .flatMap((kind) => weathers.map((added) => ({ kind, risk: kind.risk + added })))
      .filter(({ risk }) => isAllowed(risk));
    const worst = greatestBy(allowed, ({ risk }) => risk);
    return {
      days: daysOfWork(world),
      peril: perilOf(world, worst ? oddsFor(world, undefined, worst.kind, worst.risk) : SAFE),
      sources: kinds
        .filter(({ risk }) => risk > 0)
        .sort((first, second) => second.risk - first.risk)
        .map((kind) => ({
          kind_id: kind.id,
          name: kind.name,
          is_allowed: isAllowed(kind.risk),
          is_always_allowed: isAllowed(kind.risk + Math.max(...weathers)),
          peril: perilOf(world, oddsFor(world, undefined, kind, kind.risk)),
        })),
    };
  },
});

const journey = defineQuery({
  name: "risks.journey",
  since: 1,
  description:
    "The risk of going somewhere and back, as on a visit to a town or with a caravan. Nil with no resident, or no such place.",
  example: `${FIRST_PERSON}\nprint(query.risks.journey({ people = { id }, to = query.sources.list({}).items[1].id }).text)`,
  arguments: z.strictObject({ people: peopleArgument.describe("The first leads."), to: id }),
  result: peril.optional(),
  run(world: World, given) {
    const people = [...new Set(given.people)].filter((person) => isResident(world, person));
    const place = locate(world, given.to);
    return place && people.length > 0 ? perilOf(world, oddsOfWalking(world, people, place, 2)) : undefined;
  },
});

export const riskQueries = [work, tolerance, journey];
