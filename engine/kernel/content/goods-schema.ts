// Content about goods: what there is, where it comes from and what it is made into.
import { z } from "zod";
import { color, contentId, count, fraction, icon, minutes, named, sprite } from "../../catalog/fields.ts";
import { appearance, properNoun, wording } from "../../catalog/presentation.ts";
import { poseName, stat } from "./terms.ts";

const counted = wording(z.string()).describe("A message that names an amount, given {count}.");

/** Quality runs from 0 to twice this. */
export const ORDINARY = 50;
export const FINEST = 2 * ORDINARY;

/** Those that the rules know. Content may name more. */
export const GEAR_SLOTS = ["tool", "coat", "weapon"] as const;

export const weapon = z.strictObject({
  harm: fraction.describe("Of one blow, from someone of ordinary strength."),
  reach: z.number().min(1.5).max(20).describe("In tiles. Past 3, it is thrown or shot."),
  seconds: z.int().min(12).max(600).describe("Of game time, from one blow to the next."),
  look: appearance(z.enum(["stone", "spear", "bow"])).default("spear"),
  sprite,
});
export type Weapon = z.output<typeof weapon>;

export const good = z
  .strictObject({
    ...named,
    icon,
    counted,
    mass: z.number().min(0.1).max(1000).default(4).describe("Of one, in kilograms. It decides how many make a load."),
    groups: z.array(contentId).default([]).describe("It will do wherever one of these is asked for."),
    nourishes: fraction.optional().describe("The hunger that one takes off. This makes it food."),
    nourishes_raw: fraction
      .optional()
      .describe("For what is not food: the hunger that one takes off when the very hungry have nothing else."),
    spoils: fraction.default(0).describe("The share of a stock that goes bad in a day."),
    saved_for_winter: z
      .boolean()
      .default(false)
      .describe("Stores keep most of it back until the lean season, or a shortage."),
    price: z.int().min(0).max(10_000).default(1).describe("In coins."),
    has_quality: z
      .boolean()
      .default(false)
      .describe("It is made well or badly, which changes its price and how well it serves."),
    equips: z
      .strictObject({
        slot: contentId
          .meta({ examples: [...GEAR_SLOTS] })
          .describe(
            "One thing is worn in each. A slot other than `tool`, `coat` and `weapon` is named by the text `gear_slot.<slot>`.",
          ),
        days: count.describe("How long it lasts."),
        pace: z.number().min(1).max(4).default(1).describe("How much faster its wearer works."),
        warmth: z.number().min(0).max(40).default(0).describe("Degrees that it adds in the cold."),
        armour: fraction.default(0).describe("The share of each blow that it turns."),
        weapon: weapon.optional(),
        whittled_from: contentId.optional().describe("Someone who sets out unarmed makes one from one of this."),
      })
      .optional(),
    heals: fraction.optional().describe("The health that one restores."),
    douses: fraction.optional().describe("How much of a full blaze one puts out."),
    look: appearance(z.enum(["basket", "logs", "sack", "bucket", "blocks", "boards", "bundle"]))
      .default("sack")
      .describe("How it is drawn when carried or stored."),
    color: color.default("#c8ae7a"),
    sprite,
  })
  .describe("Something that is gathered, made, carried, stored and used, in whole units.");

export const group = z
  .strictObject({
    ...named,
    icon,
    counted,
    is_food: z
      .boolean()
      .default(false)
      .describe("Every good that nourishes belongs to it. Exactly one group has this."),
    essential: z
      .boolean()
      .default(false)
      .describe("Work on it goes on when all else is suspended, and running out is news."),
  })
  .describe("Goods that can stand in for each other. Wherever a building or recipe names a good, it may name a group.");

export const trade = z
  .strictObject({ ...named, icon, stat: stat.describe("What makes someone quick at it.") })
  .describe(
    "A kind of work, and the skill that grows with it. The rules themselves name `hauling`, `building`, `herding`, `watching` and `hunting`.",
  );

export const source = z
  .strictObject({
    ...named,
    icon,
    form: z
      .enum(["bush", "grove", "patch", "rocks", "shore", "trail"])
      .describe("A grove is the trees around a spot. A shore lies by water, and a trail in the woods."),
    color: color.default("#c23a4a"),
    sprite,
    good: contentId,
    per_plant: count.describe("Units in one when it is full; for a grove, in one tree."),
    regrows_per_day: z.int().min(0).max(1000).describe("With 0, it is spent for good."),
    growth: z
      .record(contentId, z.number().min(0).max(10))
      .default({})
      .describe("Factors by season. At 0 it bears nothing then."),
    minutes_per_unit: minutes,
    trade: contentId,
    pose: poseName,
    motive: contentId.default("gather"),
    follows: contentId.optional().describe("A kind of beast. It grows back more slowly where those are hunted out."),
    requires: contentId.optional().describe("It is worked only once a building `provides` this."),
    risk: fraction.default(0).describe("How likely a day of it is to end in a hurt, out of twenty days."),
  })
  .describe("A place that yields a good.");

export const recipe = z
  .strictObject({
    ...named,
    inputs: z.record(contentId, count).default({}).describe("Units by good or group."),
    outputs: z.record(contentId, count).describe("Units by good."),
    minutes: z.int().min(1).max(100_000).describe("Of an ordinary worker's labour."),
    trade: contentId,
    pose: poseName.default("hammer"),
    motive: contentId.default("craft"),
    seasons: z.array(contentId).optional().describe("When it may be begun. Any time unless given."),
    ripens: z
      .strictObject({
        days: z.number().min(0.05).max(100),
        minutes: z.int().min(1).max(100_000).describe("The labour of taking it in."),
        is_crop: z.boolean().default(false).describe("The weather changes its yield, and the lean season kills it."),
      })
      .optional()
      .describe("After the labour it is left a while, like a sown field or a fired kiln."),
  })
  .describe("One batch of work at a building.");

export const animal = z
  .strictObject({
    ...named,
    icon,
    names: z.array(properNoun(z.string().min(1))).min(1),
    eats: contentId.describe("A good or a group."),
    ration: z.int().min(1).max(4).describe("Units a day. A caretaker picks up all of it or none."),
    yields: z.record(contentId, count).describe("What it gives on a day when it is fed, if its shelter has room."),
    starves_in_days: count,
    births_in: z
      .array(contentId)
      .default([])
      .describe("The seasons in which a pair with room to spare may have young."),
    look: appearance(z.enum(["goat", "sheep"])).default("goat"),
    sprite,
  })
  .describe("A kind of kept animal.");
