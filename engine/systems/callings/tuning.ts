// The figures of this system that content can turn.
import { factor, howMany, inDays, inMinutes, level } from "../../catalog/tuning-units.ts";

export const TUNING = {
  callings: {
    aversions: howMany(2, "How many trades outside their own profession each person dislikes.", { least: 0, most: 20 }),
    likes_from: level(0.5, "A trade that a profession likes this much is part of it."),
    reconciled_at_skill: howMany(6, "Nobody minds a trade in which they have this much skill.", { most: 11 }),
    chafes_after_minutes: inMinutes(60, "How much work that they dislike, and were put to, makes a bad day."),
    chafes_for_days: inDays(2, "How long a bad day slows them."),
    grudging_pace: factor(0.85, "Their pace of work for that time.", { least: 0.05, most: 1 }),
  },
};
