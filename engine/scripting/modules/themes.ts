// steading.ui: reading the theme, and declaring another.
import { z } from "zod";
import { hexColor, matching } from "../../core/json-schema.ts";
import { Refusal } from "../../core/refusal.ts";
import { namesOf } from "../../interface/prop-types.ts";
import { BACKGROUNDS, COLORS, SPACING, TEXT_STYLES } from "../../interface/theme.ts";
import { localId } from "../calls/parameters.ts";
import { defineFunction } from "./definition.ts";

const translucent = matching(/^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$/, "a colour written as #rrggbb or #rrggbbaa");
const shades = z.strictObject({ light: hexColor, dark: hexColor });
const background = z.strictObject({
  fill: translucent,
  border: translucent,
  radius: z.int().min(0).max(12),
  shade: z.enum(["light", "dark"]).optional().describe("Which shade of each colour shows on it."),
  raised: z.boolean().optional(),
});

function laidOver<Table extends Record<string, object>>(base: Table, changes: Partial<Record<string, object>>): Table {
  const entries = Object.entries(changes).map(([name, change]): [string, object] => [
    name,
    { ...base[name], ...change },
  ]);
  return { ...base, ...Object.fromEntries(entries) };
}

export const themeFunctions = [
  defineFunction({
    name: "ui.theme",
    since: 1,
    effect: "reads",
    description: "The tokens of the theme that the player has chosen.",
    example: `return ui.column({ gap = ui.theme().spacing.loose, ui.text("One"), ui.text("Two") })`,
    parameters: {},
    returns: z.object({
      name: z.string(),
      title: z.string(),
      spacing: z.object({ tight: z.int(), normal: z.int(), loose: z.int(), section: z.int() }),
      colors: z.record(z.string(), shades).describe("Each as it is on a light and on a dark background."),
      backgrounds: z.record(z.string(), background),
      text_styles: z.record(z.string(), z.object({ font: z.string(), size: z.int(), weight: z.int() })),
    }),
    run: ({ environment }) => ({ ...environment.theme, spacing: SPACING, text_styles: TEXT_STYLES }),
  }),
  defineFunction({
    name: "ui.declare_theme",
    since: 1,
    effect: "acts",
    description:
      "Offers the player a theme, under the full name `<package id>/<id>`. Whatever it leaves out is as in Parchment. Set " +
      '`runs_in` to "both", so that it holds in the front end too.',
    example: `ui.declare_theme({ id = "mint", title = "Mint", backgrounds = { parchment = { fill = "#dcefe0" } } })`,
    parameters: {
      theme: z.strictObject({
        id: localId,
        title: z.string().max(200),
        is_default: z
          .boolean()
          .default(false)
          .describe("It shows at once for a player who has Parchment, until they choose that again."),
        colors: z
          .partialRecord(namesOf(COLORS, "Color"), shades.partial())
          .default({})
          .describe("By name: `light` and `dark`."),
        backgrounds: z
          .partialRecord(namesOf(BACKGROUNDS, "Background"), background.partial())
          .default({})
          .describe('By name: `fill`, `border`, `radius` (to 12), `shade` ("light" or "dark") and `raised`.'),
      }),
    },
    run(runtime, { theme: { id, title, is_default, colors, backgrounds } }) {
      const name = `${runtime.id}/${id}`;
      if (runtime.themes.some((theme) => theme.name === name)) throw new Refusal(`the id "${id}" is used twice.`);
      runtime.declare();
      runtime.themes.push({
        name,
        title,
        isDefault: is_default,
        colors: laidOver(COLORS, colors),
        backgrounds: laidOver(BACKGROUNDS, backgrounds),
      });
    },
  }),
];
