// Content about buildings, and what a settlement wants of them.
import { z } from "zod";
import { color, contentId, count, fraction, hourOfDay, icon, minutes, named, sprite } from "../../catalog/fields.ts";
import { appearance, wording } from "../../catalog/presentation.ts";
import { matching } from "../../core/json-schema.ts";
import { MOST_FAMILY_BEDS } from "./dwellings.ts";

/** These rise within tall scaffolding, where the others rise within a timber frame. */
const GREAT_SHAPES = ["beacon", "aqueduct", "terraces", "headframe", "dyke", "stave_hall", "wharf"] as const;

const buildingLook = z.strictObject({
  shape: z
    .enum([
      "house",
      "shed",
      "racks",
      "traps",
      "decoy",
      "cauldron",
      "crane",
      "mound",
      "bottle_kiln",
      "bee_wall",
      "stack",
      "lamp",
      "pans",
      "ridges",
      "fold",
      "well",
      "campfire",
      "tower",
      "arbour",
      "cart",
      "heap",
      "field",
      "orchard",
      "coppice",
      "hives",
      "pen",
      "kiln",
      "pit",
      "graves",
      "stakes",
      "delve",
      ...GREAT_SHAPES,
    ])
    .default("house"),
  walls: z
    .array(z.enum(["timber", "logs", "planks", "stone", "cob", "turf", "wattle"]))
    .min(1)
    .default(["timber"]),
  roofs: z
    .array(z.strictObject({ covering: z.enum(["thatch", "tiles", "shingles"]), color }))
    .min(1)
    .default([{ covering: "shingles", color: "#8a6844" }])
    .describe("Each building takes one of these, and one of the walls. What has no roof takes just the colour."),
  parts: z
    .array(
      z.enum([
        "chimney",
        "gable",
        "dormer",
        "porch",
        "flowers",
        "stilts",
        "belfry",
        "sails",
        "rack",
        "barrels",
        "anvil",
        "trestle",
        "wheel",
        "oast",
        "press",
        "lathe",
        "crocks",
        "still",
        "pelts",
        "linen",
        "oven",
        "horns",
        "crowsteps",
        "banks",
      ]),
    )
    .default([]),
  sign: icon.optional().describe("Hangs by its door."),
  sprite,
});
export type BuildingLook = z.output<typeof buildingLook>;

const paidActivity = (what: string) =>
  z
    .strictObject({ costs: contentId.describe("One of this good is used when it is finished."), minutes })
    .optional()
    .describe(what);

export const building = z
  .strictObject({
    ...named,
    icon,
    description: wording(z.string()),
    family: contentId.default("craft").describe("One of the `building_families`."),
    width: z.int().min(1).max(12),
    depth: z.int().min(1).max(12),
    ground: z
      .enum(["solid", "tilled", "loose", "road", "bridge"])
      .default("solid")
      .describe(
        "Only a solid one stops a walker. A loose one is the heap that goods are left in. The last two become ground.",
      ),
    by_water: z.boolean().default(false).describe("It must stand near a bank."),
    materials: z.record(contentId, count).describe("Units by good or group."),
    labour_hours: z.number().min(0.1).max(10_000),
    crew: z.int().min(1).max(16).default(4).describe("How many can build it at once."),
    lasts_days: count.default(120).describe("Until it would fall to ruin with no repair."),
    is_buildable: z.boolean().default(true).describe("If not, it is neither proposed, placed nor repaired."),
    one_for: count.default(60).describe("A settlement wants at most one for every so many residents."),
    benefits: z
      .record(contentId, count)
      .optional()
      .describe(
        "By domain, how many residents it serves. A workshop with none is built for the sake of what it makes.",
      ),
    upgrades_to: contentId.optional(),
    flammability: fraction.default(0.6),
    sparks: fraction.default(0).describe("The chance in a year that it sets itself alight."),
    beds: count.optional().describe("This makes it a home."),
    households: count
      .optional()
      .describe(
        `The most that share its beds. Unless given, one if it has up to ${MOST_FAMILY_BEDS} beds, and otherwise as many as fit.`,
      ),
    shelter: z
      .number()
      .min(0)
      .max(40)
      .optional()
      .describe("It can be entered, and is this many degrees warmer than the cold outside."),
    household: z
      .record(contentId, z.number().positive().max(10))
      .default({})
      .describe("What each who lives here uses in a day."),
    stores: z.record(contentId, count).optional().describe("Capacity by good or group. Its shortages open jobs."),
    keeps: z.number().min(0).max(10).default(1).describe("A factor on spoiling."),
    wells_up: z.record(contentId, count).default({}).describe("Units an hour that come by themselves."),
    recipes: z.array(contentId).default([]),
    workers: z.int().min(1).max(16).default(1).describe("How many can work at its recipes at once."),
    provides: z.array(contentId).default([]).describe("What sources can require."),
    animals: count.optional().describe("How many it can keep."),
    hearth: z
      .strictObject({
        fuel: contentId,
        capacity: count,
        minutes_per_unit: minutes,
        lit_from: hourOfDay.default(0),
        lit_until: hourOfDay.default(0),
        lit_below: z.number().default(-100).describe("It also burns whenever the air is colder than this."),
        heat: z
          .number()
          .min(0)
          .default(0)
          .describe("Degrees added out of doors beside it, falling to none at `reach` tiles."),
        reach: z.number().min(1).max(12).default(1),
      })
      .optional()
      .describe("While it burns, the inside is warm."),
    gathering: z.enum(["day", "evening"]).optional().describe("People come here for company, most of all then."),
    clean_water: z.int().min(0).default(0).describe("How many residents it spares the river's water."),
    sanitation: z.int().min(0).default(0).describe("How many residents it keeps from fouling the water."),
    has_graves: z.boolean().default(false).describe("Funerals are held here, and mourners find comfort."),
    keeps_records: z.boolean().default(false).describe("What is public and accepted is written down."),
    sight: z.boolean().default(false).describe("The curious come to look."),
    visit: z
      .strictObject({
        relieves: z.record(contentId, fraction).describe("By need."),
        serves: contentId.optional().describe("A good that each visitor buys and uses."),
        motive: contentId.default("visit"),
      })
      .optional()
      .describe("People come here in their free time, when one of these needs presses."),
    guards: z
      .strictObject({ reach: z.int().min(1).max(1000).describe("In tiles."), share: fraction })
      .optional()
      .describe("It takes this share off the danger of the country around it."),
    patrol: paidActivity("A night round starts from here, and notices a fire sooner."),
    study: paidActivity("People come here in their free time to train a skill."),
    is_shop: z.boolean().default(false).describe("It holds its town's `wares`."),
    is_bank: z.boolean().default(false).describe("In a town, it takes deposits and lends."),
    business: z
      .strictObject({ security: z.int().min(0).max(100) })
      .optional()
      .describe("In a town, its visitors spend coin, and it has a till and a strongbox that can be robbed."),
    is_inn: z.boolean().default(false).describe("Travellers eat and sleep here."),
    interior: z
      .array(
        matching(
          /^[#cthbskr.Do@]+$/,
          "# wall, c counter, t table, h hearth, b bed, s shelves, k casks, r rock, . floor, D door, o guest and @ post",
        ),
      )
      .optional()
      .describe("Its plan, from the back row to the front. This makes it a building that is walked into."),
    look: appearance(buildingLook),
  })
  .describe("Something that is built. What it does follows from which fields it has.");
