// The figures of this system that content can turn.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { factor, inDays, share, weight } from "../../catalog/tuning-units.ts";

export const TUNING = {
  targets: {
    resumes_below: share(0.9, "Work on a target that was met begins again when the stock falls below this much of it."),
    building_need: weight(0.9, "The need for a store or a workshop that a target lacks."),
    expands_after_days: inDays(2, "How long a target must go unmet before more fields or the like are wished for.", {
      least: 0,
    }),
    expands_below: share(0.75, "They are wished for only while the stock is below this much of the target."),
    expands_to: factor(2, "How many times the usual number of them may be built for a target."),
    stocked_to_order: z
      .array(contentId)
      .default(["shed"])
      .describe("Kinds of building for which nothing is gathered unless a target asks. (ids)"),
  },
};
