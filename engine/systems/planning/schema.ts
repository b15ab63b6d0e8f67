// Content about what a settlement wants, and what it is called for having it.
import { z } from "zod";
import { contentId, fraction, icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

export const domain = z
  .strictObject({
    ...named,
    icon,
    weight: z.number().min(0).max(10).describe("How much a lack of it presses, beside the others."),
    lack: wording(z.string()).describe(
      "The lack, as the reason for a building: there is nowhere to keep a winter's food.",
    ),
    presses_with: z.enum(["hunger", "cold", "fire"]).optional().describe("The trouble that makes it press harder."),
    ware: contentId
      .optional()
      .describe("An essential group. While it is short, whatever grows it from nothing is wanted."),
    character: wording(z.string()).optional().describe("What a settlement that abounds in it is called: farming."),
  })
  .describe("Something that a settlement wants enough of for all its people.");

export const niche = z
  .strictObject({ id: contentId, buildings: z.array(contentId) })
  .describe("Kinds of building that do one job. Left to itself, a settlement keeps to one of them.");

export const rank = z
  .strictObject({
    ...named,
    residents: z.int().min(0),
    housed: fraction.describe("The share of them who have a bed."),
    domains: z.int().min(0).describe("How many domains serve at least half of them."),
  })
  .describe("What a settlement is called: the last of these that it lives up to.");
