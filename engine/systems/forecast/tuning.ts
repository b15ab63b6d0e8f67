// The figures of this system that content can turn.
import { factor, inDays, inHours, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  forecast: {
    least_days: inDays(4, "The forecast looks at least this far ahead, however near spring is.", { most: 100 }),
    most_days: inDays(28, "It looks no further ahead than this.", { most: 400 }),
    gathering_hours: inHours(
      2.5,
      "The most that it expects each worker to spend at the sources of one thing in a day.",
      {
        most: 24,
      },
    ),
    regrowth_gathered: share(0.85, "How much of what grows wild it expects anyone to find in time."),
    stores_filled: share(0.9, "How full it expects people to keep their stores."),
    days_between_crops: inDays(1.5, "What it allows for reaping and sowing again.", { least: 0.1, isWhole: false }),
    warns_within_days: inDays(10, "The player is warned of what will run out this soon."),
    presses_within_days: inDays(3, "The warning is a pressing one when it will run out this soon."),
    heeded_within_days: inDays(14, "The settlement's own work and plans heed what will run out this soon.", {
      least: 0,
    }),
    heeded_in_plans: factor(1.3, "On the weight of the domains that guard against what will run out."),
  },
};
