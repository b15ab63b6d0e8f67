// steading.app: worlds, saves and packages.
import { z } from "zod";
import { LAST_ID } from "../../core/ids.ts";
import { LIFECYCLE_STATES } from "../../game/lifecycle.ts";
import { LONGEST_SAVE_NAME } from "../../game/saves/storage.ts";
import { MOST_PEOPLE } from "../../generation/generate.ts";
import { PACKAGE_STATUSES } from "../runtime/environment.ts";
import { PROBLEM_KINDS } from "../runtime/problems.ts";
import type { LuaCallback, Runtime } from "../runtime/runtime.ts";
import { defineFunction, luaCallback } from "./definition.ts";

const common = { since: 1, permission: "app" } as const;

const onDone = luaCallback("fun(problem: string?)")
  .optional()
  .describe("Gets a sentence if it failed. Packages start afresh with a world, so none hears that one has opened.");

/** With nobody to tell, a failure is reported as the package's own, so that it is never silent. */
function request(runtime: Runtime, done: LuaCallback | undefined, work: () => Promise<void> | void): void {
  const { environment } = runtime;
  environment.later(work, (problem) => {
    if (done) done.handle(problem);
    else if (problem) environment.problems.report("call", { package: runtime.id, message: problem });
  });
}

const worldFunctions = [
  defineFunction({
    ...common,
    name: "app.status",
    effect: "reads",
    description: "Where the application stands in its lifecycle.",
    example: `print(app.status().state)`,
    parameters: {},
    returns: z.object({
      state: z.enum(LIFECYCLE_STATES),
      reason: z.string().describe("Why it got there. When faulted, what broke."),
      development: z.boolean().describe("Whether the game runs under --development-addons."),
    }),
    run: ({ environment: { application, expose } }) => ({
      state: application.lifecycle.state,
      reason: application.lifecycle.reason,
      development: expose !== undefined,
    }),
  }),
  defineFunction({
    ...common,
    name: "app.scenarios",
    effect: "reads",
    description: "The scenarios that a new world can start from.",
    example: `for _, scenario in ipairs(app.scenarios()) do\n  print(scenario.name, scenario.description)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        description: z.string(),
        population: z.int(),
        most_population: z.int(),
      }),
    ),
    run: ({ environment }) =>
      environment.application.catalog.scenarios.all.map(({ id, name, description, population }) => ({
        id,
        name,
        description,
        population,
        most_population: MOST_PEOPLE,
      })),
  }),
  defineFunction({
    ...common,
    name: "app.new_world",
    effect: "commands",
    description: "Starts a world in place of any that is open, without saving that. If it fails, nothing changes.",
    example: `app.new_world({ scenario = "hamlet", seed = 7, on_done = function(problem) print(problem) end })`,
    parameters: {
      world: z.strictObject({
        scenario: z.string().default("hamlet"),
        seed: z.int().default(1).describe(`From 0 to ${LAST_ID}.`),
        population: z.int().optional().describe(`Up to ${MOST_PEOPLE}. The scenario's own unless given.`),
        on_done: onDone,
      }),
    },
    run: (runtime, { world: { on_done, ...genesis } }) =>
      request(runtime, on_done, () => runtime.environment.application.startWorld(genesis)),
  }),
  defineFunction({
    ...common,
    name: "app.saves",
    effect: "reads",
    description: "The saves, newest first. One that cannot be opened has a `problem` and none of the other details.",
    example: `for _, save in ipairs(app.saves()) do\n  print(save.name, save.when or save.problem)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        name: z.string(),
        problem: z.string().optional(),
        settlement: z.string().optional(),
        when: z.string().optional().describe("The date in the world."),
        residents: z.int().optional(),
        saved_at: z.number().optional().describe("In seconds, as `os.time` counts them."),
      }),
    ),
    run: ({ environment }) =>
      environment.application.saves.map(({ name, problem, summary }) => ({
        name,
        problem,
        settlement: summary?.settlement,
        when: summary?.when,
        residents: summary?.residents,
        saved_at: summary && Math.floor(summary.savedAt / 1000),
      })),
  }),
  defineFunction({
    ...common,
    name: "app.save",
    effect: "commands",
    description: "Saves the world, in place of any save of that name. One that cannot be opened is never written over.",
    example: `app.save({ name = "Before winter", on_done = function(problem) print(problem or "Saved") end })`,
    parameters: {
      save: z.strictObject({
        name: z.string().describe(`Any text, up to ${LONGEST_SAVE_NAME} characters.`),
        on_done: onDone,
      }),
    },
    run: (runtime, { save }) => request(runtime, save.on_done, () => runtime.environment.application.save(save.name)),
  }),
  defineFunction({
    ...common,
    name: "app.load",
    effect: "commands",
    description: "Opens a save in place of any world that is open, without saving that. If it fails, nothing changes.",
    example: `app.load({ name = "Before winter", on_done = function(problem) print(problem) end })`,
    parameters: { save: z.strictObject({ name: z.string(), on_done: onDone }) },
    run: (runtime, { save }) =>
      request(runtime, save.on_done, () => runtime.environment.application.loadSave(save.name)),
  }),
  defineFunction({
    ...common,
    name: "app.leave",
    effect: "commands",
    description: "Returns to the front end, without saving.",
    example: `app.leave()`,
    parameters: {},
    run: (runtime) => request(runtime, undefined, () => runtime.environment.application.showFrontEnd()),
  }),
];

const packageFunctions = [
  defineFunction({
    ...common,
    name: "app.packages",
    effect: "reads",
    description: "The packages that should be running here, in load order, and then those that were refused.",
    example: `for _, package in ipairs(app.packages()) do\n  print(package.id, package.status, package.error)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        version: z.string().optional(),
        status: z.enum(PACKAGE_STATUSES),
        error: z.string().optional(),
      }),
    ),
    run: ({ environment }) => environment.reports(),
  }),
  defineFunction({
    ...common,
    name: "app.reload",
    effect: "commands",
    description: "Reloads a package and those that depend on it. This also wakes one that is suspended.",
    example: `app.reload("standard.hud")`,
    parameters: { id: z.string() },
    run: (runtime, { id }) => request(runtime, undefined, () => runtime.environment.reload(id)),
  }),
  defineFunction({
    ...common,
    name: "app.problems",
    effect: "reads",
    description: "What has gone wrong in packages, oldest first. A package's problems go when it reloads cleanly.",
    example: `for _, problem in ipairs(app.problems()) do\n  print(problem.text)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        id: z.int(),
        kind: z.enum(PROBLEM_KINDS).describe('After "reload", the previous version is still running.'),
        package: z.string(),
        file: z.string().optional(),
        line: z.int().optional(),
        message: z.string(),
        traceback: z.string().optional(),
        text: z.string().describe("Package, file, line and message together."),
        count: z.int().describe("How often it has happened."),
      }),
    ),
    run: ({ environment }) => environment.problems.all,
  }),
  defineFunction({
    ...common,
    name: "app.dismiss",
    effect: "acts",
    description: "Takes a problem off the list, until it happens again.",
    example: `for _, problem in ipairs(app.problems()) do\n  app.dismiss(problem.id)\nend`,
    parameters: { id: z.int() },
    run: ({ environment }, { id }) => environment.problems.clear((problem) => problem.id === id),
  }),
];

export const appFunctions = [...worldFunctions, ...packageFunctions];
