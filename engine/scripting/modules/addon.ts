// steading.addon: the calling package's own state, words and log.
import { z } from "zod";
import { SCOPES } from "../runtime/kept-state.ts";
import { defineFunction, optionalTable } from "./definition.ts";

export const addonFunctions = [
  defineFunction({
    name: "addon.state",
    since: 1,
    effect: "builds",
    description:
      'A table that outlives a reload. In the scope "run" it ends with the world, in "save" it travels with the save, ' +
      'and in "profile" it stays with the player. It may hold booleans, numbers, strings and tables. `defaults` fill ' +
      "its missing top-level keys.",
    example: `local counts = addon.state("counts", { clicks = 0 }, "save")\ncounts.clicks = counts.clicks + 1`,
    parameters: { name: z.string(), defaults: optionalTable, scope: z.enum(SCOPES).default("run") },
    returns: z.custom().meta({ luaType: "table" }),
    run: ({ kept, state }, { name, defaults, scope }) => kept.table(state, scope, name, defaults),
  }),
  defineFunction({
    name: "addon.t",
    since: 1,
    effect: "builds",
    description: "The words for a key of the package's `locale/en.json`, which maps keys to ICU messages.",
    example: `-- With { "logs": "{count, plural, one {# log} other {# logs}}" } in locale/en.json:\nprint(addon.t("logs", { count = 3 }))`,
    parameters: {
      key: z.string(),
      values: z
        .record(
          z.string(),
          z.union([z.string(), z.number(), z.boolean()], "It must be a string, a number or a boolean."),
        )
        .default({}),
    },
    returns: z.string(),
    run: ({ locale }, { key, values }) => locale.translate(key, values),
  }),
  defineFunction({
    name: "addon.in_world",
    since: 1,
    effect: "builds",
    description:
      "Whether a world is open. It never changes for a running package, since packages start afresh with each world.",
    example: `if addon.in_world() then print(query.clock.now().text) end`,
    parameters: {},
    returns: z.boolean(),
    run: ({ environment }) => environment.application.game !== undefined,
  }),
];
