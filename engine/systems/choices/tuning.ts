// The figures of this system that content can turn.
import { factor } from "../../catalog/tuning-units.ts";

export const TUNING = {
  choices: {
    whim: factor(1, "The most that whim adds to someone's liking for an option, as a share of it.", { most: 10 }),
    household_loyalty: factor(3, "Multiplies the liking for an option among the household of one who backs it.", {
      most: 100,
    }),
  },
};
