// The figures of this system that content can turn.
import { howMany, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  diet: {
    meals_remembered: howMany(16, "Each meal is one part in so many of a diet, and the older ones fade.", {
      most: 1000,
    }),
    judged_after_meals: howMany(12, "Someone's diet has no effect until they have eaten so many.", { most: 1000 }),
    tired_of_above: share(0.25, "People choose another food over one whose group is more than this of their diet."),
  },
};
