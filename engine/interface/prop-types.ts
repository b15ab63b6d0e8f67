// The values that many widgets' props share.
import { z } from "zod";
import { ICON_NAMES } from "../core/icons.ts";
import { hexColor } from "../core/json-schema.ts";
import { COLORS, TEXT_STYLES } from "./theme.ts";

export function namesOf<Table extends object>(table: Table, title: string) {
  type Name = keyof Table & string;
  return z.enum(Object.keys(table) as [Name, ...Name[]]).meta({ title });
}

export const pixels = z.number().min(0).max(16_384);
/** Any other name must be among the content's icons, which whoever takes it checks. */
export const iconName = z.union([z.enum(ICON_NAMES).meta({ title: "Icon" }), z.string()]);
export const textStyleName = namesOf(TEXT_STYLES, "TextStyle");
export const color = z.union([namesOf(COLORS, "Color"), hexColor]);
/** A number is shown as its digits, as Lua's own string functions would take it. */
export const words = z.union([z.string().max(100_000), z.number()]);
export const coordinate = z.number().min(-1_000_000).max(1_000_000);
