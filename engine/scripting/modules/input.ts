// steading.input: actions on keys.
import { z } from "zod";
import { Refusal } from "../../core/refusal.ts";
import { normaliseKeys } from "../../interface/keys.ts";
import { defineFunction, localId, luaCallback } from "./definition.ts";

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
        on_press: luaCallback("fun(): boolean?"),
        on_release: luaCallback("fun()").optional().describe("Also when the window loses the keyboard."),
      }),
    },
    run(runtime, { action: { id, title, keys, on_press, on_release } }) {
      const name = `${runtime.id}/${id}`;
      if (runtime.actions.some((action) => action.name === name)) throw new Refusal(`the id "${id}" is used twice.`);
      runtime.actions.push({ name, title, keys: keys.map(normaliseKeys), onPress: on_press, onRelease: on_release });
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
      z.object({ name: z.string().describe("`<package id>/<id>`."), title: z.string(), keys: z.array(z.string()) }),
    ),
    run: ({ environment }) =>
      environment.slots.all.flatMap(({ actions }) => actions.map(({ name, title, keys }) => ({ name, title, keys }))),
  }),
];
