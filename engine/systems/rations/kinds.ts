// The kind of content that this system adds.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, fraction, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

const factor = z.number().min(0.1).max(4).default(1);

export const KINDS = {
  rations: z
    .strictObject({
      ...named,
      description: wording(z.string()),
      eaten: factor.describe("A factor on how much is eaten, through how fast hunger rises."),
      pace: factor.describe("A factor on the pace of work."),
      births: z.number().min(0).max(4).default(1).describe("A factor on the chance of conceiving."),
      mends_per_day: fraction.default(0).describe("The health that it gives in a day, beyond the usual."),
      wastes: z
        .strictObject({ per_day: fraction, down_to: z.number().min(0.1).max(1) })
        .optional()
        .describe("It lowers the most health that anyone can have, by so much a day, as far as `down_to`."),
      memory: contentId.optional().describe("Everyone remembers this each day, which stirs feelings and sways repute."),
    })
    .describe("How much the player can order that people are given to eat."),
};

export type RationLevel = Definition<"rations">;
