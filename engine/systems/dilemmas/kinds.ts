// Content about when a choice arises by itself, and whom it is about.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId, count, fraction } from "../../catalog/fields.ts";
import type { ScriptSchemas } from "../stories/script-schema.ts";
import { bounds } from "../troubles/conditions.ts";

export const MOST_STRANGERS = 4;

const age = z.int().min(16).max(100);

const person = z
  .strictObject({
    age: bounds.describe("In years. A grown-up unless given."),
    mood: bounds.describe("From -1 to 1."),
    feels: z.record(contentId, fraction).describe("At least so much of each feeling."),
    single: z.boolean(),
    lodging: z.boolean().describe("Their household has no home of its own."),
    ailing: z.boolean(),
    orphan: z.boolean().describe("They have no living parent."),
    expecting: z.boolean(),
    has_children: z.boolean().describe("Children live in their household."),
  })
  .partial();

const village = z
  .strictObject({
    residents: bounds,
    food_days: bounds.describe("How long the stores would feed them."),
    unhoused: bounds.describe("How many have no bed of their own."),
  })
  .partial();

export const RELATIONS = ["foe", "rival", "partner", "sweetheart", "neighbour", "master", "householder"] as const;

const strangers = z.strictObject({
  count: z.int().min(1).max(MOST_STRANGERS).default(1),
  youngest: age.default(19),
  oldest: age.default(34),
  are_couple: z.boolean().default(false).describe("The first two could be one."),
  profession: contentId.optional().describe("Whichever is most wanted unless given."),
  traits: z.array(contentId).min(1).max(3).optional(),
  practised: z.record(contentId, count).default({}).describe("Minutes, by trade."),
  ailment: contentId.optional(),
});

export function kindsFor({ conditions, effect }: ScriptSchemas) {
  const dilemmas = z
    .strictObject({
      id: contentId,
      choice: contentId.optional().describe("What is asked. The choice with its own id unless given."),
      weight: z.number().min(0).max(1000).default(1).describe("Against the others that could arise."),
      is_pressing: z
        .boolean()
        .default(false)
        .describe("It comes as soon as it can, however many choices there have been."),
      rests_days: z.number().min(0).max(10_000).default(42).describe("It does not come again for so long."),
      village: village.default({}),
      first: person
        .default({})
        .describe("Whom it is about: a resident who is at home. With `strangers`, who meets them."),
      with: z
        .enum(RELATIONS)
        .optional()
        .describe(
          "It needs a second person. A `foe` is in a feud with the first, and a `rival` is resented. A `neighbour` is of another household, a `master` also of another profession, and a `householder` also has a home for fewer people.",
        ),
      strangers: strangers.optional().describe("They come as visitors, and are its second person and those after."),
      when: conditions.optional(),
      unless: conditions.optional(),
      onset: z.array(effect).default([]).describe("What has happened already, when it is asked."),
    })
    .describe("When a choice arises from the state of the player's village, unless its storyteller is calm.");
  return { dilemmas };
}

export type Dilemma = Definition<"dilemmas">;

export function choiceOf({ id, choice = id }: Dilemma): string {
  return choice;
}
