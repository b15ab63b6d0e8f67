// Content that frames a world: seasons, weather, scenarios and words.
import { z } from "zod";
import { color, contentId, count, fraction, icon, named, sprite } from "../../catalog/fields.ts";
import { appearance, wording } from "../../catalog/presentation.ts";
import { founders } from "./founders.ts";
import { map } from "./land-schema.ts";
import { SEASON_LOOKS, WEATHER_LOOKS } from "./terms.ts";

export const season = z
  .strictObject({
    ...named,
    icon,
    days: count,
    coldest: z.number().describe("°C before dawn."),
    warmest: z.number().describe("°C in the afternoon."),
    swing: z
      .number()
      .min(0)
      .max(20)
      .default(0)
      .describe("How many degrees colder or warmer it may be in one year than another."),
    is_lean: z.boolean().default(false).describe("Crops die, and what was saved for winter is used."),
    weather: z.record(contentId, z.number().positive()).describe("How often each kind comes, beside the others."),
    look: appearance(z.enum(SEASON_LOOKS)),
  })
  .describe("A part of the year, in the order given.");

export const weather = z
  .strictObject({
    ...named,
    icon,
    temperature: z.number().default(0).describe("Degrees added to the season's."),
    pace: z.number().min(0.1).max(2).default(1).describe("A factor on work."),
    growth: z.number().min(-1).max(1).default(0).describe("What a whole day of it adds to a crop's yield."),
    dryness: z.number().min(0).max(10).default(1).describe("A factor on how readily fire starts, grows and spreads."),
    risk: fraction.default(0).describe("Added to the risk of gathering."),
    look: z.enum(WEATHER_LOOKS),
    light: color.optional().describe("The daylight under it, in place of that of its look."),
    sprite: sprite.describe(
      "What falls, in place of rain or snow. Under a look that has neither, it drifts as snow does.",
    ),
    sound: appearance(contentId).optional().describe("It is played round and round, in place of the wind."),
  })
  .describe("Each spell of six hours has one kind of weather, for the whole world.");

/** Within the land of even the smallest settlement. */
const offset = z.int().min(-40).max(40);
const placed = z
  .array(z.strictObject({ id: contentId, x: offset, y: offset }))
  .max(200)
  .default([]);

const perResidents = z.record(contentId, z.number().positive());

export const scenario = z
  .strictObject({
    ...named,
    description: wording(z.string()),
    population: count.describe("Unless the player asks for another."),
    settlement_size: count.describe("A larger population is split into settlements of about this size."),
    names: contentId,
    founders: founders.default([]).describe("The first of its people. The rest of `population` is left to chance."),
    map: map.optional().describe("How the land is laid out. It is the river country unless given."),
    layout: z
      .strictObject({ buildings: placed.describe("Each by the middle of its front row."), sources: placed })
      .optional()
      .describe(
        "What stands on set tiles of the player's settlement, counted east and south from its middle. If it has homes, no others are added.",
      ),
    homes: z
      .array(contentId)
      .describe("The buildings that households start in. With none, they lodge in whatever gives shelter."),
    has_towns: z.boolean().default(false).describe("Whether the towns stand around the player's settlement."),
    storyteller: contentId.optional().describe("Unless the player asks for another. With none, the world is calm."),
    difficulty: contentId.optional().describe("Unless the player asks for another. With none, it is the first."),
    has_large_works: z
      .boolean()
      .default(false)
      .describe("Whether the `works` are left to the player and to proposals, and need upkeep."),
    has_charter: z
      .boolean()
      .default(false)
      .describe("Whether the founders sign a charter. That brings large works too."),
    begins_after_days: z
      .int()
      .min(0)
      .max(1000)
      .default(0)
      .describe("Of the calendar, for a world that does not begin in spring."),
    towns_bring: perResidents
      .default({})
      .describe("Units of each good for each resident of a town, besides what its size lays in."),
    civic_events: z
      .array(
        z.strictObject({
          event: contentId,
          town: contentId,
          after_hours: z.number().min(0).max(100_000),
          hours: z.number().min(1).max(2000).optional().describe("How long it lasts, in place of its own."),
        }),
      )
      .default([])
      .describe("What is in store for the towns."),
    is_settled: z.boolean().default(true).describe("Whether ground has been cleared and roads laid."),
    buildings: perResidents.describe("One of each building for every so many residents, and at least one."),
    sources: perResidents.describe("One of each source for every so many residents, and at least two."),
    richness: fraction
      .default(0)
      .describe("By how much each kind of source may be scarcer or commoner on one seed than another."),
    endowments: z
      .strictObject({
        rich: z.int().min(0).max(20).default(0).describe("How many endowments its land is rich in."),
        lacking: z.int().min(0).max(20).default(0).describe("How many it lacks, if so many can be spared."),
        rich_in: z.array(contentId).default([]).describe("Those that it is rich in on every seed."),
        lacks: z.array(contentId).default([]).describe("Those that it lacks on every seed."),
      })
      .optional()
      .describe("What sets its land apart, drawn by the seed. The land is ordinary unless given."),
    stocked: fraction.describe("How full of their essentials stores start."),
    brings: perResidents.default({}).describe("Units of each good for each resident."),
    animals: perResidents.default({}).describe("One of each animal for every so many residents, and at least two."),
    coins: z
      .int()
      .min(0)
      .max(10_000)
      .default(12)
      .describe("For each resident. Half is theirs, and half the treasury's."),
  })
  .describe("How a world begins.");

export const motive = z
  .strictObject({
    id: contentId,
    action: wording(z.string()).describe("The option, as a command: Fetch a meal."),
    doing: wording(z.string()).describe("What follows 'so': fetching a meal from {place}."),
    because: wording(z.string()).describe("What speaks for it: {feeling}."),
    knowing: wording(z.string()).optional().describe("What makes it possible: expects to find food at {place}."),
  })
  .describe("The words for one option that an action can offer. They may use {place}, {good} and {feeling}.");
