// steading.input: actions on keys.
import { z } from "zod";
import { capitalised } from "../../api/phrases.ts";
import { isEngineKey } from "../../core/engine-words.ts";
import { Refusal } from "../../core/refusal.ts";
import { normaliseKeys } from "../../interface/keys.ts";
import { localId } from "../calls/parameters.ts";
import { packageName } from "../shelf/translator.ts";
import { defineFunction, luaCallback } from "./definition.ts";

export const inputFunctions = [
  defineFunction({
    name: "input.action",
    since: 1,
    effect: "acts",
    description:
      "Runs a function when a key is pressed, unless the player is typing. If several actions share a key, the one " +
      "loaded last goes first, and passes the key on by returning false. The standard packages leave `alt+` keys free.",
    example: `input.action({ id = "pause", title = "Pause", keys = { "alt+p" }, on_press = function() time.set_speed(0) end })`,
    parameters: {
      action: z.strictObject({
        id: localId,
        title: z.string(),
        keys: z.array(z.string()).default([]).describe('Each a key, led by any of "ctrl+", "alt+" and "shift+".'),
        by_position: z
          .boolean()
          .default(false)
          .describe(
            "Its letters name places on a US keyboard, as for WASD: on a French one, `w` becomes `z`, and an action on `z` moves to `w`.",
          ),
        on_press: luaCallback("fun(): boolean?"),
        passes_on: z
          .boolean()
          .default(false)
          .describe("It returns false when it has nothing to do, so it can share a key with others that do."),
        on_release: luaCallback("fun()").optional().describe("Also when the window loses the keyboard."),
      }),
    },
    run(runtime, { action: { id, title, keys, by_position, on_press, on_release, passes_on } }) {
      const name = `${runtime.id}/${id}`;
      if (runtime.actions.some((action) => action.name === name)) throw new Refusal(`the id "${id}" is used twice.`);
      runtime.declare(on_press, on_release);
      runtime.actions.push({
        name,
        title,
        keys: keys.map(normaliseKeys),
        isByPosition: by_position,
        passesOn: passes_on,
        onPress: on_press,
        onRelease: on_release,
      });
    },
  }),
  defineFunction({
    name: "input.actions",
    since: 1,
    effect: "reads",
    description: "Every action of every running package, in load order.",
    example: `for _, action in ipairs(input.actions()) do\n  print(action.title, table.concat(action.keys, ", "))\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        name: z.string().describe("`<package id>/<id>`."),
        package_name: z.string(),
        title: z.string(),
        keys: z.array(z.string()).describe("As the player has bound them."),
        default_keys: z.array(z.string()),
        conflicts: z.array(z.string()).describe("The titles of the other actions that have one of its keys."),
      }),
    ),
    run({ environment: { application, runtimes, keyboard } }) {
      const bindings = keyboard.bindingsOf(runtimes);
      return runtimes.flatMap(({ actions, own }) =>
        actions.map((action) => ({
          name: action.name,
          package_name: packageName(application.language, own),
          title: action.title,
          keys: bindings.keysOf(action),
          default_keys: bindings.defaultKeysOf(action),
          conflicts: bindings.conflictsOf(action).map(({ title }) => title),
        })),
      );
    },
  }),
  defineFunction({
    name: "input.key_name",
    since: 1,
    effect: "builds",
    description: 'Keys as a player reads them, in their language: "ctrl+pageup" becomes "Ctrl+Page Up".',
    example: `print(input.key_name("ctrl+l"))`,
    parameters: { keys: z.string() },
    returns: z.string(),
    run: ({ environment: { application } }, { keys }) =>
      keys.replace(/[^+]+/g, (key) => {
        const name = `key.${key}`;
        return isEngineKey(name) ? application.says(name) : capitalised(key);
      }),
  }),
  defineFunction({
    name: "input.keys",
    since: 1,
    effect: "reads",
    description:
      "The keys of an action as the player has bound them and their keyboard names them, for a tooltip. It takes one of the package's own ids, or a full name.",
    example: `input.action({ id = "wave", title = "Wave", keys = { "alt+w" }, on_press = print })\nprint(input.keys("wave")[1])`,
    parameters: { action: z.string() },
    returns: z.array(z.string()),
    run({ id, environment: { runtimes, keyboard } }, { action }) {
      const name = action.includes("/") ? action : `${id}/${action}`;
      for (const { actions } of runtimes) {
        const found = actions.find((each) => each.name === name);
        if (found) return keyboard.bindingsOf(runtimes).keysOf(found);
      }
      return [];
    },
  }),
];
