// The figures of this system that content can turn.
import { inDays, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  endings: {
    well_from: share(
      0.85,
      "A settlement is in decline with less than this share of the most people that it has lately had.",
    ),
    lately_days: inDays(56, "How far back that looks."),
    well_from_peak: share(0.5, "The same, of the most that it has ever had."),
    warning_days: inDays(
      7,
      "The save that is kept from before a decline is at least this much older than its last good day.",
    ),
  },
};
