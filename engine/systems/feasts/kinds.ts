// The kind of content that this system adds.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, fraction, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

const perGuest = z.record(contentId, z.number().min(0.1).max(100));
const days = z.number().min(0).max(1000);

export const KINDS = {
  feasts: z
    .strictObject({
      ...named,
      description: wording(z.string()),
      serves: perGuest.describe("For each guest, by good or group. It cannot be called unless the stores hold this."),
      pours: perGuest.default({}).describe("For each grown guest, if the stores have it."),
      when_dry: fraction.default(0.7).describe("The share of its good that it does with nothing to pour."),
      soothes: fraction.describe("What it takes off each bad feeling."),
      bonds: fraction.describe("How far it brings neighbours at table toward the warmest bond."),
      forgives: fraction.describe("The share of their resentment that guests let go of, toward each other."),
      memory: contentId.optional().describe("Guests remember this, unless under half of the food could be served."),
      renown: z
        .strictObject({ factor: z.number().min(1).max(10), days })
        .optional()
        .describe("A factor on the chance that strangers come, and how long it lasts."),
      morning_after: z
        .strictObject({ pace: z.number().min(0.1).max(1), hours: z.number().min(0).max(240) })
        .optional()
        .describe("A factor on the pace of work, and how long it lasts."),
      rests_days: days.describe("How long after it no feast can be called."),
    })
    .describe("An evening at table that the player can call."),
};

export type FeastKind = Definition<"feasts">;
