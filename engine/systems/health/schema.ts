// Content about the parts of a body, the wounds that they take and the marks that those leave.
import { z } from "zod";
import { contentId, fraction, icon, named } from "../../catalog/fields.ts";
import { appearance, wording } from "../../catalog/presentation.ts";
import { BODY_FORMS, MARK_LOOKS } from "../../kernel/content/life-schema.ts";

export const HARM_SOURCES = ["accident", "beast", "blow", "fire", "frost"] as const;
export type HarmSource = (typeof HARM_SOURCES)[number];

export const IMPAIRED_FIGURES = ["walk_pace", "work_pace", "aim", "nerve", "accident_chance"] as const;
export type ImpairedFigure = (typeof IMPAIRED_FIGURES)[number];

const figures = z.partialRecord(z.enum(IMPAIRED_FIGURES), z.number().min(0.1).max(10)).default({});
const forms = z.array(z.enum(BODY_FORMS)).min(1);

export const bodyPart = z
  .strictObject({
    ...named,
    form: z.enum(BODY_FORMS).describe("What sort of part it is. Wounds name these."),
    side: appearance(z.enum(["left", "right"])).optional(),
    weight: z.number().positive().max(1000).describe("How often it is the part that is hurt, against the others."),
    figures: figures.describe("Factors while it has a fresh wound of severity 1. They ease as that heals."),
  })
  .describe("A part of the body that can be wounded.");

export const woundKind = z
  .strictObject({
    ...named,
    icon,
    from: z.array(z.enum(HARM_SOURCES)).min(1).describe("What can deal it. A `blow` is another person's."),
    forms: forms.describe("The parts that can take it."),
    from_harm: fraction.default(0).describe("The least share of full health that the hurt must have taken."),
    weight: z.number().positive().max(1000).default(1).describe("Against the other kinds that would fit."),
    severity: fraction.describe("How much of its part's `figures` it brings."),
    days: z
      .strictObject({ least: z.number().min(0.5).max(1000), most: z.number().min(0.5).max(1000) })
      .describe("Until it has healed, with no rest and no care."),
    festers: z
      .strictObject({ chance: fraction.describe("With no care."), into: contentId.describe("An ailment.") })
      .optional(),
    leaves: z
      .array(
        z.strictObject({
          mark: contentId,
          chance: fraction.describe("With no care, if it has not festered."),
          forms: forms.optional().describe("Only on these parts."),
        }),
      )
      .default([])
      .describe("Each is tried in turn when it has healed, until one is left."),
  })
  .describe("A kind of wound to one part of the body.");

export const mark = z
  .strictObject({
    ...named,
    icon,
    description: wording(z.string()),
    look: appearance(z.enum(MARK_LOOKS)).optional().describe("How it shows on the figure and the portrait."),
    takes_part: z
      .boolean()
      .default(false)
      .describe("The part is gone, and takes no more wounds. Nobody loses both of a pair."),
    figures: figures.describe("Factors, for life."),
  })
  .describe("What a wound leaves for life. It is told by the text `marked.<id>`, which may name the {part}.");
