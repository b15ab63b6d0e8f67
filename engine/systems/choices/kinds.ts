// Content about what is put to a settlement, and what each answer costs and does.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { coins, contentId, count, fraction, icon, plainId } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { check, type ScriptSchemas } from "../stories/script-schema.ts";

const words = wording(z.string().min(1));
const says = wording(z.array(z.string().min(1)).min(1));
const part = z.enum(["first", "second"]);

const costs = z.strictObject({
  goods: z.record(contentId, count).default({}).describe("By good or group."),
  per_head: z
    .record(contentId, z.number().min(0.01).max(1000))
    .default({})
    .describe("More of them for each resident when it was asked, rounded up."),
  coins: coins.default(0),
});

export function kindsFor({ conditions, effect }: ScriptSchemas) {
  const effects = z.array(effect).default([]);

  const twist = z.strictObject({
    id: plainId,
    of: part.default("first").describe("Whom `when` takes for its first person."),
    when: conditions.optional(),
    chance: fraction.default(1),
    hint: words.describe("Shown with the option while `when` holds: {a} is proud, and may not forgive it."),
    says,
    effects,
  });

  const option = z.strictObject({
    id: plainId,
    label: words.describe("As a command: Open the stores."),
    stakes: words.describe("What is gained and what is given up, in a sentence or two."),
    risk: words.optional().describe("The danger to life. One that hurts, sickens or ambushes has a warning anyway."),
    when: conditions.optional(),
    unmet: words.optional().describe("Why it is refused while `when` does not hold."),
    costs: costs.prefault({}).describe("Taken from the stores and the treasury. It is refused if they lack them."),
    leaning: z.number().min(0).max(100).default(1).describe("How well anyone likes it. At 0 it is a last resort."),
    favoured_by: z.record(contentId, z.number().min(0).max(100)).default({}).describe("Factors on that, by trait."),
    backed_by: z.array(part).default([]).describe("They back it whatever their nature, and sway their households."),
    says: says.optional().describe("Tells what was done. Unless given, the chronicle gives its label."),
    effects,
    check: check.optional().describe("The first person's. If it fails, `failure` stands for `says` and `effects`."),
    failure: z.strictObject({ says, effects }).optional(),
    twists: z.array(twist).max(4).default([]).describe("What more may come of it. Each is rolled by itself."),
  });

  const choices = z
    .strictObject({
      id: contentId,
      kind: plainId.default("dilemma").describe("Such as dilemma, trouble or proposal."),
      icon: icon.default("letter"),
      title: words,
      says: says.describe(
        "ICU messages that say the same. All its words may use {a}, {b}, {c}, {people}, {place}, {settlement} and {amount}.",
      ),
      cast: z.array(plainId).default([]).describe("More placeholders, which whoever asks it fills."),
      hours: z.number().min(0.1).max(2000).default(24).describe("Until the village decides for itself."),
      is_grave: z.boolean().default(false).describe("Lives are at stake."),
      options: z.array(option).min(1).max(6),
    })
    .describe("Something that is put to the player, with its options.");

  return { choices };
}

export type ChoiceKind = Definition<"choices">;
export type OptionKind = ChoiceKind["options"][number];
export type Twist = OptionKind["twists"][number];
