// Content that frames a world: seasons, scenarios, words and the numbers that tune the rules.
import { z } from "zod";
import { contentId, count, fraction, icon, minutes, named } from "./common.ts";

export const season = z
  .strictObject({
    ...named,
    icon,
    days: count,
    coldest: z.number().describe("°C before dawn."),
    warmest: z.number().describe("°C in the afternoon."),
    look: z.enum(["spring", "summer", "autumn", "winter"]),
  })
  .describe("A part of the year, in the order given.");

const perResidents = z.record(contentId, z.number().positive());

export const scenario = z
  .strictObject({
    ...named,
    description: z.string(),
    population: count.describe("Unless the player asks for another."),
    settlement_size: count.describe("A larger population is split into settlements of about this size."),
    names: contentId,
    homes: z.array(contentId).min(1).describe("The buildings that households start in."),
    buildings: perResidents.describe("One of each building for every so many residents, and at least one."),
    sources: perResidents.describe("One of each source for every so many residents, and at least three."),
    stocked: fraction.describe("How full stores start."),
    projects: z.array(contentId).describe("What a settlement builds. It takes the one it has fewest of."),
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
  .describe("The words for one option that an action can offer. They may use {place} and {feeling}.");

export const text = z
  .strictObject({ id: contentId, says: z.array(z.string().min(1)).min(1).describe("ICU messages that say the same.") })
  .describe(
    "Words that the engine asks for by id. If `talk.trait.shy` is missing, `talk.trait` stands in, then `talk`.",
  );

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
    residents_per_project: count,
    job_weights: z
      .strictObject({
        priority: fraction,
        trade: fraction,
        urgency: fraction,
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
  })
  .describe("Numbers that tune the rules.");
