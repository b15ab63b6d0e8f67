// steading.app: what the player has chosen about the display, settings and keys.
import { z } from "zod";
import { settingFields, settingOptions, type SettingValue, settingValue } from "../../../api/settings.ts";
import { SOURCE_TAG } from "../../../catalog/translation/translation.ts";
import { Refusal, suggestion } from "../../../core/refusal.ts";
import { normaliseKeys } from "../../../interface/keys.ts";
import { defaultAmong, PARCHMENT } from "../../../interface/theme.ts";
import { languagesOf } from "../../packages/locale.ts";
import type { Package } from "../../packages/package.ts";
import { translationPathsIn } from "../../packages/translations.ts";
import type { Environment } from "../../runtime/environment.ts";
import { interfaceScale } from "../../runtime/preferences.ts";
import { checkValue, valueOf } from "../../runtime/settings.ts";
import { packageName } from "../../shelf/translator.ts";
import { canceller, cancellerOf, defineFunction, luaCallback, withAppPermission } from "../definition.ts";
import { request } from "./requests.ts";

const MOST_KEYS = 8;
const options = z.array(z.object({ value: z.string(), text: z.string() }));

function named<Item extends { readonly name: string }>(items: readonly Item[], name: string, what: string): Item {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  const names = items.map((item) => item.name);
  throw new Refusal(`there is no ${what} "${name}".${suggestion(name, names)}`);
}

function themesIn({ slots }: Environment) {
  return [PARCHMENT, ...slots.all.flatMap(({ themes }) => themes)];
}

function languagesIn({ packages, application }: Environment) {
  const offeredBy = (own: Package) => [...languagesOf(own), ...translationPathsIn(own.source).map(({ tag }) => tag)];
  const tags = new Set([
    SOURCE_TAG,
    ...packages.running.flatMap(({ own }) => offeredBy(own)),
    application.language.tag,
  ]);
  return [...tags].map((name) => ({ name, title: new Intl.DisplayNames(name, { type: "language" }).of(name) ?? name }));
}

/** Undefined goes back to the default. */
export function changeSetting(environment: Environment, name: string, value: SettingValue | undefined): void {
  const { preferences, runtimes } = environment;
  const setting = named(
    runtimes.flatMap(({ settings }) => settings),
    name,
    "setting",
  );
  if (value !== undefined) checkValue(setting, value);
  const before = valueOf(setting, preferences);
  preferences.set("settings", name, value);
  const now = valueOf(setting, preferences);
  if (now !== before)
    environment.announce({
      kind: "addon.setting_changed",
      record: { package: setting.package, id: setting.id, value: now },
    });
}

export const choiceFunctions = [
  defineFunction({
    ...withAppPermission,
    name: "app.display",
    effect: "reads",
    description: "How the interface is shown, and what else the player could choose. The lists fit a `select`.",
    example: `print(app.display().theme, #app.display().themes)`,
    parameters: {},
    returns: z.object({
      theme: z.string(),
      scale: interfaceScale,
      language: z.string(),
      runs_hidden: z
        .boolean()
        .describe("Whether the world goes on while its tab is hidden. It saves then in any case."),
      themes: options,
      languages: options,
    }),
    run({ environment }) {
      const option = ({ name, title }: { name: string; title: string }) => ({ value: name, text: title });
      return {
        ...environment.preferences.display,
        theme: environment.theme.name,
        themes: themesIn(environment).map(({ name, title }) =>
          option({ name, title: environment.application.language.retell(title) }),
        ),
        languages: languagesIn(environment).map(option),
      };
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.set_display",
    effect: "commands",
    description:
      "Changes whichever are given, and remembers them. A change of language reloads every package, and changes the words of the open world.",
    example: `app.set_display({ scale = 1.25 })`,
    parameters: {
      changes: z
        .strictObject({ theme: z.string(), scale: interfaceScale, language: z.string(), runs_hidden: z.boolean() })
        .partial(),
    },
    run(runtime, { changes }) {
      const { environment } = runtime;
      if (changes.theme !== undefined) named(themesIn(environment), changes.theme, "theme");
      if (changes.language !== undefined) named(languagesIn(environment), changes.language, "language");
      const { language } = environment.preferences.display;
      environment.preferences.setDisplay(changes);
      const declined = changes.theme === PARCHMENT.name && defaultAmong(themesIn(environment));
      if (declined) environment.preferences.declineTheme(declined.name);
      if ((changes.language ?? language) !== language)
        request(runtime, undefined, () => environment.packages.reloadAll());
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.reset_windows",
    effect: "commands",
    description: "Forgets where each window was left, and how large.",
    example: `app.reset_windows()`,
    parameters: {},
    run: ({ environment }) => environment.preferences.forgetWindows(),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.settings",
    effect: "reads",
    description: "The settings of every running package, in load order.",
    example: `for _, setting in ipairs(app.settings()) do\n  print(setting.title, setting.value)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        name: z.string().describe("`<package id>/<id>`."),
        package: z.string(),
        package_name: z.string(),
        id: z.string(),
        ...settingFields,
        options: settingOptions.optional(),
        value: settingValue,
      }),
    ),
    run: ({ environment: { runtimes, preferences, application } }) =>
      runtimes.flatMap(({ settings, own }) =>
        settings.map((setting) => ({
          ...setting,
          package_name: packageName(application.language, own),
          value: valueOf(setting, preferences),
        })),
      ),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.set_setting",
    effect: "commands",
    description: "Changes a setting, and remembers it. With no `value`, it goes back to its default.",
    example: `addon.setting({ id = "loud", title = "Loud", type = "boolean", default = false })\napp.set_setting({ name = addon.id .. "/loud", value = true })`,
    parameters: { change: z.strictObject({ name: z.string(), value: settingValue.optional() }) },
    run: ({ environment }, { change }) => changeSetting(environment, change.name, change.value),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.bind",
    effect: "commands",
    description:
      "Gives an action other keys, and remembers them. With no `keys`, it has its own again. Tab is kept for moving between controls.",
    example: `app.bind({ action = input.actions()[1].name, keys = { "alt+k" } })`,
    parameters: {
      binding: z.strictObject({ action: z.string(), keys: z.array(z.string()).max(MOST_KEYS).optional() }),
    },
    run({ environment }, { binding }) {
      const { name } = named(
        environment.slots.all.flatMap(({ actions }) => actions),
        binding.action,
        "action",
      );
      const keys = binding.keys && [...new Set(binding.keys.map(normaliseKeys))];
      if (keys?.some((each) => each === "tab" || each === "shift+tab"))
        throw new Refusal("Tab moves between controls. Choose another key.");
      environment.preferences.set("keys", name, keys);
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.next_key",
    effect: "commands",
    description: "Gives the next key that the player presses to a function, in place of any action.",
    example: `local cancel = app.next_key(function(keys) print(keys) end)\ncancel()`,
    parameters: { callback: luaCallback("fun(keys: string)") },
    returns: canceller,
    run(runtime, { callback }) {
      const { keyboard } = runtime.environment;
      const capture = (keys: string) => void callback.handle(keys);
      keyboard.capture = capture;
      return cancellerOf(runtime, () => {
        if (keyboard.capture === capture) keyboard.capture = undefined;
      });
    },
  }),
];
