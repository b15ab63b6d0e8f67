// The figures of this system that content can turn.
import { factor, howMany, inDays } from "../../catalog/tuning-units.ts";

export const TUNING = {
  charter: {
    most_signatories: howMany(24, "How many people sign a charter, and have a hope of their own.", { most: 100 }),
    out_of_reach_days: inDays(7, "How long a goal must stay out of reach before it is replaced or struck out.", {
      least: 0,
    }),
    fitting_hope: factor(6, "How much likelier a hope is for each of its traits or professions that someone has.", {
      least: 1,
    }),
  },
};
