// The need behind a kind of action that serves none of the content's. It never presses, and no option names it.
import type { Need } from "../content/kinds.ts";
import { need } from "../content/people-schema.ts";

const everyBand = (value: string) => ({ nominal: value, elevated: value, urgent: value, critical: value });

export const UNFELT: Need = {
  ...need.parse({
    id: "unfelt",
    name: "Unfelt",
    icon: "clock",
    per_day: { awake: 0 },
    bands: { elevated: 1, urgent: 1, critical: 1 },
    words: everyBand("unfelt"),
    curve: [0, 0],
    authority: everyBand("whim"),
    variation: 0,
  }),
  index: 0,
};
