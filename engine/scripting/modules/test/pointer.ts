// steading.test: the pointer and the focus, on widgets.
import { z } from "zod";
import { define, point, type TestFunction } from "./definition.ts";

const text = z.string().describe("The widget's `label` or words, or those of something inside it.");
const START = `test.start({ scenario = "hamlet", seed = 1, towns = 0 })`;
const MAP = `${START}\ntest.press("m")`;

function showing(widgets: string): string {
  return `ui.contribute({ slot = "screen", id = "sample", view = function()\n  return ${widgets}\nend })`;
}

export const POINTER_FUNCTIONS: readonly TestFunction[] = [
  define(
    "click_at",
    "Clicks a point of a canvas or a map.",
    `${MAP}\ntest.click_at("The known country", { x = 20, y = 20 })`,
    { text, at: point.unwrap().describe("In pixels from its top left corner.") },
    ({ driver }, given) => driver.pointer.clickAt(given.text, given.at),
  ),
  define(
    "hover",
    "Moves the pointer onto a widget that has `on_hover`, and off any other. With no text, it leaves them all.",
    `${showing('ui.text({ text = "Well", on_hover = print })')}\ntest.hover("Well")`,
    { text: text.optional(), at: point },
    ({ driver }, given) => driver.pointer.hover(given.text, given.at),
  ),
  define(
    "wheel",
    "Turns the wheel over a widget that has `on_wheel`, or a map that has `on_move`. A notch down is 1.",
    `${MAP}\ntest.wheel("The known country", -2)`,
    { text, steps: z.number().min(-1000).max(1000), at: point },
    ({ driver }, given) => driver.pointer.wheel(given.text, given.steps, given.at),
  ),
  define(
    "drag",
    "Drags a widget onto another that accepts it, or drags across a canvas or a map by so many pixels.",
    `${MAP}\ntest.drag("The known country", { x = 100, y = 0 })`,
    {
      text,
      to: z.union([z.string(), z.strictObject({ x: z.number(), y: z.number() })]),
      options: z
        .strictObject({
          is_after: z.boolean().optional().describe("Drops it on the target's later half."),
          from: point,
        })
        .prefault({}),
    },
    ({ driver: { pointer } }, { text, to, options }) =>
      typeof to === "string" ? pointer.dragOnto(text, to, options.is_after) : pointer.dragBy(text, to, options.from),
  ),
  define(
    "focus",
    "Gives a widget the keyboard, as Tab would. With no text, none has it. `ui.focused` tells which has.",
    `${START}\ntest.focus("Pause")\nassert(ui.focused().label == "Pause")`,
    { text: text.optional() },
    ({ driver }, given) => driver.pointer.focus(given.text),
  ),
  define(
    "raise",
    "Clicks a window's title bar, which brings it to the front. So does any other click in it.",
    `${MAP}\ntest.press("j")\ntest.raise("World map")`,
    { title: z.string() },
    ({ driver }, { title }) => driver.pointer.raise(title),
  ),
];
