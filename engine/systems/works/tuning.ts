// The figures of this system that content can turn.
import { contentId } from "../../catalog/fields.ts";
import { atOClock, factor, howMany, inDays, share, weight } from "../../catalog/tuning-units.ts";

export const TUNING = {
  works: {
    cost: {
      usual: factor(2.5, "Multiplies the materials and the labour of a large work.", { least: 0.1, most: 10 }),
      backed: factor(2, "The same, for a proposal that the player has backed.", { least: 0.1, most: 10 }),
    },
    plots: {
      at_first: howMany(2, "How many large works any settlement has room for.", { least: 0 }),
      residents_for_each: howMany(10, "It has room for one more for every so many residents."),
      crowding: share(0.5, "What each work beyond the plots adds to the upkeep of all."),
    },
    upkeep: {
      grace_days: inDays(2, "How long a work serves on while its upkeep is owed."),
    },
    proposals: {
      choice: contentId.default("proposals").describe("The choice in which they are put."),
      first_after_days: inDays(12, "Nobody proposes a work before this."),
      every_days: inDays(9, "The time from one round of proposals to the next."),
      at: atOClock(18, "When people come with them."),
      most: howMany(3, "How many compete in one round.", { most: 5 }),
      recent_days: inDays(20, "For how long an event is a reason for a work."),
      memory_weight: weight(3, "What a reason from someone's own past weighs, beside 1 for a trade."),
      event_weight: weight(4, "The same for something that has lately happened."),
      trait_weight: weight(1.5, "The same for a trait."),
      great_weight: weight(4, "Multiplies the weight of a reason for a great work."),
      leaning_when_stretched: share(
        0.15,
        "Multiplies the village's liking for a work while another is in hand, or no plot is free.",
      ),
    },
  },
};
