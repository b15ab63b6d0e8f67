// steading.ui: how much room words take.
import { z } from "zod";
import { breakLines, WIDEST_LINE, widthOfLine } from "../../interface/paragraph.ts";
import { pixels, textStyleName, words } from "../../interface/prop-types.ts";
import { lineHeightOf } from "../../interface/typeface.ts";
import { charge } from "../vm/interpreter/budget.ts";
import { defineFunction } from "./definition.ts";

const STEPS = { call: 300, letter: 40 };

export const measureFunction = defineFunction({
  name: "ui.measure",
  since: 1,
  effect: "builds",
  description:
    "The room that `ui.text` takes for some words, in pixels. In a browser it is exact. Under `steading screen` and in specs " +
    "it comes from a table of the fonts' letters, and may be a few percent out.",
  example: `local size = ui.measure("The well is dry.", { style = "heading" })\nreturn ui.panel({ width = size.width + 24, ui.text({ text = "The well is dry.", style = "heading" }) })`,
  parameters: {
    text: words,
    options: z
      .strictObject({
        style: textStyleName.default("body"),
        width: pixels.optional().describe("Wraps them to fit this."),
        lines: z.int().min(1).optional().describe("Cuts them short after this many."),
      })
      .prefault({}),
  },
  returns: z.object({ width: z.int().describe("Of the longest line."), height: z.int(), lines: z.int() }),
  run({ environment: { ruler } }, { text, options: { style, width = WIDEST_LINE, lines: mostLines } }) {
    charge(STEPS.call + String(text).length * STEPS.letter);
    // Which way the words run moves them, and changes no line's length.
    const setting = { widthOf: (word: string) => ruler(word, style), room: width, mostLines, isRightToLeft: false };
    const lines = breakLines([{ text: String(text) }], setting);
    return {
      width: Math.max(...lines.map(widthOfLine)),
      height: lines.length * lineHeightOf(style),
      lines: lines.length,
    };
  },
});
