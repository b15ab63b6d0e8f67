// The kind of content that this system adds.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, fraction, minutes } from "../../catalog/fields.ts";
import type { Extended } from "../../core/extensions.ts";
import { AUTHORITIES } from "../../kernel/content/people-schema.ts";
import { poseName } from "../../kernel/content/terms.ts";
import { scriptSchemas } from "../stories/additions.ts";

export function activityKinds(extended: Extended) {
  const { conditions, effect } = scriptSchemas(extended);
  return {
    activities: z
      .strictObject({
        id: contentId,
        motive: contentId.describe("Its words, among the motives."),
        at: z
          .union([z.array(contentId).min(1), z.enum(["home", "here", "company"])])
          .describe(
            "Kinds of building, of which they go to the nearest. With `company` they join the nearest neighbour who is awake, who is then the second person.",
          ),
        when: conditions.optional().describe("It is asked at every decision, so it cannot have a `script`."),
        authority: z.enum(AUTHORITIES).default("want"),
        appeal: fraction.default(0.5).describe("It decides between options of one authority. A long walk lessens it."),
        serves: contentId
          .optional()
          .describe(
            "A need. Its pressure then sets the authority and scales the appeal, and nobody does this until they feel it.",
          ),
        minutes,
        pose: poseName.default("stand"),
        for_visitors: z.boolean().default(false).describe("Visitors do it too, and not only residents."),
        rests_hours: z
          .number()
          .min(0)
          .max(100_000)
          .default(0)
          .describe("How long before the same person does it again."),
        relieves: z.record(contentId, fraction).default({}).describe("What it takes off each need."),
        uses: z
          .record(contentId, z.int().min(1).max(100))
          .default({})
          .describe(
            "By good or group, what they fetch from the stores first and then use up. One load of each at most.",
          ),
        effects: z.array(effect).default([]).describe("For whoever has done it."),
      })
      .describe("Something that people can choose to do, which they weigh with everything else."),
  };
}

export type Activity = Definition<"activities">;
