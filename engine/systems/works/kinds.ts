// Content about large and great works.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, count, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { figureFactors } from "../difficulty/kinds.ts";

const words = wording(z.string().min(1));
const ids = z.array(contentId).default([]);

const reason = z.strictObject({
  id: plainId,
  traits: ids,
  professions: ids,
  memories: ids.describe("Kinds of memory."),
  after: ids.describe("Kinds of event, or troubles, that have lately happened. It is then anyone's reason."),
  says: words.describe("In the proposer's own voice."),
});

export const lands = z
  .strictObject({ rich: ids, lacking: ids })
  .prefault({})
  .describe(
    "Endowments. The land must be rich in one of the first, or lack one of the second. With none, any will do.",
  );
export type Lands = z.output<typeof lands>;

export const KINDS = {
  works: z
    .strictObject({
      id: contentId,
      building: contentId,
      is_great: z
        .boolean()
        .default(false)
        .describe("It needs no plot, is spared the `cost` in the tuning, and only one rises at a time."),
      cost: z.number().min(0.1).max(10).default(1).describe("Multiplies the materials and the labour of its building."),
      benefit: words.describe("What it does for the settlement, in a sentence."),
      from_residents: z
        .int()
        .min(0)
        .default(0)
        .describe("Nobody proposes it with fewer. A great work cannot be begun."),
      lands,
      figures: figureFactors.default({}),
      upkeep: z.record(contentId, count).default({}).describe("By good or group, for each season."),
      uncovers: z
        .record(contentId, z.int().min(1).max(20))
        .default({})
        .describe("Sources that are found when a great work is begun."),
      brings: z
        .record(contentId, z.int().min(1).max(20))
        .default({})
        .describe("Sources that appear when a great work is finished."),
      stages: z
        .array(
          z.strictObject({
            name: words,
            says: words.optional().describe("Tells that it is done, unless it is the last. It may use {place}."),
          }),
        )
        .max(10)
        .default([])
        .describe("Equal parts of its labour."),
      reasons: z
        .array(reason)
        .default([])
        .describe("Whoever has any of a reason's traits, professions or memories may give it."),
    })
    .describe("A building that is left to the player and to proposals, in a scenario that `has_large_works`."),
};

export type Work = Definition<"works">;
export type Reason = Work["reasons"][number];
