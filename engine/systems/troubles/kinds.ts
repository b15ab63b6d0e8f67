// Content about troubles: what makes each likely, and what it does in each phase.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, icon, named, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { figureFactors } from "../difficulty/kinds.ts";
import type { ScriptSchemas } from "../stories/script-schema.ts";

export const PHASES = ["omen", "rise", "worst", "aftermath"] as const;
export type PhaseId = (typeof PHASES)[number];

export const TARGETS = ["elder", "anyone", "grown", "outdoors", "outlying", "frailest", "stranger"] as const;

const words = wording(z.string().min(1));
const says = wording(z.array(z.string().min(1)).min(1));
const inDays = z.number().min(0).max(100);
const inHours = z.int().min(0).max(2400);
const howOften = z.number().min(0).max(100);

export function kindsFor({ conditions, effect }: ScriptSchemas) {
  const guarded = { when: conditions.optional(), unless: conditions.optional() };

  const cause = z
    .strictObject({
      id: plainId,
      says: words.describe("A sentence: The autumn has been colder than most."),
      ...guarded,
      weight: z.number().min(0.01).max(100).default(1),
    })
    .describe("Something in the world that makes it likely.");

  const modifier = z
    .strictObject({ id: plainId, figures: figureFactors, ...guarded })
    .describe(
      "Factors on the settlement's figures, as they are at severity 1. Its conditions are asked every hour, and after each answer.",
    );

  const happening = z
    .strictObject({
      id: plainId,
      after_hours: inHours.default(0).describe("From the start of the phase."),
      every_hours: inHours.min(1).optional().describe("It comes again so often, until the phase ends."),
      at_hour: z.int().min(0).max(23).optional().describe("It comes each day at this hour, in place of `every_hours`."),
      times: howOften
        .optional()
        .describe(
          "How many times it happens when it comes, which severity multiplies. A fraction is a chance. With neither this nor `per_head`, it is once.",
        ),
      per_head: howOften.optional().describe("So many times more for each resident."),
      whom: z
        .enum(TARGETS)
        .default("elder")
        .describe(
          "Its first person, from the residents who are at home and fit its conditions, and another each time. " +
            "`outlying` is whoever is outdoors and farthest from the green. A `stranger` is one of its guests. With nobody it does not happen.",
        ),
      at: z
        .array(contentId)
        .min(1)
        .optional()
        .describe("Kinds of building. Its place is one of them, and it needs one."),
      ...guarded,
      says: says.optional().describe("With none, the chronicle does not tell it, and its effects come of the phase."),
      effects: z.array(effect).default([]),
      choice: contentId.optional().describe("It is put to the player, about that person unless they are `elder`."),
    })
    .describe("Something that happens during a phase.");

  const phase = z.strictObject({
    days: inDays.describe("How long it lasts, unless `until` ends it sooner. At least an hour."),
    days_per_severity: inDays.default(0).describe("So many more for each point of severity."),
    until: conditions.optional().describe("Asked every hour."),
    says: says.describe("Tells that it has begun. All the words of a trouble may use {a}, {place} and {settlement}."),
    advice: words.describe("What to expect and what can be done, which shows while it lasts."),
    season: contentId.optional().describe("The whole world has this season's air, growth and want, whatever the date."),
    weather: z
      .record(contentId, z.number().positive())
      .optional()
      .describe("How often each kind comes while it lasts, in place of the season's."),
    keeps_beasts: z
      .array(contentId)
      .default([])
      .describe("Kinds that neither leave nor breed in the region of the settlement's green."),
    choice: contentId.optional().describe("It is put to the player as the phase begins, and is due within it."),
    modifiers: z.array(modifier).default([]),
    happenings: z.array(happening).default([]),
  });

  const troubles = z
    .strictObject({
      ...named,
      icon: icon.default("alert"),
      because: words.describe("The reason that its modifiers give: the long winter."),
      ...guarded,
      causes: z
        .array(cause)
        .min(1)
        .describe(
          "Its weight is the sum of those that hold. With none, or if `when` does not hold, no storyteller begins it.",
        ),
      rests_days: z.number().min(0).max(10_000).default(28).describe("After it ends, before it is likely again."),
      never_with: z.array(contentId).default([]).describe("Troubles that it is not likely beside, nor they beside it."),
      omen: phase,
      rise: phase,
      worst: phase,
      aftermath: phase,
    })
    .describe("Something that grows over days, from an omen to an aftermath. A storyteller chooses when.");

  return { troubles };
}

export type TroubleKind = Definition<"troubles">;
export type PhaseKind = TroubleKind[PhaseId];
export type HappeningKind = PhaseKind["happenings"][number];
export type Cause = TroubleKind["causes"][number];
