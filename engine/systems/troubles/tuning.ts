// The figures of this system that content can turn.
import { factor, inDays, inTiles, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  troubles: {
    least_severity: factor(0.1, "No answer eases a trouble below this severity.", { least: 0.01, most: 1 }),
    most_severity: factor(3, "No trouble is more severe than this.", { least: 1, most: 10 }),
    burns_readily_from: share(0.5, "The gauge `close_built` counts buildings of at least this flammability."),
    guarded_within: inTiles(10, "A raid on an animal becomes a fight if someone is up and about this near it."),
    losses_remembered_days: inDays(14, "How long a death, a leaving or a burnt building counts as a recent loss."),
    weather_remembered_days: inDays(2, "How far back the gauges of recent weather look.", { least: 1, most: 28 }),
  },
};
