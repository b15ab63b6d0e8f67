// Queries about jobs and projects.
import { z } from "zod";
import { roomFor } from "../../rules/common/transfers.ts";
import { blockerOf } from "../../rules/labour/blockers.ts";
import type { LivingWorld } from "../../rules/mind/action.ts";
import { JOB_KINDS, type Job } from "../../world/work/work.ts";
import { defineListing } from "../listing.ts";
import { fraction, id, rounded } from "../paging.ts";
import { mention, titleOf } from "../wording/names.ts";
import { sentence } from "../wording/phrases.ts";
import { stack, stackOf } from "./shapes.ts";

const workers = z.array(id).describe("The people who hold a claim on it.");
const blocked = z.string().optional().describe("What keeps it from going on, as a sentence.");

function blockedText(world: LivingWorld, job: Job): string | undefined {
  const blocker = blockerOf(world, job);
  return blocker && sentence(world.catalog, `blocked.${blocker.lacks}`, { good: blocker.good.name.toLowerCase() });
}

const jobs = defineListing({
  subject: "work",
  since: 1,
  holds: "The open jobs",
  one: "One open job",
  shown: "item.title, item.priority, item.blocked",
  item: z
    .object({
      id: id.describe("Jobs have ids of their own, apart from things that can be selected."),
      title: z.string(),
      kind: z.enum(JOB_KINDS),
      building: id,
      good: z.string().optional(),
      priority: z.int().describe("From 1, low, to 5."),
      revision: z.int().describe("Changes when the priority does."),
      workers,
      blocked,
      cause: id.optional().describe("The event that tells why it is open."),
    })
    .meta({ title: "Job" }),
  idsIn: (world, settlement) => world.work.jobsIn(settlement),
  exists: (world, id) => world.work.findJob(id) !== undefined,
  snapshot(world, id) {
    const job = world.work.job(id);
    const { kind, building, good, priority, revision } = job;
    const goodName = good === undefined ? "" : world.catalog.goods.get(good).name.toLowerCase();
    return {
      id,
      title: sentence(world.catalog, `job.${kind}`, { place: mention(world, building), good: goodName }),
      kind,
      building,
      good,
      priority,
      revision,
      workers: [...world.claims.workers(id)],
      blocked: blockedText(world, job),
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
      progress: fraction,
      hours_left: z.int().describe("Of an ordinary worker's labour."),
      job: id,
      workers,
      missing: z.array(stack).describe("The materials that have yet to arrive."),
      blocked,
    })
    .meta({ title: "Project" }),
  idsIn: (world, settlement) => world.buildings.sitesIn(settlement),
  exists: (world, id) => world.work.jobFor(id, undefined) !== undefined,
  snapshot(world, id) {
    const job = world.work.jobsAt(id)[0];
    const missing = world.catalog.goods.all.map((good) => stackOf(good, roomFor(world, id, good)));
    return {
      id,
      name: titleOf(world, id),
      icon: world.buildings.kind(id).icon,
      progress: rounded(world.buildings.progress(id)),
      hours_left: Math.ceil(world.buildings.labourLeft(id) / 60),
      job: job.id,
      workers: [...world.claims.workers(job.id)],
      missing: missing.filter(({ amount }) => amount > 0),
      blocked: blockedText(world, job),
    };
  },
});

export const workQueries = [...jobs, ...projects];
