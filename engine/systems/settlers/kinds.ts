// The kind of content that this system adds.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { coins, contentId, count, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

export const KINDS = {
  recruitings: z
    .strictObject({
      ...named,
      description: wording(z.string()),
      coins: coins.default(0).describe("From the treasury, for each grown-up who is asked for."),
      goods: z.record(contentId, count).default({}).describe("From the stores, for each, by good or group."),
      days: z.int().min(1).max(1000).describe("Until those who will come arrive."),
      pull: z.number().min(0.01).max(10).default(1).describe("A factor on the settlement's draw."),
      needs_envoy: z.boolean().default(false).describe("A resident spends their working hours at the road for it."),
    })
    .describe("A way to look for settlers."),
};

export type Recruiting = Definition<"recruitings">;
