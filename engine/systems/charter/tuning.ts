// The figures of this system that content can turn.
import { factor, howMany } from "../../catalog/tuning-units.ts";

export const TUNING = {
  charter: {
    most_signatories: howMany(24, "How many people sign a charter, and have a hope of their own.", { most: 100 }),
    fitting_hope: factor(6, "How much likelier a hope is for each of its traits or professions that someone has.", {
      least: 1,
    }),
  },
};
