// steading.app: starting and leaving worlds.
import { z } from "zod";
import { LAST_ID } from "../../../core/ids.ts";
import { Refusal } from "../../../core/refusal.ts";
import { LIFECYCLE_STATES } from "../../../game/application/lifecycle.ts";
import { MOST_PEOPLE } from "../../../game/genesis.ts";
import { chroniclePage } from "../../../kernel/queries/chronicle-page.ts";
import { allOptions, optionInWords } from "../../../systems/rules/options.ts";
import { worldOption } from "../../../systems/rules/queries.ts";
import { storytellingFields } from "../../../systems/difficulty/commands.ts";
import { storytellingOf, storytellingSchema } from "../../../systems/difficulty/queries.ts";
import { chosenFounders, defineFunction, withAppPermission, worldOptions } from "../definition.ts";
import { DROPPING, onDone, onlyOnDone, request, requestOpening } from "./requests.ts";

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
      world: z.string().optional().describe("The open world's identity, as `app.saves` gives it."),
      content_changed: z.boolean().describe("Whether the content differs from what the open world was made with."),
    }),
    run: ({ environment: { application, expose, packages } }) => ({
      world: application.game?.lineage.world,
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
        least_population: z.int().describe("It has so many founders, or else 1."),
        most_population: z.int(),
        storytelling: storytellingSchema.describe("What it has unless the player chooses otherwise."),
      }),
    ),
    run: ({
      environment: {
        application: { catalog },
      },
    }) =>
      catalog.scenarios.all.map(({ id, name, description, population, founders, storyteller, difficulty }) => ({
        id,
        name,
        description,
        population: Math.max(population, founders.length),
        least_population: Math.max(1, founders.length),
        most_population: MOST_PEOPLE,
        storytelling: storytellingOf(catalog, { storyteller, difficulty }),
      })),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.world_options",
    effect: "reads",
    description:
      "The options of the rules that a new world would run. `query.options.list` gives those of the open one.",
    example: `for _, option in ipairs(app.world_options()) do\n  print(option.title, option.default)\nend`,
    parameters: {},
    returns: z.array(worldOption),
    run: ({
      environment: {
        application: { catalog },
      },
    }) => allOptions(catalog).map((option) => optionInWords(catalog, option)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.new_world",
    effect: "commands",
    description: "Starts a world in place of any that is open, without saving that. If it fails, nothing changes.",
    example: `app.new_world({ scenario = "hamlet", seed = 7, on_done = function(problem) print(problem) end })`,
    parameters: {
      world: z.strictObject({
        scenario: z
          .string()
          .default("hamlet")
          .describe("In content that has no hamlet, that stands for its first scenario."),
        seed: z.int().default(1).describe(`From 0 to ${LAST_ID}.`),
        population: z.int().optional().describe(`Up to ${MOST_PEOPLE}. The scenario's own unless given.`),
        founders: chosenFounders,
        towns: z.int().optional().describe("The most that may stand around the player's settlement. All unless given."),
        time_away: z
          .boolean()
          .optional()
          .describe("Whether time passes in it while the player is away. Not unless given."),
        ...storytellingFields,
        options: worldOptions,
        on_done: onDone,
      }),
    },
    run: (runtime, { world: { on_done, ...genesis } }) =>
      request(runtime, on_done, () => runtime.environment.application.startWorld(genesis)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.begin_again",
    effect: "commands",
    description:
      "Starts a new world just as the open one was started, without saving that. If it fails, nothing changes.",
    example: `app.begin_again({ on_done = function(problem) print(problem) end })`,
    parameters: {
      options: z
        .strictObject({
          seed: z.int().optional().describe("For another land. The open world's unless given."),
          on_done: onDone,
        })
        .prefault({}),
    },
    run: (runtime, { options }) =>
      request(runtime, options.on_done, () => runtime.environment.application.beginAgain(options.seed)),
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
      "Carries the open world on under content that has changed. It is refused, and nothing changes, if the world " +
      "would lose something, unless `drop_missing` is given, and then the world is saved first. It ends a What if, after saving the twin under a name that ends in `otherwise`.",
    example: `app.carry_on({ on_done = function(problem) print(problem or "Carried on") end })`,
    parameters: { options: z.strictObject(DROPPING).prefault({}) },
    run: (runtime, { options }) =>
      requestOpening(runtime, options.on_done, () => runtime.environment.application.carryOn(options.drop_missing)),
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
];
