// steading.addon: the calling package's own state, settings, words and log.
import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import { SCOPES } from "../runtime/kept-state.ts";
import { givenOptions, problemWith, settingFields, valueOf } from "../runtime/settings.ts";
import { defineFunction, localId, optionalTable } from "./definition.ts";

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
    parameters: { setting: z.strictObject({ id: localId, ...settingFields, options: givenOptions }) },
    returns: z.custom().meta({ luaType: "fun(): any" }),
    run(runtime, { setting: given }) {
      const options = given.options?.map((option) =>
        typeof option === "string" ? { value: option, text: option } : option,
      );
      const setting = { ...given, options, name: `${runtime.id}/${given.id}`, package: runtime.id };
      if (runtime.settings.some(({ id }) => id === given.id)) throw new Refusal(`the id "${given.id}" is used twice.`);
      if (given.type === "choice" && !options) throw new Refusal('"options" is missing.');
      const problem = problemWith(setting, given.default);
      if (problem) throw new Refusal(`"default" ${problem}`);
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
      "The words for a key, from the package's `locale/<language>.json` or else its `locale/en.json`. Those map keys to ICU messages.",
    example: `-- With { "logs": "{count, plural, one {# log} other {# logs}}" } in locale/en.json:\nprint(addon.t("logs", { count = 3 }))`,
    parameters: {
      key: z.string(),
      values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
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
