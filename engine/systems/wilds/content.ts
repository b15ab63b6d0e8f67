// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";
import { checkWilds } from "./content-checks.ts";

export const CONTENT: ContentRules = {
  optional: ["sites", "beasts"],
  standIns: { beasts: (name) => ({ counted: `{count} ${name}` }) },
  messages: ({ beasts }) => beasts.all.map((beast) => [beast, ["counted"], beast.counted]),
  checks: [checkWilds],
};
