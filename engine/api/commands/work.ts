// Commands about jobs.
import { z } from "zod";
import { HIGHEST_PRIORITY, LOWEST_PRIORITY } from "../../world/work/work.ts";
import { defineCommand } from "../definition.ts";
import { id } from "../paging.ts";

export const workCommands = [
  defineCommand({
    name: "work.set_priority",
    since: 1,
    description:
      "Sets how much a job matters. At 1 it is done only by those with nothing better to do, and at 5 it is done " +
      "out of hours too. A store or a fire remembers its priority for the next time that it runs short.",
    example: `local job = query.work.list({}).items[1]
local result, rejection = command.work.set_priority({ job = job.id, priority = 5, revision = job.revision })
print(result and result.revision or rejection.message)`,
    arguments: z.strictObject({
      job: id,
      priority: z.int().describe(`From ${LOWEST_PRIORITY}, low, to ${HIGHEST_PRIORITY}.`),
      revision: z.int().optional().describe("The revision that the player was shown."),
    }),
    result: z.object({ job: id, priority: z.int(), revision: z.int() }),
    rejections: ["not_found", "out_of_range", "stale"],
    prepare(world, { job: id, priority, revision }) {
      const job = world.work.findJob(id);
      if (!job) return { code: "not_found", message: "That job is no longer open." };
      if (priority < LOWEST_PRIORITY || priority > HIGHEST_PRIORITY) {
        return { code: "out_of_range", message: `A priority runs from ${LOWEST_PRIORITY} to ${HIGHEST_PRIORITY}.` };
      }
      if (revision !== undefined && revision !== job.revision) {
        return { code: "stale", message: "That job's priority has changed meanwhile. Look again." };
      }
      return {
        result: { job: id, priority, revision: job.revision + Number(priority !== job.priority) },
        apply: () => world.work.setPriority(id, priority),
      };
    },
  }),
];
