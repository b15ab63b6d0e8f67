// Content that frames a world: seasons, scenarios, words and the numbers that tune the rules.
import { z } from "zod";
import { contentId, count, fraction, icon, minutes, named } from "./common.ts";
import { weapon } from "./goods.ts";
import { REGARDS } from "./inner-life.ts";
import { regionTuning } from "./services.ts";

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
    look: z.enum(["spring", "summer", "autumn", "winter"]),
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
    look: z.enum(["clear", "cloud", "rain", "storm", "snow", "haze"]),
  })
  .describe("Each spell of six hours has one kind of weather, for the whole world.");

const perResidents = z.record(contentId, z.number().positive());

export const scenario = z
  .strictObject({
    ...named,
    description: z.string(),
    population: count.describe("Unless the player asks for another."),
    settlement_size: count.describe("A larger population is split into settlements of about this size."),
    names: contentId,
    homes: z
      .array(contentId)
      .describe("The buildings that households start in. With none, they lodge in whatever gives shelter."),
    has_towns: z.boolean().default(false).describe("Whether the towns stand around the player's settlement."),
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
    action: z.string().describe("The option, as a command: Fetch a meal."),
    doing: z.string().describe("What follows 'so': fetching a meal from {place}."),
    because: z.string().describe("What speaks for it: {feeling}."),
    knowing: z.string().optional().describe("What makes it possible: expects to find food at {place}."),
  })
  .describe("The words for one option that an action can offer. They may use {place}, {good} and {feeling}.");

export const text = z
  .strictObject({ id: contentId, says: z.array(z.string().min(1)).min(1).describe("ICU messages that say the same.") })
  .describe(
    "Words that the engine asks for by id. If `talk.trait.shy` is missing, `talk.trait` stands in, then `talk`.",
  );

const regardChanges = z.partialRecord(z.enum(REGARDS), z.number().min(-1).max(1));
const bothSides = z.strictObject({
  said: regardChanges.describe("The speaker's, toward the listener."),
  heard: regardChanges,
});

export const tuning = z
  .strictObject({
    years_aged_per_year: z.number().positive(),
    tiles_per_minute: z.number().min(0.1).max(20),
    sight_tiles: z.int().min(1).max(32),
    wander_tiles: z.int().min(1).max(128),
    hope_hours: z.number().min(0.1).describe("After this long, a store that was seen empty is worth another look."),
    healing_per_day: fraction,
    meal_minutes: minutes,
    handling_minutes: minutes.describe("Taking from a store, or putting in."),
    work_step_minutes: minutes.describe("How long someone works before looking up."),
    pastime_minutes: minutes,
    shortage_below: fraction.describe("A store this empty opens a job."),
    crisis_below: fraction.describe("A food store this empty calls people to work out of hours."),
    plenty_above: fraction.describe("A store this full closes its job."),
    carried_mass: z.number().min(1).max(1000).describe("Kilograms in a load."),
    warm_room: z.number().describe("°C in a shelter whose hearth burns."),
    pace_per_skill: fraction.describe("What each rank of a skill adds to the pace of work."),
    claim_hours: z
      .number()
      .min(0.1)
      .describe("How long breaks may keep a job waiting before someone else can have it."),
    repair_below: fraction,
    winter_share: fraction.describe("How much of a store is kept back of what is saved for winter."),
    rationing: z.strictObject({
      below_days: z
        .number()
        .min(0)
        .describe("It begins with less food than this in store, and ends with twice as much."),
      hunger: fraction.describe("A factor on how fast hunger rises."),
      pace: fraction,
    }),
    wanting_pace: fraction.describe("A factor on the work of those whose home lacks water."),
    hardship_to_leave: count.describe("Hard days, less good ones, after which a household leaves."),
    minutes_per_coin: count.describe("The work that earns one coin."),
    wallet: count.describe("Coins past this many are taken home."),
    dues: fraction.describe("The share of a household's savings that goes to the treasury each day."),
    residents_per_project: count,
    worth_building: fraction.describe("The lowest score for which a settlement starts a project by itself."),
    job_weights: z
      .strictObject({
        priority: fraction,
        trade: fraction,
        urgency: fraction,
        skill: fraction,
        pin: fraction,
        household: fraction.describe("For a job of their own home."),
        regular: fraction.describe("For a workshop or an animal that they have made theirs."),
        risk: fraction.describe("Taken off for danger, by how much they mind it."),
        held: fraction.describe("For the job that someone already has, so that they come back to it."),
      })
      .describe("What each counts for in a job's score, before distance."),
    halving_tiles: z.number().positive().describe("An option this far away scores half."),
    talk_chance: fraction,
    talk_minutes: minutes,
    talk_pause_minutes: minutes.describe("From the end of one talk until a person will have another."),
    talk_relief: fraction,
    quarrel_chance: fraction,
    support_chance: fraction,
    affinity: z.strictObject({
      conversation: fraction,
      support: fraction,
      disagreement: fraction,
      household: fraction,
    }),
    wander_relief: fraction,
    regard: z.strictObject({ conversation: bothSides, support: bothSides, disagreement: bothSides }),
    wilds: z.strictObject({
      quiet_days: z.int().min(0).describe("At the start of a world, with no incident and no venture."),
      ventures_per_day: fraction.describe("The chance that a settlement sends out a party by itself."),
      furthest_venture: count.describe("In tiles."),
      unarmed: weapon,
      down_below: fraction.describe("A blow that leaves less health than this leaves someone unable to walk."),
    }),
    region: regionTuning,
    life: z.strictObject({
      fertile: z.strictObject({ from: z.int().min(18), until: z.int().min(18) }),
      conception_per_day: fraction.describe("For a couple with a home and no child."),
      years_between_births: z.int().min(0),
      pregnancy_days: z.number().min(1).max(1000),
      arrivals_per_day: fraction,
      settlers_per_day: fraction.describe(
        "That a couple comes, for each empty home in a settlement with nobody young.",
      ),
      leavers_per_day: fraction.describe("For each young person with no ties."),
    }),
  })
  .describe("Numbers that tune the rules.");
