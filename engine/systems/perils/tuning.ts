// The figures of this system that content can turn.
import { chance, inDays } from "../../catalog/tuning-units.ts";

export const TUNING = {
  perils: {
    venture_warned_from: chance(0.01, "A party that sets out by itself is warned of from this chance of a death."),
    work_told_for_days: inDays(7, "The risk of work is told for so many days of it.", { most: 365 }),
  },
};
