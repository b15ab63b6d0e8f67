// steading.test: what a spec can do to a game and its interface.
import { z } from "zod";
import { settingValue } from "../../../api/settings.ts";
import { boxBetween } from "../../../core/geometry.ts";
import { Refusal } from "../../../core/refusal.ts";
import { hours } from "../../../core/time.ts";
import { decodeSave, encodeSave } from "../../../game/saves/save-file.ts";
import type { ScreenNode } from "../../../interface/screen.ts";
import { changeSetting } from "../app/choices.ts";
import { findOrRefuse } from "../app/packages.ts";
import { storytellingFields } from "../../../systems/difficulty/commands.ts";
import { chosenFounders, luaCallback, worldOptions } from "../definition.ts";
import { define, point, type TestFunction } from "./definition.ts";
import { POINTER_FUNCTIONS } from "./pointer.ts";

const contribution = z.string().optional().describe("The full name of a contribution. The whole screen unless given.");
const amount = z.number().min(0).default(0);
const target = z.object({ x: z.number(), y: z.number(), id: z.int().optional() });
const held = z
  .strictObject({ shift: z.boolean().optional(), ctrl: z.boolean().optional() })
  .prefault({})
  .describe("The keys that are down.");
const START = `test.start({ scenario = "hamlet", seed = 1, towns = 0 })`;

function treeOf({ kind, props, from, children }: ScreenNode): object {
  // Through JSON, which leaves out what only the page could use.
  return { kind, from, props: JSON.parse(JSON.stringify(props)) as object, children: children.map(treeOf) };
}

