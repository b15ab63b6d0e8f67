// Content about what is said between a villager and someone else.
import { z } from "zod";
import { contentId, fraction, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { check, type ScriptSchemas } from "./script-schema.ts";

export const MOST_OPTIONS = 6;

export function dialogueKinds({ conditions, effect }: ScriptSchemas) {
  const effects = z.array(effect).default([]);
  const next = plainId.describe("A node.");

  const option = z.strictObject({
    id: plainId,
    says: wording(z.string().min(1)),
    when: conditions.optional().describe("It is not shown unless these hold."),
    unless: conditions.optional(),
    once: z.boolean().default(false).describe("It is not shown again once it has been said."),
    check: check.optional().describe("It is rolled once. Asking again gives the same roll."),
    effects,
    next,
    failure: z.strictObject({ effects, next }).optional().describe("Give it with a check."),
    blunder: z
      .strictObject({
        traits: z.array(contentId).min(1),
        chance: fraction.default(1),
        says: wording(z.string().min(1)),
        effects,
        next,
      })
      .optional()
      .describe("What comes out instead, from a speaker with one of these traits. No check is then rolled."),
  });

  const node = z.strictObject({
    id: plainId,
    by: z.enum(["them", "speaker", "narrator"]).default("them"),
    says: wording(z.array(z.string().min(1)))
      .default([])
      .describe("ICU messages that say the same. With none, it only leads on."),
    effects,
    branches: z
      .array(z.strictObject({ when: conditions.default({}), unless: conditions.optional(), next }))
      .default([])
      .describe("The first that fits is taken at once."),
    options: z.array(option).max(MOST_OPTIONS).default([]),
    next: next.optional().describe("The node that follows at once, if it has no options."),
    ends: z.boolean().default(false),
    goes_on_as: contentId.optional().describe("With `ends`: another dialogue, which begins in place of the parting."),
  });

  const dialogue = z
    .strictObject({
      id: contentId,
      is_everyday: z.boolean().default(false).describe("Anyone with no dialogue of their own has the last such one."),
      rests_days: z
        .number()
        .positive()
        .optional()
        .describe("Each effect and each roll happens once with one person or in one quest, or again after so long."),
      nodes: z.array(node).min(1).max(500).describe("It begins at the first."),
    })
    .describe(
      "A conversation. The villager who speaks is the first person, and {a}. The other is the second, and {b}.",
    );

  return { dialogues: dialogue };
}
