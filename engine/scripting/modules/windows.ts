// steading.ui: the windows that are open, the focus, and scrolling.
import { z } from "zod";
import { pixels } from "../../interface/prop-types.ts";
import { wordsOf } from "../../interface/screen.ts";
import type { OpenWindow } from "../../interface/windows.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { charge } from "../vm/interpreter/budget.ts";
import { defineFunction } from "./definition.ts";

/** Placing one copies all the places that the player has chosen. */
const STEPS = { toPlace: 4000, toFind: 300 };
const side = pixels.min(90);

const windowName = z
  .string()
  .max(500)
  .describe("As `ui.windows` gives it. For the calling package's own, the part after its id will do.");
const widgetName = z.string().max(2000).describe("The `key` or `label` of one of the calling package's widgets.");

function fullNameOf({ id, environment }: Runtime, name: string): string {
  const [owner] = name.split("/");
  return name.includes("/") && environment.runtimes.some((other) => other.id === owner) ? name : `${id}/${name}`;
}

function openWindow(runtime: Runtime, name: string): OpenWindow | undefined {
  const fullName = fullNameOf(runtime, name);
  charge(STEPS.toFind);
  return runtime.environment.composer.windows.frontToBack.find((window) => window.name === fullName);
}

export const windowFunctions = [
  defineFunction({
    name: "ui.windows",
    since: 1,
    effect: "reads",
    description:
      "Every package's open windows, from front to back, as of the last time that the views ran. Without a browser, a size " +
      "that a window does not give is a guess.",
    example: `for _, window in ipairs(ui.windows()) do\n  print(window.name, window.title, window.x, window.y)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        name: z.string().describe("The full name of its contribution, and then `/` and its `key` if it has one."),
        package: z.string(),
        title: z.string(),
        x: z.number(),
        y: z.number(),
        width: z.number(),
        height: z.number(),
        is_covered: z.boolean().describe("Whether another lies over any of it."),
        can_close: z.boolean().describe("Whether it has an `on_close`."),
      }),
    ),
    run: ({
      environment: {
        composer: { windows },
      },
    }) =>
      windows.frontToBack.map((window) => ({
        name: window.name,
        package: window.name.split("/")[0],
        title: window.props.title,
        ...windows.rectOf(window),
        is_covered: windows.isCovered(window),
        can_close: window.props.on_close === true,
      })),
  }),
  defineFunction({
    name: "ui.raise_window",
    since: 1,
    effect: "acts",
    description:
      "Brings a window to the front, and gives whether it is open. One that opens comes to the front by itself.",
    example: `ui.raise_window("standard.steward/work")`,
    parameters: { name: windowName },
    returns: z.boolean(),
    run(runtime, { name }) {
      const window = openWindow(runtime, name);
      if (window) runtime.environment.composer.windows.raise(window.id);
      return window !== undefined;
    },
  }),
  defineFunction({
    name: "ui.place_window",
    since: 1,
    effect: "acts",
    description:
      "Puts a window somewhere, as the player does by dragging it, whether or not it is open. With no place, it goes back to " +
      "wherever there is room.",
    example: `ui.place_window("standard.steward/work", { x = 20, y = 60 })`,
    parameters: {
      name: windowName,
      place: z
        .union([
          z.strictObject({ x: pixels, y: pixels }),
          z.strictObject({ x: pixels, y: pixels, width: side, height: side }),
        ])
        .optional()
        .describe("Its top left corner, and perhaps its size."),
    },
    run(runtime, { name, place }) {
      charge(STEPS.toPlace);
      runtime.environment.composer.windows.places.setPlace(fullNameOf(runtime, name), place);
    },
  }),
  defineFunction({
    name: "ui.close_window",
    since: 1,
    effect: "acts",
    description: "Calls a window's `on_close` once the running handler has returned, as its close button would.",
    example: `ui.close_window("standard.steward/work")`,
    parameters: { name: windowName },
    run(runtime, { name }) {
      const window = openWindow(runtime, name);
      if (window) runtime.environment.composer.attention.askToClose(window.id);
    },
  }),
  defineFunction({
    name: "ui.focus",
    since: 1,
    effect: "acts",
    description:
      "Gives a widget the keyboard, and scrolls to it. It is looked for once the views have run, so the same handler can open " +
      "its window. If there is none, the log says so.",
    example: `return ui.button({ text = "Find", on_click = function() ui.focus("search") end })`,
    parameters: { name: widgetName },
    run: ({ id, environment }, { name }) => environment.composer.attention.wish({ package: id, name }),
  }),
  defineFunction({
    name: "ui.focused",
    since: 1,
    effect: "reads",
    description: "The widget that has the keyboard, whichever package's it is, or nil if none has.",
    example: `local focused = ui.focused()\nprint(focused and focused.label or "Nothing")`,
    parameters: {},
    returns: z
      .object({
        package: z.string(),
        kind: z.string(),
        key: z.union([z.string(), z.number()]).optional(),
        label: z.string().describe("Its words, if it has no `label`."),
      })
      .optional(),
    run({ environment: { composer } }) {
      const placed = composer.placed.get(composer.attention.focused ?? 0);
      if (!placed) return undefined;
      const { look } = placed.widget;
      const label = look.props.label ?? (look.kind === "input" ? "" : wordsOf(look));
      return { package: placed.contribution.provider.id, kind: look.kind, key: look.props.key, label };
    },
  }),
  defineFunction({
    name: "ui.scroll_to",
    since: 1,
    effect: "acts",
    description:
      "Brings a row of a `list`, or a child of a `scroll`, into view. A row past the end means " +
      "the last. The widget is looked for as by `ui.focus`.",
    example: `return ui.button({ text = "To the end", on_click = function() ui.scroll_to("rows", math.maxinteger) end })`,
    parameters: { name: widgetName, row: z.int().min(1) },
    run: ({ id, environment }, { name, row }) => environment.composer.attention.wish({ package: id, name, row }),
  }),
];
