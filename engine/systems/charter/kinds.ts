// Content about a charter's stages and goals.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { coins, contentId, count, icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { figureFactors } from "../difficulty/kinds.ts";
import { lands } from "../works/kinds.ts";

const words = wording(z.string().min(1));
const ids = z.array(contentId).default([]);

export const SHARED_MEASURES = [
  "housed",
  "buildings",
  "works",
  "stock",
  "made",
  "animals",
  "events",
  "days_without",
  "skill",
] as const;
/** Of the founder whose hope it is. */
export const OWN_MEASURES = [
  "own_partner",
  "own_children",
  "own_grandchildren",
  "own_skill",
  "own_home",
  "own_age",
] as const;
export const MEASURES = [...SHARED_MEASURES, ...OWN_MEASURES] as const;

const goal = z
  .strictObject({
    ...named,
    icon,
    says: words.describe("What is asked. For a hope it follows 'hoped': to see a school built. It may use {amount}."),
    measure: z.enum(MEASURES).describe("What is counted. Those that begin with `own_` are only for hopes."),
    amount: count.default(1),
    buildings: ids.describe("For `buildings` and `own_home`: any of these kinds."),
    good: contentId.optional().describe("For `stock` and `made`: a good or a group."),
    events: z.array(z.string().min(1)).default([]).describe("For `events` and `days_without`: kinds of event."),
    stage: contentId
      .optional()
      .describe("A hope with none stays its founder's own, and is never written into the charter."),
    drawn: z.enum(["always", "land", "hope"]).describe("Into every charter, by the land, or as a founder's hope."),
    lands,
    traits: ids.describe("For a hope: who is likelier to have it."),
    professions: ids,
    ages: z
      .strictObject({ from: z.int().min(0).default(0), until: z.int().min(0).default(200) })
      .prefault({})
      .describe("For a hope: who can have it."),
  })
  .describe("Something to be reached. One that the land cannot give is never drawn.");

const stage = z
  .strictObject({
    ...named,
    description: words,
    land_goals: z
      .int()
      .min(0)
      .max(10)
      .default(1)
      .describe("How many are drawn by the land. Those that name its endowments come first."),
    hopes: z.int().min(0).max(10).default(1).describe("How many of the founders' hopes are written into it."),
    reward: z.strictObject({
      says: words,
      figures: figureFactors.default({}),
      goods: z.record(contentId, count).default({}).describe("Left on the green."),
      coins: coins.default(0),
      plots: z.int().min(0).max(20).default(0).describe("Room for more large works."),
    }),
  })
  .describe("A stage of the charter. They come in the order in which they are defined.");

export const KINDS = { charter_stages: stage, goals: goal };

export type CharterStage = Definition<"charter_stages">;
export type Goal = Definition<"goals">;
