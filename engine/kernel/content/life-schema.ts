// Content about the stages of life, and ailments.
import { z } from "zod";
import { contentId, fraction, icon, named } from "../../catalog/fields.ts";
import { appearance } from "../../catalog/presentation.ts";

export const BODY_FORMS = ["head", "eye", "body", "arm", "hand", "leg"] as const;
export const MARK_LOOKS = ["scar", "limp", "lost_eye", "lost_hand"] as const;

export const lifeStage = z
  .strictObject({
    ...named,
    from: z.int().min(0).describe("The age at which it begins, which is told by the text `grew.<id>`."),
    standing: z
      .enum(["infant", "child", "apprentice", "adult"])
      .describe(
        "An infant is kept at home and wants for nothing. A child does no work. An apprentice is given a teacher.",
      ),
    pace: z.number().min(0.1).max(2).default(1).describe("A factor on work."),
    appetite: z.number().min(0).max(2).default(1),
    frailty: z.number().min(0).max(10).default(1).describe("A factor on the harm of an ailment."),
    mortality: fraction.default(0).describe("The chance in a day of dying of old age."),
    height: appearance(z.number().min(0.3).max(1.5)).default(1).describe("How large they are drawn."),
  })
  .describe("A part of a life, by rising age.");

export const ailment = z
  .strictObject({
    ...named,
    icon,
    days: z.strictObject({ least: z.number().min(0.1).max(100), most: z.number().min(0.1).max(100) }),
    drain: fraction.describe("The health that it takes in a day, with no care."),
    needs_bed: z.boolean().default(true).describe("They keep to their bed, and someone gives up work to nurse them."),
    is_wound: z.boolean().default(false).describe("It is being laid up with a fresh wound, from whatever cause."),
    is_childbed: z
      .boolean()
      .default(false)
      .describe("A hard birth may leave the mother with it, and it is grave at once."),
    turns_grave: fraction.default(0).describe("The chance that a case turns grave, and so comes to a crisis."),
    fatality: fraction.default(0.6).describe("The chance of dying at the crisis, with no care."),
    immune_days: z
      .int()
      .min(0)
      .max(10_000)
      .optional()
      .describe("How long it cannot be caught again, if not as the tuning says."),
    leads_to: contentId.optional().describe("The ailment that it becomes, when it is the first stage of another."),
    caught_as: contentId.optional().describe("What others catch from it, if that is an earlier stage."),
    from_exposure: fraction.default(0).describe("The chance in a night in a cold house, or on being frozen through."),
    contagion: fraction.default(0).describe("The chance of catching it in a talk, a night or a stint of nursing."),
    from_water: fraction.default(0).describe("The chance for each person in a day, with no well and no latrine."),
    from_cold: fraction.default(0).describe("The chance for each person in a day of the lean season."),
  })
  .describe("An illness or an injury. It is told by the texts `ill.<id>` and `died.<id>`.");
