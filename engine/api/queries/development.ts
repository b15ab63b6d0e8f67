// Queries that show the engine's own workings, for development packages.
import { z } from "zod";
import { AUTHORITIES } from "../../catalog/schemas/people.ts";
import { defineQuery } from "../definition.ts";
import { id, page, pageSchema, paging } from "../paging.ts";

export const developmentQueries = [
  defineQuery({
    name: "dev.plan",
    since: 1,
    description: "A person's plan and wake-ups, or nil if the id names no living person.",
    example: `local plan = dev.plan({ person = query.people.list({}).items[1].id })\nprint(plan.action, plan.step, #plan.steps)`,
    arguments: z.strictObject({ person: id }),
    result: z
      .object({
        action: z.string(),
        motive: z.string(),
        authority: z.enum(AUTHORITIES),
        job: id.optional(),
        step: z.int().describe("The running step, from 1."),
        steps: z.array(
          z.object({
            kind: z.string(),
            place: id.optional(),
            pose: z.string().optional(),
            task: z.string().optional(),
            ticks: z.int().optional(),
          }),
        ),
        step_ends: z.int().optional().describe("The tick."),
        body_wakes: z.int().optional().describe("The tick."),
      })
      .meta({ title: "Plan" })
      .optional(),
    run({ minds, agenda }, { person }) {
      const plan = minds.plan(person);
      if (!plan) return undefined;
      return {
        action: plan.action,
        motive: plan.motive,
        authority: AUTHORITIES[plan.authority],
        job: plan.job || undefined,
        step: plan.step + 1,
        steps: plan.steps.map((step) =>
          step.kind === "do"
            ? { kind: step.kind, pose: step.pose, task: step.task, ticks: step.ticks }
            : { kind: step.kind, place: step.kind === "go" ? step.place : undefined },
        ),
        step_ends: agenda.dueAt("step", person),
        body_wakes: agenda.dueAt("body", person),
      };
    },
  }),
  defineQuery({
    name: "dev.claims",
    since: 1,
    description: "Every claim on a job, in the whole world.",
    example: `for _, claim in ipairs(dev.claims({}).items) do\n  print(claim.person, claim.job, claim.good, claim.amount)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(
      z
        .object({
          person: id,
          job: id,
          good: z.string().optional(),
          amount: z.int(),
          from: id.optional(),
          renewed: z.int().describe("The tick."),
        })
        .meta({ title: "Claim" }),
    ),
    run(world, given) {
      const claims = world.claims.claimants().flatMap((person) => {
        const claim = world.claims.of(person);
        return claim ? [{ person, ...claim }] : [];
      });
      return page(claims, given, ({ renewedAt, from, good, ...rest }) => ({
        ...rest,
        good: good?.id,
        from: from || undefined,
        renewed: renewedAt,
      }));
    },
  }),
];
