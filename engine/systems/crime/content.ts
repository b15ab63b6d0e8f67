// How this system's content is read and checked.
import type { ContentRules } from "../../catalog/content-schema.ts";

export const CONTENT: ContentRules = {
  optional: ["theft_stages"],
  scripts: { theft_stages: (stage, writer) => writer("theft_stage", ["a", "place"])("", stage.says, "says") },
  checks: [
    ({ tuning, theft_stages }, { refer }) => {
      if (theft_stages.count > 0) refer(tuning, ["region", "deeds", "robbery"], "deeds", tuning.region.deeds.robbery);
    },
  ],
};
