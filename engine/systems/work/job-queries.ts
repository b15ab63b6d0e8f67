// Queries about jobs, projects and the player's standing orders.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { fraction, id, rounded } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { type JobId, NONE } from "../../core/ids.ts";
import { STAGES } from "../../kernel/buildings/buildings.ts";
import { tradeFor } from "../../kernel/content/trades.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { defineListing } from "../../kernel/vocabulary/listing.ts";
import { titleOf } from "../../kernel/vocabulary/names.ts";
import { position, stack, stackOf } from "../../kernel/vocabulary/shapes.ts";
import { blockerOf, BLOCKERS } from "./blockers.ts";
import { blockerText, jobTitle } from "./job-words.ts";
import { SCORE_PARTS, scorePart, shareAfterWalk } from "./market.ts";
import { policyOf } from "./ordering.ts";
import { ZONE_KINDS } from "./orders.ts";
import { wantsOf } from "./wants.ts";
import { type Job, JOB_KINDS } from "./work.ts";
import type { World } from "./world.ts";

const MARKETS = ["household", "building", "settlement"] as const;

const progressing = {
  workers: z.array(id).describe("The people who hold a claim on it."),
  missing: z.array(stack).describe("The goods that have yet to arrive."),
  blocked: z.string().optional().describe("What keeps it from going on, as a sentence."),
  blocker: z
    .string()
    .optional()
    .describe(`The same as a code: ${Object.keys(BLOCKERS).join(", ")}.`),
};

function progressOf(world: World, job: Job) {
  const blocker = blockerOf(world, job);
  return {
    workers: [...world.claims.workers(job.id)],
    missing: job.isOpen ? wantsOf(world, job).map(({ ware, lacking }) => stackOf(ware, lacking)) : [],
    blocked: blocker && blockerText(world, blocker),
    blocker: blocker?.cause,
  };
}

function iconOf({ catalog, animals, buildings }: World, { kind, subject, ware, building }: Job): string {
  if (kind === "feed") return catalog.animals.get(animals.get(subject).species).icon;
  return (catalog.wares.find(ware) ?? buildings.kind(building)).icon;
}

function marketOf({ household, kind }: Job): (typeof MARKETS)[number] {
  return household !== NONE ? "household" : kind === "craft" || kind === "feed" ? "building" : "settlement";
}

const jobs = defineListing({
  subject: "work",
  since: 1,
  holds: "The open jobs",
  one: "One job, open or not",
  shown: "item.title, item.priority, item.blocked",
  item: z
    .object({
      id: id.describe("Jobs have ids of their own, apart from things that can be selected."),
      title: z.string(),
      kind: z.enum(JOB_KINDS),
      icon: z.string(),
      market: z
        .enum(MARKETS)
        .describe("Only its household takes up the first. The second has someone who has made it theirs."),
      building: id,
      good: z.string().optional().describe("The id of a good or a group."),
      trade: z.string().optional().describe("The id of the trade that it most likely takes next."),
      open: z.boolean().describe("A job lasts as long as what it serves, and closes while it is not wanted."),
      priority: z.int().describe("From 1, low, to 5."),
      revision: z.int().describe("Changes when the priority does."),
      urgency: fraction,
      crisis: z.boolean().describe("People come to it out of hours."),
      essential: z.boolean(),
      pinned: z.boolean(),
      forbidden: z.boolean(),
      regular: id.optional().describe("A workshop's keeper, or an animal's caretaker."),
      assigned: z.array(id),
      ...progressing,
      cause: id.optional().describe("The event that tells why there is such a job."),
    })
    .meta({ title: "Job" }),

  idsIn: (world: World, settlement) =>
    isLiving(world, settlement)
      ? world.work
          .jobsIn(settlement)
          .filter(({ isOpen }) => isOpen)
          .map(({ id }) => id)
      : [],
  quickKeys: ({ work }: World) => ({ priority: (id: JobId) => work.job(id).priority }),
  exists: (world: World, id) => world.work.findJob(id) !== undefined,
  snapshot(world: World, id) {
    const job = world.work.job(id);
    const { kind, building, priority, revision } = job;
    return {
      id,
      title: jobTitle(world, job),
      kind,
      icon: iconOf(world, job),
      market: marketOf(job),
      building,
      good: job.ware || undefined,
      trade: job.trade || undefined,
      open: job.isOpen,
      priority,
      revision,
      urgency: job.isOpen ? job.urgency / 100 : 0,
      crisis: job.isCrisis,
      essential: job.isEssential,
      pinned: job.isPinned,
      forbidden: job.isForbidden,
      regular: world.people.isAlive(job.regular) ? job.regular : undefined,
      assigned: world.people.residentsOf(job.settlement).filter((person) => world.workers.assignment(person) === id),
      ...progressOf(world, job),
      cause: job.cause || undefined,
    };
  },
});

