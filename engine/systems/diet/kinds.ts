// Content about what people eat, and what comes of it.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, fraction, icon, named } from "../../catalog/fields.ts";

const factor = z.number().min(0.1).max(10).default(1);

const foodGroup = z
  .strictObject({
    ...named,
    icon,
    goods: z.array(contentId).describe("A good counts toward the first group that lists it, and otherwise not at all."),
  })
  .describe("Foods that are too much alike to make a change from each other.");

const diet = z
  .strictObject({
    ...named,
    variety: z
      .number()
      .min(0)
      .max(100)
      .describe("The least variety that it takes. Equal shares of three groups make 3."),
    illness: factor.describe("On the chance of falling ill."),
    healing: factor.describe("On how fast wounds heal."),
    pace: factor.describe("On the pace of work."),
    stirs: z.record(contentId, fraction).default({}).describe("Added to these feelings each day."),
  })
  .describe("How well someone eats. Theirs is the one that takes the most variety, of those that they reach.");

export const KINDS = { food_groups: foodGroup, diets: diet };

export type FoodGroup = Definition<"food_groups">;
export type Diet = Definition<"diets">;
