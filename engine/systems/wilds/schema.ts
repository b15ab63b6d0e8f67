// Content about the country beyond the settlements: its sites and its beasts.
import { z } from "zod";
import { color, contentId, count, fraction, icon, named, sprite } from "../../catalog/fields.ts";
import { appearance, wording } from "../../catalog/presentation.ts";
import { namePatterns } from "../../kernel/content/land-schema.ts";

export const site = z
  .strictObject({
    ...named,
    icon,
    description: wording(z.string()),
    names: namePatterns.describe("What one is called: {stem} Den."),
    look: appearance(z.enum(["den", "cave", "ruin", "shrine", "quarry", "glade", "herbs"])).default("ruin"),
    sprite,
    found_in: z.record(contentId, fraction).describe("By land: the chance that a region has one."),
    beside: contentId
      .optional()
      .describe("A kind of site, defined earlier. This one is found only next to one of those."),
    source: contentId.optional().describe("It yields as one of this kind of source does."),
    draws_game: z.boolean().default(false).describe("Beasts that graze keep near it."),
    wonder: fraction.default(0).describe("How much it draws the curious, until it has been explored."),
    returns_after_days: count
      .optional()
      .describe("How long a den stays empty once it is cleared. For good unless given."),
  })
  .describe("A place in the wild. It is a den if some beast names it as one.");

export const beast = z
  .strictObject({
    ...named,
    icon,
    description: wording(z.string()),
    counted: wording(z.string()).describe("A message that names a number of them, given {count}."),
    look: appearance(z.enum(["deer", "boar", "wolf", "brute"])).default("wolf"),
    color,
    sprite,
    lives_in: z.record(contentId, z.int().min(0).max(24)).describe("By land: how many a region holds."),
    den: contentId
      .optional()
      .describe("A kind of site. It lives only in a region where one stands, and keeps near it."),
    breeds_per_day: fraction.describe("For each of them, while there is room and food."),
    strays_per_day: fraction.default(0).describe("How many wander into a region where too few are left to breed."),
    hunts: z.array(contentId).default([]).describe("Other beasts. With none, it grazes."),
    kills_per_day: fraction.default(0),
    temper: z
      .enum(["shy", "touchy", "fierce"])
      .describe("The first runs. The second turns on whoever hurts or crowds it. The third brings its pack."),
    tiles_per_minute: z.number().min(1).max(20).describe("At a run."),
    notices: z.int().min(1).max(20).describe("From how many tiles."),
    toughness: z.number().min(0.1).max(100).describe("The harm that it takes to kill it. A person's is 1."),
    flees_below: fraction.default(0).describe("Of its toughness."),
    harm: fraction.default(0).describe("Of one blow. A death by it is told by the text `died.<id>`."),
    fright: fraction.default(0).describe("What its charge takes off someone's nerve."),
    menace: fraction.default(0).describe("What each adds to the danger of its region."),
    yields: z.record(contentId, count).default({}),
  })
  .describe("A kind of wild animal.");
