// steading.app: saves.
import { z } from "zod";
import { BASE_PACK } from "../../../catalog/load-catalog.ts";
import type { Application } from "../../../game/application/application.ts";
import { isAutosave } from "../../../game/saves/autosaves.ts";
import { lineageOf } from "../../../game/saves/saved-game.ts";
import {
  LARGEST_SAVE,
  type ListedSave,
  LONGEST_SAVE_NAME,
  NameTaken,
  SAVE_EXTENSION,
} from "../../../game/saves/storage.ts";
import { whenOf } from "../../../kernel/vocabulary/times.ts";
import { defineFunction, luaCallback, withAppPermission } from "../definition.ts";
import { DROPPING, onDone, onlyOnDone, request, requestOpening, requestWithFile } from "./requests.ts";

const listedSave = z.object({
  name: z.string(),
  problem: z.string().optional(),
  settlement: z.string().optional(),
  when: z.string().optional().describe("The date in the world."),
  tick: z.int().optional().describe("The same, as a tick."),
  residents: z.int().optional(),
  saved_at: z.number().optional().describe("In seconds, as `os.time` counts them."),
  is_autosave: z.boolean().optional().describe("Whether the game may prune it. It prunes no other."),
  world: z.string().optional().describe("The same for all saves of one world, and another for a branch."),
  begun_at: z.number().optional().describe("When its world was begun, in seconds, if that is known."),
  branch_of: z.string().optional().describe("The name of the save that its world was branched from."),
  packages: z
    .array(
      z.object({
        id: z.string(),
        version: z.string(),
        needed: z.boolean().describe("False of one that has only words, pictures and sound."),
      }),
    )
    .optional()
    .describe("Those whose content or rules it was played with."),
});

const inSeconds = (milliseconds: number | undefined) => milliseconds && Math.floor(milliseconds / 1000);

function describe({ saves, catalog, language }: Application, save: ListedSave): z.output<typeof listedSave> {
  const { name, problem, summary } = save;
  if (!summary) return { name, problem: problem && language.retell(problem) };
  const packs = saves.packsOf(summary);
  // Its date was written in the language of its day. Under other content, the calendar may be another.
  const ownIds = packs.flatMap(({ id, isCosmetic }) => (isCosmetic || id === BASE_PACK.id ? [] : id));
  const hasThisCalendar =
    catalog.packs.every(({ id }) => id === BASE_PACK.id || catalog.isCosmetic(id) || ownIds.includes(id)) &&
    ownIds.every((id) => [...catalog.packs, ...catalog.rules].some((pack) => pack.id === id));
  const { world, begunAt, branchOf } = lineageOf(summary);
  return {
    name,
    settlement: language.spell(summary.settlement, "settlement"),
    when: hasThisCalendar ? whenOf(catalog, summary.tick) : summary.when,
    tick: summary.tick,
    residents: summary.residents,
    saved_at: inSeconds(summary.savedAt),
    is_autosave: isAutosave(save),
    world,
    begun_at: inSeconds(begunAt),
    branch_of: branchOf,
    packages: packs.map(({ id, version, isCosmetic }) => ({ id, version, needed: !isCosmetic })),
  };
}

export const saveFunctions = [
  defineFunction({
    ...withAppPermission,
    name: "app.saves",
    effect: "reads",
    description: "The saves, newest first. One that cannot be opened has a `problem` and none of the other details.",
    example: `for _, save in ipairs(app.saves()) do\n  print(save.name, save.when or save.problem)\nend`,
    parameters: {},
    returns: z.array(listedSave),
    run: ({ environment: { application } }) => application.saves.all.map((save) => describe(application, save)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.refresh_saves",
    effect: "commands",
    description: "Lists the saves again, to find any that another tab or the player has made, renamed or deleted.",
    example: `app.refresh_saves({ on_done = function() print(#app.saves()) end })`,
    parameters: { options: onlyOnDone },
    run: (runtime, { options }) =>
      request(runtime, options.on_done, () => runtime.environment.application.saves.refresh()),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.save",
    effect: "commands",
    description:
      "Saves the world, in place of any save of that name, in capitals or not. One that cannot be opened is never written over.",
    example: `app.save({ name = "Before winter", on_done = function(problem) print(problem or "Saved") end })`,
    parameters: {
      save: z.strictObject({
        name: z.string().describe(`Any text, up to ${LONGEST_SAVE_NAME} characters.`),
        overwrite: z
          .boolean()
          .optional()
          .describe(
            "False leaves a save of that name alone, and fails. True replaces it, so ask the player first. Unless it is " +
              "given, a save of this world is replaced, and one of another world is kept under a numbered name.",
          ),
        on_done: luaCallback("fun(problem: string?, taken_by: string?)")
          .optional()
          .describe("Gets a sentence if it failed, and the name of the save that was in the way, if one was."),
      }),
    },
    run(runtime, { save: { name, overwrite, on_done } }) {
      let holder: string | undefined;
      const { application } = runtime.environment;
      const save = () =>
        application
          .save(name, overwrite === undefined ? "own" : overwrite ? "any" : "never")
          .catch((error: unknown) => {
            if (error instanceof NameTaken) holder = error.holder;
            throw error;
          });
      request(runtime, on_done, save, () => [holder]);
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.load",
    effect: "commands",
    description:
      "Opens a save in place of any world that is open, which is autosaved if it has unsaved play. If it fails, nothing changes.",
    example: `app.load({ name = "Before winter", on_done = function(problem) print(problem) end })`,
    parameters: { save: z.strictObject({ name: z.string(), ...DROPPING }) },
    run: (runtime, { save }) =>
      requestOpening(runtime, save.on_done, () =>
        runtime.environment.application.loadSave(save.name, save.drop_missing),
      ),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.delete_save",
    effect: "commands",
    description: "Deletes a save for good.",
    example: `app.delete_save({ name = "Before winter", on_done = print })`,
    parameters: { save: z.strictObject({ name: z.string(), on_done: onDone }) },
    run: (runtime, { save }) =>
      request(runtime, save.on_done, () => runtime.environment.application.saves.remove(save.name)),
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
