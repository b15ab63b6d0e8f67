// Content that stands on the land: goods, their sources and buildings.
import { z } from "zod";
import { colour, contentId, count, fraction, hourOfDay, icon, minutes, named, POSES, stat } from "./common.ts";

export const good = z
  .strictObject({
    ...named,
    icon,
    counted: z.string().describe("A message that names an amount, given {count}."),
    load: count.describe("How many a person carries at once."),
    nourishes: fraction.optional().describe("The hunger that one takes off. This makes it food."),
    look: z.enum(["basket", "logs"]).describe("How it is drawn when carried or stored."),
  })
  .describe("Something that is gathered, carried, stored and used, in whole units.");

export const source = z
  .strictObject({
    ...named,
    icon,
    form: z.enum(["bush", "grove"]).describe("A bush is one plant. A grove is the trees that stand around a spot."),
    good: contentId,
    per_plant: count.describe("Units in one full bush or tree."),
    regrows_per_day: z.int().min(0).max(1000),
    minutes_per_unit: minutes,
    trade: contentId,
    stat: stat.describe("What makes someone quick at it."),
    pose: z.enum(POSES),
  })
  .describe("A place that yields a good and grows it back.");

export const buildingLook = z.strictObject({
  shape: z.enum(["house", "shed", "well", "campfire", "tower", "arbour"]),
  walls: z
    .array(z.enum(["timber", "logs", "planks", "stone"]))
    .min(1)
    .default(["timber"]),
  roofs: z
    .array(z.strictObject({ covering: z.enum(["thatch", "tiles", "shingles"]), colour }))
    .min(1)
    .default([{ covering: "shingles", colour: "#8a6844" }])
    .describe("Each building takes one of these, and one of the walls."),
  parts: z.array(z.enum(["chimney", "gable", "dormer", "porch", "flowers", "stilts", "belfry"])).default([]),
});
export type BuildingLook = z.output<typeof buildingLook>;

export const building = z
  .strictObject({
    ...named,
    icon,
    description: z.string(),
    width: z.int().min(1).max(12),
    depth: z.int().min(1).max(12),
    materials: z.record(contentId, count).describe("Units by good."),
    labour_hours: z.number().min(1).max(10_000),
    crew: z.int().min(1).max(16).default(4).describe("How many can build it at once."),
    beds: count.optional().describe("This makes it a home."),
    indoors: z.number().optional().describe("It can be entered, and is never colder inside than this, in °C."),
    stores: z.record(contentId, count).optional().describe("Capacity by good. Its shortages create gathering jobs."),
    hearth: z
      .strictObject({
        fuel: contentId,
        capacity: count,
        minutes_per_unit: minutes,
        lit_from: hourOfDay,
        lit_until: hourOfDay,
        heat: z.number().min(0).describe("Degrees added beside it, falling to none at `reach` tiles."),
        reach: z.number().min(1).max(12),
      })
      .optional(),
    gathering: z.enum(["day", "evening"]).optional().describe("People come here for company, most of all then."),
    sight: z.boolean().default(false).describe("The curious come to look."),
    look: buildingLook,
  })
  .describe("Something that is built. What it does follows from which fields it has.");
