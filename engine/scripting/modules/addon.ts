// steading.addon: the calling package's own state, settings, words and log.
import { z } from "zod";
import type { Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { declaredSetting, optionalTable, settingFrom } from "../calls/parameters.ts";
import { SCOPES } from "../runtime/kept-state.ts";
import { valueOf } from "../runtime/settings.ts";
import { packageName } from "../shelf/translator.ts";
import { defineFunction } from "./definition.ts";

export const addonFunctions = [
  defineFunction({
    name: "addon.state",
    since: 1,
    effect: "builds",
    description:
      'A table that outlives a reload. In the scope "run" it ends with the world, in "save" it travels with the save, ' +
      'and in "profile" it stays with the player. It may hold booleans, numbers, strings and tables. A table that is ' +
      "held twice within a scope stays one table, also in a cycle. `defaults` fill its missing top-level keys.",
    example: `local counts = addon.state("counts", { clicks = 0 }, "save")\ncounts.clicks = counts.clicks + 1`,
    parameters: { name: z.string(), defaults: optionalTable, scope: z.enum(SCOPES).default("run") },
    returns: z.custom().meta({ luaType: "table" }),
    run: ({ kept, state }, { name, defaults, scope }) => kept.scopes[scope].table(state, name, defaults),
  }),
  defineFunction({
    name: "addon.setting",
    since: 1,
    effect: "acts",
    description:
      "Offers the player a setting, which shows on the settings page and stays with their profile. It gives a function that " +
      "reads the value. A view that calls that runs again when the value changes, and `addon.setting_changed` tells handlers.",
    example: `local keep = addon.setting({ id = "keep", title = "Lines to keep", type = "integer", default = 5, min = 1, max = 50 })\nprint(keep())`,
    parameters: { setting: declaredSetting },
    returns: z.custom().meta({ luaType: "fun(): any" }),
    run(runtime, { setting: given }) {
      if (runtime.settings.some(({ id }) => id === given.id)) throw new Refusal(`the id "${given.id}" is used twice.`);
      const setting = settingFrom(runtime.id, given);
      runtime.declare();
      runtime.settings.push(setting);
      return runtime.state.wrap(() => [
        runtime.read(`setting ${setting.name}`, () => valueOf(setting, runtime.environment.preferences)),
      ]);
    },
  }),
  defineFunction({
    name: "addon.t",
    since: 1,
    effect: "builds",
    description:
      "The words for a key, from a translation, from the package's `locale/<language>.json` or else from its `locale/en.json`. Those map keys to ICU messages.",
    example: `-- With { "logs": "{count, plural, one {# log} other {# logs}}" } in locale/en.json:\nprint(addon.t("logs", { count = 3 }))`,
    parameters: {
      key: z.string(),
      values: z
        .record(z.string(), z.custom<Plain>().meta({ luaType: "any" }))
        .default({})
        .describe("Tables among them are left out, so a whole snapshot will do."),
    },
    returns: z.string(),
    run: ({ locale }, { key, values }) => {
      const scalars = Object.entries(values).flatMap(([name, value]) =>
        typeof value === "object" || value === undefined ? [] : [[name, value] as const],
      );
      return locale.translate(key, Object.fromEntries(scalars));
    },
  }),
  defineFunction({
    name: "addon.lower",
    since: 1,
    effect: "builds",
    description: "Text in lower case, in any alphabet, as a search needs it. `string.lower` knows only A to Z.",
    example: `print(addon.lower("Дрова"))`,
    parameters: { text: z.string() },
    returns: z.string(),
    run: (_, { text }) => text.toLowerCase(),
  }),
  defineFunction({
    name: "addon.name_of",
    since: 1,
    effect: "reads",
    description: "A package's name as players know it, or nil if the game does not know of it.",
    example: `print(addon.name_of(addon.id))`,
    parameters: { id: z.string() },
    returns: z.string().optional(),
    run({ environment: { packages, application } }, { id }) {
      const own = packages.findLibrary(id);
      return own ? packageName(application.language, own) : packages.reports(id).at(0)?.name;
    },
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
