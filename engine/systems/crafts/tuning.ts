// The figures of this system that content can turn.
import { chance, factor, howMany, inDays, inPoints } from "../../catalog/tuning-units.ts";

export const TUNING = {
  masterworks: {
    from_rank: howMany(3, "The least skill with which a masterwork can be made.", { most: 10 }),
    from_quality: inPoints(64, "The least quality of a batch of which one piece may be a masterwork.", { least: 0 }),
    chance_per_rank: chance(0.04, "That such a batch has one, for each rank of its maker's from the least up."),
    rest_days: inDays(42, "How long after one masterwork its maker can make another."),
    worth: factor(5, "What one is worth, beside the finest ordinary piece of its sort."),
  },
};