export const TEST_FUNCTIONS: readonly TestFunction[] = [
  define(
    "start",
    "Begins a new world, and may be repeated. It keeps the profile, and delivers no events.",
    START,
    {
      world: z
        .strictObject({
          scenario: z
            .string()
            .default("hamlet")
            .describe("In content that has no hamlet, that stands for its first scenario."),
          seed: z.int().default(1),
          population: z.int().optional(),
          founders: chosenFounders,
          towns: z.int().optional(),
          ...storytellingFields,
          options: worldOptions,
        })
        .prefault({}),
    },
    ({ client }, { world }) => client.application.startWorld(world),
  ),
  define(
    "advance",
    "Steps the world, and not the real clock. Events are delivered every game hour. After `time.hurry`, it ends early if that stops.",
    `${START}\ntest.advance({ hours = 3 })`,
    { time: z.strictObject({ days: amount, hours: amount, minutes: amount }) },
    (stage, { time }) => stage.inWorld().driver.advance(hours(time.days * 24 + time.hours + time.minutes / 60)),
  ),
  define(
    "wait",
    "Moves a pretend real clock, and not the world. It fires the timers that are due up to and at its end.",
    `time.after(2, function() print("Due") end)\ntest.wait(2)`,
    { seconds: z.number().min(0).max(100_000) },
    (stage, { seconds }) => stage.wait(Math.round(seconds * 1000)),
  ),
  define(
    "text",
    'The texts, titles, input values and tooltips of every shown instance of a contribution, one to a line, or "" if it does not ' +
      "show. Nested slots, anchors and scrolled content all count, and a `list` shows 50 rows.",
    `${START}\nassert(test.text("standard.hud/clock"):find("Spring", 1, true))`,
    { name: contribution },
    ({ driver }, { name }) => driver.text(name),
    z.string(),
  ),
  define(
    "tree",
    "The same widgets as `test.text` reads: a list of tables, each with `kind`, `props` and `children`.",
    `${START}\nassert(test.tree("standard.hud/frame")[1].kind == "column")`,
    { name: contribution },
    ({ driver }, { name }) => driver.tree(name).map(treeOf),
    z.array(
      z.object({
        kind: z.string(),
        from: z.string().optional(),
        props: z.record(z.string(), z.custom()),
        children: z.array(z.custom()),
      }),
    ),
  ),
  define(
    "click",
    "Clicks the one button, tab or checkbox whose `text` or `label` is `text`. None, several or a disabled one raises an error.",
    `${START}\ntest.click("Pause")`,
    { text: z.string(), name: contribution },
    ({ driver }, { text, name }) => driver.click(text, name),
  ),
  define(
    "type",
    "Replaces an input's value, picks a select's option by its text, or moves a slider to a number.",
    `test.click("New game")\ntest.type("Seed", "7")`,
    { label: z.string(), text: z.union([z.string(), z.number()]) },
    ({ driver }, { label, text }) => driver.type(label, String(text)),
  ),
  define(
    "submit",
    "Presses Enter in an input, having typed `text` there if it is given.",
    `test.click("New game")\ntest.submit("Seed", "7")`,
    { label: z.string(), text: z.string().optional() },
    ({ driver }, { label, text }) => driver.submit(label, text),
  ),
  define(
    "press",
    "Presses and lets go of a key, in the input with that `label` if one is given. Otherwise the widget with the focus has it first. Gives whether anything took it.",
    `${START}\nassert(test.press("space"))`,
    { keys: z.string(), label: z.string().optional() },
    ({ driver }, { keys, label }) => driver.press(keys, label),
    z.boolean(),
  ),
  define(
    "scroll",
    "Scrolls a list so that `row` is its first. A list goes by its `label`, its window's title or its contribution's name.",
    `ui.contribute({ slot = "screen", id = "rows", view = function()\n  return ui.list({ label = "Rows", count = 900, row = function(index) return ui.text(index) end })\nend })\ntest.scroll("Rows", 800)`,
    { label: z.string(), row: z.int().min(1) },
    ({ driver }, { label, row }) => driver.scroll(label, row),
  ),
  define(
    "pick",
    "Clicks the world, on a tile or a thing. That answers `view.pick`, where an area takes two corners, and otherwise selects.",
    `${START}\ntest.pick(query.people.list({}).items[1])`,
    { target, held },
    (stage, given) => void stage.inWorld().client.input.pickAt(given.target, given.target.id, given.held),
  ),
  define(
    "right_click",
    "Right-clicks the world, on a tile or a thing. Given words in place of those, it right-clicks the widget that has them or lies around them.",
    `${START}\ntest.right_click(query.sources.list({}).items[1], { shift = true })`,
    { target: z.union([target, z.string()]), held, at: point },
    (stage, given) => {
      if (typeof given.target === "string") return stage.driver.pointer.rightClick(given.target, given.at);
      const { client } = stage.inWorld();
      client.input.rightClickAt(given.target, given.target.id, given.held);
      client.attend();
    },
  ),
  define(
    "sweep",
    "Drags a box over the world, from one tile to another, which selects the people in it.",
    `${START}\ntest.sweep({ x = 0, y = 0 }, { x = 4000, y = 4000 })`,
    { from: target, to: target, held },
    (stage, { from, to, held }) => stage.inWorld().client.input.sweep(boxBetween(from, to), held),
  ),
  ...POINTER_FUNCTIONS,
  define(
    "setting",
    "Changes a setting of the package under test, or another's by its full name.",
    `addon.setting({ id = "keep", title = "Lines", type = "integer", default = 5 })\ntest.setting("keep", 3)`,
    { id: z.string(), value: settingValue.optional() },
    ({ client, subject }, { id, value }) => {
      const name = id.includes("/") ? id : `${subject}/${id}`;
      const owner = name.split("/")[0];
      const hasDeclared = client.application.game
        ? client.packages.find(owner)
        : client.runtimes.some(({ settings }) => settings.some((each) => each.name === name));
      // Until its package runs, nobody knows what a setting takes.
      if (hasDeclared) changeSetting(client, name, value);
      else client.preferences.set("settings", name, value);
    },
  ),
  ...[false, true].map((enabled) =>
    define(
      enabled ? "enable" : "disable",
      enabled
        ? "Switches a package on again."
        : "Switches a package off until the test ends. Those that require it pause.",
      `${START}\ntest.${enabled ? "enable" : "disable"}("standard.chronicle")`,
      { package: z.string() },
      ({ client: { packages } }, given) => {
        packages.shelf.setEnabled(findOrRefuse(packages.shelf, given.package), enabled);
        packages.reload();
      },
    ),
  ),
  define(
    "expect_error",
    "Runs a function in which a package must fail, and gives the message. Any other error of a package's fails the test.",
    `test.expect_error(addon.id, function()\n  time.after(1, function() error("Broken") end)\n  test.wait(1)\nend)`,
    { package: z.string(), body: luaCallback("fun()") },
    (stage, given) => stage.expectError(given.package),
    z.string(),
  ),
  define(
    "reload",
    "Reloads the package under test and its dependents.",
    `${START}\ntest.reload()`,
    {},
    ({ client, subject }) => client.packages.reload(subject),
  ),
  define(
    "save_and_load",
    "Saves the world to bytes, and opens those in its place.",
    `${START}\ntest.save_and_load()`,
    {},
    async (stage) => {
      const { application } = stage.inWorld().client;
      application.open(await decodeSave(await encodeSave(application.capture()), "The save"), "The save");
    },
  ),
  define(
    "hash",
    "The hash of the world's state.",
    `${START}\nlocal before = test.hash()\ntest.click("Pause")\nassert(test.hash() == before)`,
    {},
    ({ client }) => {
      if (!client.application.game) throw new Refusal("no world is open. Call test.start first.");
      return client.application.game.hash();
    },
    z.string(),
  ),
];
