// Content about what may happen where people, places and times meet.
import { z } from "zod";
import { contentId, icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { check, type ScriptSchemas } from "./script-schema.ts";

export const INCIDENT_CATEGORIES = [
  "hostile",
  "social",
  "economic",
  "discovery",
  "environmental",
  "institutional",
] as const;

const LONGEST_CALL = 30;

const says = wording(z.array(z.string().min(1)).min(1)).describe(
  "ICU messages that say the same, with {a}, {b}, {place}, {settlement} and perhaps {caller}.",
);

export function incidentKinds({ conditions, effect }: ScriptSchemas) {
  const outcome = z.strictObject({ says, effects: z.array(effect).min(1) });

  const choice = z.strictObject({
    id: contentId,
    label: wording(z.string().min(1)).describe("As a command: Drive them off."),
    when: conditions.optional(),
    favoured_by: z
      .record(contentId, z.number().min(0).max(100))
      .default({})
      .describe("Factors by trait, on how likely people are to choose it by themselves."),
    check: check.optional(),
    success: outcome,
    failure: outcome.optional().describe("Give it with a check."),
  });

  const incident = z
    .strictObject({
      ...named,
      icon,
      category: z.enum(INCIDENT_CATEGORIES),
      where: z
        .enum(["village", "outskirts", "afield", "site", "follows"])
        .describe(
          "To someone in a settlement, at one of its sources, out in the wild, exploring a site, or only after another incident.",
        ),
      chance: z
        .number()
        .min(0)
        .max(100)
        .default(1)
        .describe(
          "How often, while it could: in a day for each settlement or each traveller, or for each visit to a site.",
        ),
      scales_with: z
        .enum(["danger", "opportunity"])
        .optional()
        .describe("The chance is multiplied by that field. An escort lessens the first."),
      with: z
        .enum(["companion", "neighbour"])
        .optional()
        .describe("It needs a second person: one at hand, or one of another household."),
      caller: z
        .strictObject({
          title: wording(z.string().min(1)).describe("What they are, as in their inspector: Pedlar."),
          is_woman: z.boolean().optional(),
          age: z.int().min(0).max(120).optional().describe("In years. They are a grown-up whatever is given."),
          days: z
            .int()
            .min(0)
            .max(LONGEST_CALL)
            .default(0)
            .describe("The nights that they stay. With none they go on when it has ended."),
          coins: z.int().min(0).max(10_000).optional().describe("What they bring for their own keep."),
          may_settle: z.boolean().default(false).describe("The player can ask them to stay for good."),
          returns: z
            .boolean()
            .default(false)
            .describe(
              "They are the caller of the incident that this follows. It never comes if that one has died or settled.",
            ),
        })
        .optional()
        .describe(
          "Someone from outside who comes with it, as a visitor. Its texts may use {caller}, and an effect's `who` may be `caller`.",
        ),
      is_personal: z
        .boolean()
        .default(false)
        .describe(
          "Only whoever it befell can answer it, as when they are the one who is stuck or is asked for by name.",
        ),
      when: conditions.default({}),
      unless: conditions.optional(),
      rests_days: z
        .number()
        .min(0)
        .max(10_000)
        .default(14)
        .describe("It does not come again to that settlement for so long, and is rarer for as long again."),
      weight: z
        .enum(["slight", "notable", "grave"])
        .default("notable")
        .describe("Whether it is logged, shown or interrupts. Under direct control it always interrupts."),
      says,
      onset: z.array(effect).default([]),
      waits_minutes: z
        .int()
        .min(1)
        .max(10_080)
        .default(180)
        .describe("Until those whom it befell decide for themselves."),
      choices: z.array(choice).min(1).max(6),
      ignored: outcome,
    })
    .describe("Something that happens, what can be done about it, and what comes of that.");

  return { incidents: incident };
}
