// The people that a scenario or a player asks a world to begin with.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { properNoun } from "../../catalog/presentation.ts";
import { LAST_ID } from "../../core/ids.ts";
import { FEATURES, stat } from "./terms.ts";

export const MOST_FOUNDERS = 200;
export const OLDEST_FOUNDER = 90;
export const MOST_FOUNDER_TRAITS = 4;
/** In years, between a parent and their child. */
export const LEAST_GENERATION = 16;

const another = z.union([z.int(), z.string()]);

export const founder = z
  .strictObject({
    given: properNoun(z.string()).describe("Their own name."),
    family: properNoun(z.string()).describe("Their family name. Their household's unless given."),
    age: z.int().min(0).max(OLDEST_FOUNDER).describe("In years."),
    is_woman: z.boolean(),
    profession: contentId,
    traits: z.array(contentId).max(MOST_FOUNDER_TRAITS),
    stats: z.partialRecord(stat, z.int().min(1).max(10)),
    household: z
      .union([z.int(), z.string()])
      .describe(
        "Any label. Those with the same one live together. With none they live with a partner or a parent, or alone.",
      ),
    partner: another.describe(
      "Another founder's `given` name, or place in the list from 1. One of the two need say so.",
    ),
    parents: z.array(another).max(2).describe("Other founders, named as a partner is."),
    features: z.partialRecord(z.enum(FEATURES), z.int().min(0).max(255)).describe("Each number stands for one look."),
    seed: z
      .int()
      .min(0)
      .max(LAST_ID)
      .describe("It decides whatever is not given. Their place in the list unless given."),
  })
  .partial()
  .meta({ title: "Founder" });

export const founders = z.array(founder).max(MOST_FOUNDERS);

export type Founder = z.output<typeof founder>;
