// Fields that many kinds of content share.
import { z } from "zod";
import { ICON_NAMES } from "../core/icons.ts";
import { hexColor, matching } from "../core/json-schema.ts";
import { appearance, wording } from "./presentation.ts";

export const contentId = matching(
  /^[a-z][a-z0-9_.-]*$/,
  "lower-case letters, digits, dots, dashes and underscores, starting with a letter",
);

/** For what is also a placeholder, or a part of a longer name. */
export const plainId = matching(
  /^[a-z][a-z0-9_]*$/,
  "lower-case letters, digits and underscores, starting with a letter",
);

export const named = { id: contentId, name: wording(z.string().min(1)).describe("As players read it.") };
export const fraction = z.number().min(0).max(1);
/** The examples are for an editor to offer. */
export const icon = appearance(z.string().meta({ examples: ICON_NAMES }));
export const sprite = appearance(contentId).optional().describe("It is shown in place of the drawn art.");
export const color = appearance(hexColor);
export const hourOfDay = z.number().min(0).max(24);
export const minutes = z.number().min(1).max(1440);
export const count = z.int().min(1).max(100_000);

export const coins = z.int().min(0).max(10_000);
