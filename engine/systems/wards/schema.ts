// Content about the wards of a town, and the civic events that befall them.
import { z } from "zod";
import { contentId, count, fraction, icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { STRAINS } from "../towns/strains.ts";

export const MEASURES = ["pressure", ...STRAINS, "recovery"] as const;
export type Measure = (typeof MEASURES)[number];

export const TRANSFERS = ["transit", "supply", "social", "enforcement"] as const;
export type TransferType = (typeof TRANSFERS)[number];

export const LEVER_MEANINGS = {
  lawful_wait: "How long lawful services keep people waiting.",
  lawful_price: "What they charge.",
  grey_price: "What grey dealers ask.",
  vouchers: "How many vouchers each person has in a season.",
  ledger: "Below a half, the town's ledger is shut.",
  false_coin: "The chance that coin proves false at a back door.",
  checks: "The chance that grey dealing and theft are found out.",
  tolls: "What a cart pays to come in.",
  imports: "What shops, relief stores and smugglers get from beyond the frontier.",
  harvest: "Crops, and wild food.",
  spoilage: "How fast stores go bad.",
  robbery: "The chance that a caravan is robbed.",
  confidence: "Below 1, depositors grow uneasy.",
  recovery: "How fast wards heal.",
} as const;
export type Lever = keyof typeof LEVER_MEANINGS;
export const LEVERS = Object.keys(LEVER_MEANINGS) as [Lever, ...Lever[]];

const offset = z.int().min(-120).max(120);
const points = z.partialRecord(z.enum(STRAINS), z.int().min(-100).max(100)).default({});
const level = z.int().min(0).max(100);
const someHours = z.number().min(0).max(2000);
const threshold = z.strictObject({
  measure: z.enum(["pressure", ...STRAINS]),
  above: level.optional(),
  below: level.optional(),
});
export type Threshold = z.output<typeof threshold>;

export const ward = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    town: contentId,
    at: z
      .strictObject({ x: offset, y: offset })
      .describe("Its middle, in tiles from the square. Each block of the town is in the nearest ward."),
    recovery: z.number().min(0.1).max(1).default(0.5).describe("How readily it heals."),
    leans: points.describe("Points that are always added to its measures."),
    links: z
      .array(
        z.strictObject({
          to: contentId,
          type: z.enum(TRANSFERS),
          strength: fraction,
          capacity: z.number().min(0).max(100).default(2).describe("The most points that pass in an hour."),
        }),
      )
      .optional()
      .describe(
        "Each runs both ways. Unless they are given, it is linked in every way to each ward of its town that gives none.",
      ),
  })
  .describe("A part of a town. A town with none is divided by rule.");

export const civicEvent = z
  .strictObject({
    ...named,
    icon,
    bulletin: wording(z.string()).describe("What is posted when it begins. It may name {ward}, {town} and {road}."),
    lifted: wording(z.string()).describe("What is posted when it begins to cool."),
    when: threshold.optional().describe("It may begin in a ward where this holds, and is likelier the further past."),
    on: z.strictObject({ season: contentId, day: count.optional() }).optional().describe("It may begin then."),
    chance: fraction
      .default(1)
      .describe("In a day. With neither `when` nor `on`, only a scenario, another event or a director begins it."),
    towns: z.array(contentId).optional().describe("It begins by itself only in these."),
    wards: z.array(contentId).optional().describe("It begins by itself only in these."),
    reach: z.enum(["ward", "town", "region"]).default("town").describe("The region includes the player's settlement."),
    notice_hours: someHours.default(0).describe("For so long it is only scheduled."),
    hours: someHours.min(1),
    cooling_hours: someHours.default(24).describe("Over these, its force falls evenly to nothing."),
    rests_days: z.int().min(0).max(1000).default(14).describe("From its closing until it can come to that town again."),
    measures: points.describe(
      "Points toward which it pulls its wards. More transit is better, and more of the rest is worse.",
    ),
    levers: z
      .strictObject(
        Object.fromEntries(
          LEVERS.map((lever) => [lever, z.number().min(0).max(30).optional().describe(LEVER_MEANINGS[lever])]),
        ),
      )
      .default({})
      .describe("Factors, in every settlement that it touches."),
    closes_road: z.boolean().default(false).describe("While it is active, no cart can use the road to its town."),
    brings: z
      .record(contentId, z.number().positive().max(100))
      .default({})
      .describe("By good: units for each resident, from beyond the frontier to the relief store."),
    spoils: z
      .record(contentId, fraction)
      .default({})
      .describe("By good or group: the share of the stores that is lost as it begins."),
    seizes: fraction
      .default(0)
      .describe("The share of the grey dealers' stock that goes to the relief store as it begins."),
    escalates: threshold
      .extend({ into: contentId })
      .optional()
      .describe("Once this holds in its ward, it brings on another event."),
    ends_when: threshold.optional().describe("It cools early, once this holds in its ward."),
    residue: points.describe("Points that it leaves in its wards, which take seasons to fade."),
  })
  .describe("A change in the conditions of a ward, a town or the region, with its public notice.");
