// Content about the towns around the player's settlement, and who lives in them.
import { z } from "zod";
import { color, contentId, count, hourOfDay, icon, named, plainId } from "../../catalog/fields.ts";
import { properNoun, wording } from "../../catalog/presentation.ts";
import { stat } from "../../kernel/content/terms.ts";
import { STRAINS } from "./strains.ts";

const points = z.int().min(-100).max(100);
const leaning = z.number().min(-1).max(1);
const weights = z.record(contentId, z.number().positive());

export const faction = z
  .strictObject({
    ...named,
    icon,
    color,
    description: wording(z.string()),
    is_hidden: z.boolean().default(false).describe("The player is not told of it until an effect `reveal`s it."),
    opposes: z
      .record(contentId, leaning)
      .default({})
      .describe("By faction: the share of a gain with this one that is lost with that one. An ally's is below 0."),
    thrives_on: z.enum(STRAINS).optional().describe("It gains control of the wards where this is at its worst."),
    protects: z
      .boolean()
      .default(false)
      .describe("Where it is strong, businesses pay it, and it goes after whoever robs them."),
    outlooks: weights.default({}).describe("How common each is in its territory, beside the others."),
  })
  .describe("People who stand together, in whatever town.");

export const ORIGINS = ["neighbour", "settler", "village_born"] as const;
export type Provenance = (typeof ORIGINS)[number];

export const outlook = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    faith: contentId.describe("What its holders believe. It is put into words by the text `faith.<id>`."),
    origins: z
      .partialRecord(z.enum(ORIGINS), points)
      .default({})
      .describe("What they make of someone of their own settlement, one who came to the frontier, and one born there."),
    professions: z.record(contentId, points).default({}),
    faiths: z.record(contentId, points).default({}),
    factions: z.record(contentId, leaning).default({}).describe("How far they take each faction's part."),
  })
  .describe("What someone thinks of a stranger before a word is said.");

export const role = z
  .strictObject({
    id: plainId,
    name: named.name,
    works_at: contentId.optional().describe("A kind of building. Every town with the role has one."),
    hours: z.strictObject({ from: hourOfDay, until: hourOfDay }).default({ from: 8, until: 18 }),
    stat: stat.describe("It goes to whoever has most of this."),
    faction: contentId.optional().describe("Its holder belongs to this, whatever they did before."),
    dialogue: contentId.optional(),
    duty: z
      .enum(["none", "sells", "guards", "carries"])
      .default("none")
      .describe("They keep the town's shop, turn out the unwelcome, or walk to the next town and back with the news."),
    carries: z.array(contentId).default([]).describe("Gear that comes with it."),
  })
  .describe("An office that someone holds in a town. When they are gone, another succeeds them.");

export const townSize = z
  .strictObject({
    ...named,
    population: count,
    lives_as: contentId.describe("A scenario, whose homes, buildings, sources and stocks it starts with."),
    lays_in: z
      .record(contentId, count)
      .default({})
      .describe("Units of each good for each resident, besides the scenario's."),
    roles: z.array(contentId),
    buildings: z.array(contentId).default([]).describe("Besides the scenario's, and those of its roles."),
  })
  .describe("How large a town is when the world begins.");

const plots = z
  .array(z.union([contentId, z.int().min(1).max(30)]))
  .default([])
  .describe("Outward from the main road: kinds of building, and numbers of tiles that are paved as a square.");

export const town = z
  .strictObject({
    id: plainId,
    name: properNoun(z.string().min(1)).describe("As players read it."),
    description: wording(z.string()),
    size: contentId,
    road_to: contentId.optional().describe("A town that is defined earlier. The player's settlement unless given."),
    lies: z.enum(["north", "south", "east", "west"]).describe("Of where its road leads, by one vale."),
    is_frontier: z.boolean().default(false).describe("Only half of the news reaches it."),
    territory: weights.describe("By faction: its share of the people."),
    roles: z.array(contentId).default([]).describe("Besides those of its size."),
    buildings: z.array(contentId).default([]),
    land: z
      .record(contentId, z.number().min(0).max(10))
      .default({})
      .describe("By source: a factor on how much of it there is."),
    wares: z.record(contentId, count).describe("By good: how many its shop keeps. It buys whatever it does not sell."),
    streets: z
      .array(
        z.strictObject({
          row: z.int().min(-4).max(4).describe("0 is the high street, and south is more."),
          west: plots,
          east: plots,
        }),
      )
      .default([])
      .describe("An authored layout. What it leaves out, or the land has no room for, is placed by rule."),
  })
  .describe("A town, in every scenario that `has_towns`.");

export const character = z
  .strictObject({
    id: plainId,
    given: properNoun(z.string().min(1)),
    family: properNoun(z.string().min(1)),
    description: wording(z.string()).describe("How they strike someone who meets them."),
    is_woman: z.boolean(),
    age: z.int().min(16).max(90),
    profession: contentId,
    traits: z.array(contentId).max(4),
    stats: z.partialRecord(stat, z.int().min(1).max(10)).default({}),
    outlook: contentId,
    faction: contentId.optional(),
    town: contentId,
    role: contentId.optional().describe("They hold it. Once they are gone, their id names whoever succeeds them."),
    is_absent: z.boolean().default(false).describe("They are not in the world until an effect `spawn`s them."),
    dialogue: contentId.optional(),
    carries: z.array(contentId).default([]).describe("Gear."),
  })
  .describe("Someone with a name of their own. They live by the same rules as anyone.");

/** Where a settlement has a name of its own. */
export const SPHERES = ["court", "trade"] as const;
export type Sphere = (typeof SPHERES)[number];

export const deed = z
  .strictObject({
    id: contentId,
    says: wording(z.string()).describe("As it follows 'that': {doer} laughed at {other} in {where}."),
    kind: z.enum(["slight", "favour", "betrayal", "rescue"]).describe("The first two fade, by a point a season."),
    amount: points.describe("From 50 either way, it is known everywhere at once."),
    faction: contentId.optional().describe("That of whom it was done to, unless given."),
    sphere: z.enum(SPHERES).optional().describe("It also counts toward the settlement's name there."),
  })
  .describe("Something that a villager does, which towns hear of.");

export const OF_A_DEED = ["doer", "other", "where"];
