// Content that shapes people: their needs, traits, professions, routines and bonds.
import { z } from "zod";
import { color, contentId, fraction, hourOfDay, icon, named } from "../../catalog/fields.ts";
import { appearance, properNoun, wording } from "../../catalog/presentation.ts";
import { HATS, stat } from "./terms.ts";

export const BANDS = ["nominal", "elevated", "urgent", "critical"] as const;
export type Band = (typeof BANDS)[number];

/** From weakest to strongest. An option of higher authority beats any option of a lower one. */
export const AUTHORITIES = ["whim", "want", "duty", "body", "order", "danger", "survival"] as const;
export type Authority = (typeof AUTHORITIES)[number];

export const RELIEFS = [
  "food",
  "warmth",
  "escape",
  "sleep",
  "wandering",
  "company",
  "cooling",
  "fellowship",
  "closeness",
  "home",
  "solitude",
  "work",
  "sitting",
  "care",
  "drink",
] as const;
export type Relief = (typeof RELIEFS)[number];

export function byRelief<Value>(valueOf: (relief: Relief) => Value): Record<Relief, Value> {
  // An object that is built up key by key is slower to read than one that is copied whole.
  return { ...Object.fromEntries(RELIEFS.map((relief) => [relief, valueOf(relief)])) } as Record<Relief, Value>;
}

const byBand = <Value extends z.ZodType>(value: Value) =>
  z.strictObject({ nominal: value, elevated: value, urgent: value, critical: value });

const dailyRate = z.number().min(-100).max(100);

/** What the one evaluator needs, to turn a level into a band and a score. */
export const graded = {
  bands: z.strictObject({ elevated: fraction, urgent: fraction, critical: fraction }),
  words: byBand(wording(z.string().min(1))).describe("How a person in each band feels, in lower case."),
  curve: z.array(fraction).min(2).describe("Scores at even steps of pressure from 0 to 1."),
};
export type Graded = z.output<z.ZodObject<typeof graded>>;

const factor = z.number().min(0).max(10);

/** The factors that both traits and feelings have. */
export const leanings = {
  talk: factor.default(1).describe("How readily they start talking."),
  quarrel: factor.default(1),
  kindness: factor.default(1),
  pace: z.number().min(0.5).max(2).default(1).describe("How fast they work."),
  romance: factor.default(1).describe("How readily they fall in love."),
};
export type Leaning = keyof typeof leanings;

export const need = z
  .strictObject({
    ...named,
    icon,
    served_by: z
      .enum(RELIEFS)
      .optional()
      .describe("Which actions serve it. With none, only an activity or a building's `visit` does."),
    starts_at: fraction.default(0).describe("The most that a new person starts with."),
    per_day: z
      .strictObject({
        awake: dailyRate,
        working: dailyRate.optional(),
        sitting: dailyRate.optional(),
        asleep: dailyRate.optional(),
      })
      .describe("How many times it fills in a day; negative empties it."),
    temperature: z
      .strictObject({ from: z.number(), worst: z.number(), per_day: dailyRate })
      .optional()
      .describe("Past `from` °C, on the side of `worst`, it rises instead: at `per_day` when it is `worst`."),
    follows_health: z.boolean().default(false).describe("Its level is whatever health they lack."),
    per_hour_ordered: fraction.default(0).describe("What an hour of work to which they are assigned adds."),
    unsettled: z
      .number()
      .min(0)
      .max(10)
      .default(0)
      .describe("What a bad feeling adds, for each share that it is stirred."),
    wears: contentId.optional().describe("A feeling that grows on each day that the need is critical."),
    ...graded,
    authority: byBand(z.enum(AUTHORITIES)),
    variation: z.number().min(0).max(0.5).describe("How far a person's sensitivity may lie from 1."),
    fatal: z
      .strictObject({ cause: contentId, hours: z.number().min(1).max(1000) })
      .optional()
      .describe("When the need is full, health drains in this many hours."),
  })
  .describe("A reason to act. 0 is content, 1 is desperate.");

export const trait = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    opposes: contentId.optional().describe("A trait that nobody has with this one, and that it quarrels with."),
    sensitivity: z.record(contentId, z.number().min(0.5).max(2)).default({}).describe("Factors by need."),
    stats: z.partialRecord(stat, z.int().min(-5).max(5)).default({}),
    ...leanings,
    gossip: factor.default(1).describe("How readily they pass things on."),
    pride: factor.default(1).describe("How readily they improve a tale that is about them or theirs."),
    grudge: z
      .number()
      .min(0.1)
      .max(10)
      .default(1)
      .describe("How quickly resentment grows in them, and how slowly it fades."),
    frailty: factor.default(1).describe("How readily they fall ill, or die of age."),
    mishap: factor.default(1).describe("How readily they are hurt at work."),
    hoards: z.boolean().default(false).describe("They take a spare meal from the store, and keep it on them."),
    trades: z
      .record(contentId, z.number().min(-1).max(1))
      .default({})
      .describe("Added to how gladly they take each trade's jobs."),
    learned: z
      .strictObject({
        from: z.array(contentId).min(1).describe("Kinds of memory."),
        weight: z.number().positive().describe("What their strengths must come to, give or take a half."),
      })
      .optional()
      .describe("This makes it a tendency, which nobody is born with. Learning it is told by the text `changed.<id>`."),
    values: z.record(contentId, factor).default({}).describe("Factors by domain, on what they would see built."),
  })
  .describe("A lasting part of someone's nature.");

export const ROUTINE_PARTS = ["sleep", "work", "leisure"] as const;
export type RoutinePart = (typeof ROUTINE_PARTS)[number];

export const routine = z
  .strictObject({
    ...named,
    blocks: z
      .array(z.strictObject({ from: hourOfDay, part: z.enum(ROUTINE_PARTS) }))
      .min(1)
      .describe("By rising hour. The last block runs past midnight into the first."),
  })
  .describe("The shape of a day.");

export const profession = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    share: z.number().positive().describe("Its weight when a settlement's people are given professions."),
    trades: z.record(contentId, fraction).describe("How gladly they take each trade's jobs. Others count as 0."),
    stat: stat.describe("What they tend to be good at."),
    routines: z.array(contentId).min(1),
    hat: appearance(z.string().meta({ examples: [...HATS] }))
      .default("none")
      .describe("A sprite, or none, straw, cap, hood or kerchief."),
    apron: color.optional(),
    carries: contentId.optional().describe("Gear that they come into the world with."),
  })
  .describe("A role: which jobs someone looks for first.");

export const names = z
  .strictObject({
    id: contentId,
    women: z.array(properNoun(z.string().min(1))).min(1),
    men: z.array(properNoun(z.string().min(1))).min(1),
    families: z.array(properNoun(z.string().min(1))).min(1),
    settlement_starts: z.array(properNoun(z.string().min(1))).min(1),
    settlement_ends: z.array(properNoun(z.string().min(1))).min(1),
    wild_stems: z
      .array(properNoun(z.string().min(1)))
      .min(1)
      .optional()
      .describe("For regions and sites. The settlements' starts unless given."),
  })
  .describe("Names for people, households and settlements.");

export const signed = z.number().min(-1).max(1);

export const feeling = z
  .strictObject({
    ...named,
    icon,
    ...graded,
    valence: signed.describe("What it adds to mood when it is at its height."),
    fades_per_day: z.number().min(0.001).max(10),
    role: z
      .enum(["grief", "fear", "pride"])
      .optional()
      .describe("Grief draws people to the graves. Fear and pride bend what they tell, and fear saps their nerve."),
    ...leanings,
  })
  .describe("Something that memories stir, and that fades. Its factors apply in full at its height.");
