// Content about quests, and the things that are carried through them.
import { z } from "zod";
import { contentId, count, icon, named, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { anchor, type ScriptSchemas, who } from "./script-schema.ts";

const CASTINGS = ["town", "shortage", "surplus", "journey", "traveller", "feud", "heirloom", "memory"] as const;
export type Casting = (typeof CASTINGS)[number];

export function questKinds({ conditions, effect }: ScriptSchemas) {
  const effects = z.array(effect).default([]);
  const next = plainId.describe("A step.");

  const step = z.strictObject({
    id: plainId,
    says: wording(z.string().min(1)).describe("What has happened, for the journal and the chronicle."),
    goal: wording(z.string().min(1))
      .optional()
      .describe("What is to be done now, as a command. Give it unless the step `ends`."),
    effects: effects.describe("On coming to it."),
    talk: z
      .array(z.strictObject({ with: who, dialogue: contentId, unless: conditions.optional() }))
      .default([])
      .describe("Whom the journal leads to, and what is said to them. The journal drops one once its `unless` holds."),
    go: z.array(anchor).default([]).describe("Where the journal leads to. It may also name a person."),
    bring: z
      .strictObject({ ware: contentId.optional().describe("The quest's own {good} unless given."), amount: count })
      .optional()
      .describe(
        "Whoever is sent to talk first fetches this from the stores. It is one load at most, so of a heavy {good} fewer are asked for.",
      ),
    ways: z
      .array(z.strictObject({ when: conditions.default({}), unless: conditions.optional(), effects, next }))
      .default([])
      .describe("The first that fits is taken."),
    deadline: z.strictObject({ hours: z.number().min(0.1).max(100_000), next }).optional(),
    if_gone: next
      .optional()
      .describe("Where it goes if a person or an item that it waits on is gone. It fails unless given."),
    ends: z.enum(["done", "failed"]).optional(),
  });

  const quest = z
    .strictObject({
      ...named,
      icon,
      kind: z.enum(["story", "errand", "personal"]),
      summary: wording(z.string().min(1)),
      giver: who.optional(),
      cast: z
        .strictObject({
          from: z.enum(CASTINGS),
          role: plainId
            .describe("Its holder in {town} is the {giver}, or in a villager's own story the {subject}.")
            .optional(),
          memories: z.array(contentId).default([]),
        })
        .optional()
        .describe("How its people and places are found in the living world. It does not begin if they cannot be."),
      begins: z
        .strictObject({
          when: conditions.default({}),
          unless: conditions.optional(),
          chance: z
            .number()
            .min(0)
            .max(24)
            .optional()
            .describe("How often in a day, while it could. At once unless given."),
          rests_days: count
            .optional()
            .describe("It may come again, so long after it has ended. Only once unless given."),
        })
        .optional()
        .describe("With none, only an effect starts it."),
      neglect_days: count.default(84).describe("After so long at one step, it is neglected."),
      if_neglected: next.optional().describe("Where it goes then, or when it is given up. It fails unless given."),
      steps: z.array(step).min(2).max(200).describe("It begins at the first. No way may lead back."),
    })
    .describe("A graph of steps. The first person is the villager who last did something toward it.");

  const item = z
    .strictObject({
      id: plainId,
      name: named.name,
      icon,
      description: wording(z.string()),
      use: z
        .strictObject({
          label: wording(z.string().min(1)).describe("As a command: Read it."),
          when: conditions.optional(),
          says: wording(z.string().min(1)),
          effects,
          is_spent: z.boolean().default(false),
        })
        .optional()
        .describe("Its effects happen only the first time. Whoever has it is the first person."),
    })
    .describe("A thing of which there is one, and which some villager keeps.");

  return { items: item, quests: quest };
}
