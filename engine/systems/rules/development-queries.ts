// The workings of a package's rules, for whoever is writing them.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { describeFault } from "../../core/fault.ts";
import type { Plain } from "../../core/plain.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import { runOf, sourceOf } from "./calling.ts";
import type { World } from "./world.ts";

const TIMERS_SHOWN = 50;

export const workingsQuery = defineQuery({
  name: "dev.rules",
  since: 1,
  description:
    "A package's rules at work: their state, their timers and their latest calls. Nil if this world does not run them.",
  example: `local workings = dev.rules({ package = addon.id })\nprint(workings and workings.state_bytes)`,
  arguments: z.strictObject({ package: z.string() }),
  result: z
    .object({
      state: z
        .custom<Plain>()
        .meta({ luaType: "table", description: "By name, each `world.state`, cut short where it is long or deep." }),
      state_bytes: z.int().describe("At most. What has been let go of may still be counted."),
      timers: z
        .array(z.object({ name: z.string(), tick: z.int(), when: z.string() }))
        .describe(`The next ${TIMERS_SHOWN}.`),
      timers_waiting: z.int(),
      warnings: z.array(z.string()).describe("Their likely mistakes since the last edit, such as a misspelt id."),
      calls: z
        .array(
          z.object({
            tick: z.int(),
            when: z.string(),
            what: z.string(),
            file: z.string().optional(),
            line: z.int().optional(),
            steps: z.int(),
            problem: z
              .string()
              .optional()
              .describe("Its fault, or else the words of the last rejection that it was given."),
          }),
        )
        .describe("Newest first."),
    })
    .meta({ title: "Workings" })
    .optional(),
  run(world: World, { package: id }) {
    const source = sourceOf(world, id);
    if (!source) return undefined;
    const [run, { timers }] = [runOf(world, source), world.ruleStates.of(id)];
    const at = (tick: number) => ({ tick, when: whenOf(world.catalog, tick) });
    return {
      state: run.showState(),
      state_bytes: run.stateBytes,
      timers: timers.slice(0, TIMERS_SHOWN).map(({ name, dueAt }) => ({ name, ...at(dueAt) })),
      timers_waiting: timers.length,
      warnings: world.rulebook.slips.filter((slip) => slip.package === id).map(describeFault),
      calls: (world.rulebook.accounts.get(id)?.latest ?? [])
        .toReversed()
        .map(({ tick, what, callee: { file, line }, steps, problem }) => ({
          ...at(tick),
          what,
          file,
          line,
          steps,
          problem,
        })),
    };
  },
});
