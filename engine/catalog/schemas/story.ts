// The one vocabulary of conditions, checks and effects, in which everything that is scripted is written.
import { z } from "zod";
import { biome, contentId, count, fraction, hourOfDay, stat } from "./common.ts";

export const AIMS = ["hunt", "scout", "gather", "clear", "pave", "search"] as const;
export type Aim = (typeof AIMS)[number];

const anyOf = z.array(contentId).min(1);
const signed = z.number().min(-1).max(1);
const change = z.int().min(-100_000).max(100_000);

export const conditions = z
  .strictObject({
    hours: z.strictObject({ from: hourOfDay, until: hourOfDay }).describe("They may run past midnight."),
    seasons: anyOf,
    weather: anyOf,
    lands: z.array(biome).min(1),
    sites: anyOf.describe("One of these kinds of site is close by."),
    beasts: anyOf.describe("The region has one of these."),
    trades: anyOf.describe("The first person is at a source of one of these."),
    traits: anyOf.describe("The first person has one of these."),
    stats: z.partialRecord(stat, z.int().min(1).max(10)).describe("The first person has at least these."),
    alone: z.boolean().describe("Nobody is within call of the first person."),
    on_route: z.boolean(),
    lying_out: z.boolean().describe("The first person lies hurt, away from home."),
    carrying: contentId.describe("A good or a group."),
    stores: z.record(contentId, count).describe("The settlement can spare at least these, by good or group."),
    short_of: contentId.describe("An essential group."),
    coins: count.describe("The treasury has at least this."),
    buildings: anyOf.describe("One of these stands in the settlement."),
    keeps_animals: z.boolean(),
  })
  .partial()
  .meta({ id: "conditions", description: "All that are given must hold. A list asks for any one of its entries." });
export type Conditions = z.output<typeof conditions>;

export const effect = z
  .strictObject({
    who: z
      .enum(["first", "second", "both", "party", "everyone"])
      .describe("Whom it befalls. The first person unless given."),
    remember: contentId.describe("A kind of memory."),
    stir: z.record(contentId, fraction).describe("By feeling."),
    needs: z.record(contentId, signed).describe("Added to each need."),
    practise: z.record(contentId, count).describe("Minutes, by trade."),
    hurt: fraction.describe("A wound that takes this share of the health that they have."),
    sicken: contentId.describe("An ailment."),
    carry: z.record(contentId, change).describe("Into their hands or out of them, by good or group."),
    heirloom: contentId,
    delay_minutes: z.int().min(1).max(1440).describe("They are kept where they are."),
    strand_hours: z.number().min(0.1).max(48).describe("They cannot walk for so long, unless they are carried home."),
    affinity: signed.describe("Between the first person and the second."),
    stores: z.record(contentId, change).describe("Left on the green or taken from the stores, by good or group."),
    coins: change.describe("Into the treasury or out of it."),
    damage: signed.describe(
      "Taken off the condition of the building where it happens, or else of the first person's home.",
    ),
    lose_animal: z.literal(true),
    report: z
      .enum(["site", "region"])
      .describe("The settlement hears of the nearest that it does not know, or has let go stale."),
    beasts: z.record(contentId, change).describe("Added to the region's, by kind."),
    ambush: contentId.describe("The region's beasts of this kind set on the first person."),
    venture: z.enum(AIMS).describe("The settlement sends a party, if it has the people and knows where to."),
    then: z
      .strictObject({ incident: contentId, hours: z.number().min(0).max(2000) })
      .describe("It follows for the same people, if its conditions hold then."),
  })
  .partial()
  .meta({ id: "effect", description: "Each field that is given is done, in the order in which they are listed here." });
export type Effect = z.output<typeof effect>;

export const check = z
  .strictObject({
    stat,
    trade: contentId.optional().describe("Its rank is added."),
    against: z.int().min(1).max(40),
  })
  .describe("A die of twenty, plus the stat less five, must come to `against`.");
export type Check = z.output<typeof check>;