const projects = defineListing({
  subject: "projects",
  since: 1,
  holds: "What is being built",
  one: "One unfinished project",
  shown: "item.name, item.progress",
  item: z
    .object({
      id: id.describe("The building's."),
      name: z.string(),
      icon: z.string(),
      stage: z.enum(STAGES).describe('"clearing" or "building".'),
      progress: fraction,
      hours_left: z.int().describe("Of an ordinary worker's labour, in this stage."),
      sponsor: id.optional().describe("The household or settlement that funds it. Nil if the player placed it."),
      job: id,
      ...progressing,
    })
    .meta({ title: "Project" }),
  idsIn: (world: World, settlement) => world.buildings.sitesIn(settlement),
  exists: (world: World, id) => world.buildings.isSite(id),
  snapshot(world: World, id) {
    const { buildings } = world;
    const [job] = world.work.jobsAt(id).filter(({ kind }) => kind === "project");
    return {
      id,
      name: titleOf(world, id),
      icon: buildings.kind(id).icon,
      stage: STAGES[buildings.stage(id)],
      progress: rounded(buildings.progress(id)),
      hours_left: Math.ceil(buildings.labourLeft(id) / 60),
      sponsor: buildings.sponsor(id) || undefined,
      job: job.id,
      ...progressOf(world, job),
    };
  },
});

const score = defineQuery({
  name: "work.score",
  since: 1,
  description: "What a job is worth to someone just now, part by part. Nil unless the job is open and they are alive.",
  example: `local score = query.work.score({ job = query.work.list({}).items[1].id, person = query.people.list({}).items[1].id })
for _, part in ipairs(score.parts) do
  print(part.name, part.value)
end`,
  arguments: z.strictObject({ job: id, person: id }),
  result: z
    .object({
      total: z.number().describe("The sum of the parts, times `nearness`."),
      nearness: z.number().describe("From 1 at hand to a half far away."),
      parts: z.array(z.object({ id: z.enum(SCORE_PARTS), name: z.string(), value: z.number() })),
    })
    .meta({ title: "Score" })
    .optional(),
  run(world: World, { job: id, person }) {
    const job = world.work.findJob(id);
    if (!job?.isOpen || !world.people.isAlive(person)) return undefined;
    const trade = world.catalog.trades.find(job.trade) ?? tradeFor(world.catalog, "hauling");
    const place = (world.claims.jobOf(person) === id && world.claims.of(person)?.from) || job.building;
    const nearness = shareAfterWalk(world, world.whereabouts.position(person, world.agenda.tick), place);
    const parts = SCORE_PARTS.map((part) => ({
      id: part,
      name: sentence(world.catalog, `score.${part}`),
      value: rounded(scorePart(world, person, job, trade, place, part)),
    }));
    return {
      total: rounded(nearness * parts.reduce((sum, { value }) => sum + value, 0)),
      nearness: rounded(nearness),
      parts,
    };
  },
});

const orders = defineQuery({
  name: "work.orders",
  since: 1,
  description: "The player's standing orders. Content is named by its id.",
  example: `print(query.work.orders({}).risk_tolerance)`,
  arguments: z.strictObject({}),
  result: z
    .object({
      risk_tolerance: fraction,
      essentials_only: z.boolean(),
      forbidden_trades: z.array(z.string()),
      forbidden_goods: z.array(z.string()),
      forbidden_buildings: z.array(z.string()),
      sponsored: z.array(z.string()).describe("Kinds of building, in the order in which they are wanted."),
      zones: z.array(z.object({ id, kind: z.enum(ZONE_KINDS), ...position, width: z.int(), height: z.int() })),
    })
    .meta({ title: "Orders" }),
  run(world: World) {
    const policy = policyOf(world);
    return {
      risk_tolerance: policy.riskTolerance / 100,
      essentials_only: policy.isEssentialsOnly,
      forbidden_trades: [...policy.forbiddenTrades],
      forbidden_goods: [...policy.forbiddenWares],
      forbidden_buildings: [...policy.forbiddenBuildings],
      sponsored: [...policy.sponsored],
      zones: policy.zones.map(({ id, kind, left, top, right, bottom }) => ({
        id,
        kind,
        x: left,
        y: top,
        width: right - left + 1,
        height: bottom - top + 1,
      })),
    };
  },
});

export const workQueries = [...jobs, ...projects, score, orders];
