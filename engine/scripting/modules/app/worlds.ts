// steading.app: worlds and saves.
import { z } from "zod";
import { chroniclePage } from "../../../api/wording/chronicle-page.ts";
import { LAST_ID } from "../../../core/ids.ts";
import { Refusal } from "../../../core/refusal.ts";
import { LIFECYCLE_STATES } from "../../../game/lifecycle.ts";
import { LARGEST_SAVE, LONGEST_SAVE_NAME, SAVE_EXTENSION } from "../../../game/saves/storage.ts";
import { MOST_PEOPLE } from "../../../generation/generate.ts";
import { defineFunction } from "../definition.ts";
import { onDone, onlyOnDone, request, requestWithFile, withAppPermission } from "./requests.ts";

export const worldFunctions = [
  defineFunction({
    ...withAppPermission,
    name: "app.status",
    effect: "reads",
    description: "Where the application stands in its lifecycle.",
    example: `print(app.status().state)`,
    parameters: {},
    returns: z.object({
      state: z.enum(LIFECYCLE_STATES),
      reason: z.string().describe("Why it got there. When faulted, what broke."),
      development: z.boolean().describe("Whether the game runs under --development-addons."),
      safe_mode: z.boolean().describe("Whether the standard interface alone may run."),
      content_changed: z.boolean().describe("Whether the content differs from what the open world was made with."),
    }),
    run: ({ environment: { application, expose, packages } }) => ({
      safe_mode: packages.shelf.isSafeMode,
      content_changed: application.isBehindContent,
      state: application.lifecycle.state,
      reason: application.lifecycle.reason,
      development: expose !== undefined,
    }),
  }),
  defineFunction({
    ...withAppPermission,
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
    ...withAppPermission,
    name: "app.new_world",
    effect: "commands",
    description: "Starts a world in place of any that is open, without saving that. If it fails, nothing changes.",
    example: `app.new_world({ scenario = "hamlet", seed = 7, on_done = function(problem) print(problem) end })`,
    parameters: {
      world: z.strictObject({
        scenario: z.string().default("hamlet"),
        seed: z.int().default(1).describe(`From 0 to ${LAST_ID}.`),
        population: z.int().optional().describe(`Up to ${MOST_PEOPLE}. The scenario's own unless given.`),
        towns: z.int().optional().describe("The most that may stand around the player's settlement. All unless given."),
        time_away: z
          .boolean()
          .optional()
          .describe("Whether time passes in it while the player is away. Not unless given."),
        on_done: onDone,
      }),
    },
    run: (runtime, { world: { on_done, ...genesis } }) =>
      request(runtime, on_done, () => runtime.environment.application.startWorld(genesis)),
  }),
  defineFunction({
    ...withAppPermission,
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
    ...withAppPermission,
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
    ...withAppPermission,
    name: "app.load",
    effect: "commands",
    description: "Opens a save in place of any world that is open, without saving that. If it fails, nothing changes.",
    example: `app.load({ name = "Before winter", on_done = function(problem) print(problem) end })`,
    parameters: { save: z.strictObject({ name: z.string(), on_done: onDone }) },
    run: (runtime, { save }) =>
      request(runtime, save.on_done, () => runtime.environment.application.loadSave(save.name)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.leave",
    effect: "commands",
    description: "Returns to the front end, without saving.",
    example: `app.leave()`,
    parameters: {},
    run: (runtime) => request(runtime, undefined, () => runtime.environment.application.showFrontEnd()),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.carry_on",
    effect: "commands",
    description:
      "Carries the open world on under content that has changed. It is refused, and nothing changes, if a definition that " +
      "the world uses has gone.",
    example: `if app.status().content_changed then app.carry_on({ on_done = print }) end`,
    parameters: { options: onlyOnDone },
    run: (runtime, { options }) => request(runtime, options.on_done, () => runtime.environment.application.carryOn()),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.delete_save",
    effect: "commands",
    description: "Deletes a save for good.",
    example: `app.delete_save({ name = "Before winter", on_done = print })`,
    parameters: { save: z.strictObject({ name: z.string(), on_done: onDone }) },
    run: (runtime, { save }) =>
      request(runtime, save.on_done, () => runtime.environment.application.removeSave(save.name)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.export_save",
    effect: "commands",
    description: "Offers the player a save as a file to keep.",
    example: `app.export_save({ name = "Before winter", on_done = print })`,
    parameters: { save: z.strictObject({ name: z.string(), on_done: onDone }) },
    run(runtime, { save: { name, on_done } }) {
      const { application, dialogs } = runtime.environment;
      request(runtime, on_done, async () =>
        dialogs.offer({ name: name + SAVE_EXTENSION, bytes: await application.storage.readSave(name) }),
      );
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.export_chronicle",
    effect: "commands",
    description: "Offers the player their settlement's chronicle, as a page to read and keep.",
    example: `app.export_chronicle({ on_done = print })`,
    parameters: { options: onlyOnDone },
    run(runtime, { options }) {
      const { application, dialogs } = runtime.environment;
      request(runtime, options.on_done, () => {
        const world = application.game?.world;
        if (!world) throw new Refusal("There is no world to tell of. Start or load one first.");
        dialogs.offer({
          name: "chronicle.html",
          bytes: new TextEncoder().encode(chroniclePage(world, world.settlements.players().id)),
        });
      });
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.import_save",
    effect: "commands",
    description: "Asks the player for a save's file, and adds it to their saves. It never takes another's place.",
    example: `app.import_save({ on_done = print })`,
    parameters: { options: onlyOnDone },
    run: (runtime, { options }) =>
      requestWithFile(runtime, options.on_done, SAVE_EXTENSION, LARGEST_SAVE, ({ bytes, name }) =>
        runtime.environment.application.importSave(bytes, name),
      ),
  }),
];
