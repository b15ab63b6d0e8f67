// The numbers that tune the rules.
import { z } from "zod";
import { coins, contentId, count, fraction, minutes } from "./common.ts";
import { weapon } from "./goods.ts";
import { REGARDS } from "./inner-life.ts";

const regionTuning = z.strictObject({
  days_wanted: z.number().min(0.1).max(100).describe("With this many days' use in store, a good has its usual price."),
  margin: fraction.describe("What a market takes on a stranger's deal. Trust takes up to half of it off."),
  cart_mass: count.describe("Kilograms in a caravan."),
  toll: coins,
  tax: fraction.describe("Of a business's takings."),
  working_capital: coins.describe("For each resident, in the treasury of a town that trades."),
  robberies_per_hour: fraction.describe("For a lone cart between quiet towns."),
  temptation_per_day: fraction.describe("The chance that a townsman robs each business, in a ward at rest."),
  migrations_per_day: fraction.describe(
    "The chance that a household goes, where a neighbouring town is plainly better.",
  ),
  outposts_live_as: contentId.describe("A scenario, whose buildings and sources an outpost begins with."),
  loan_interest: fraction.describe("For a season."),
  deposit_interest: fraction,
  strongbox: count.describe("With this many coins in it, it is taken to the counting house."),
  residents_per_ward: count,
  spillover: fraction.describe("The share of the difference that passes in an hour along a link of full strength."),
  half_lives: z.strictObject({ short: count, medium: count, lasting: count }).describe("In hours."),
  vouchers: coins.describe("For each person in a season."),
  deeds: z
    .strictObject({ kept: contentId, broken: contentId, robbery: contentId })
    .describe("What towns hear of the player's contracts and thefts."),
  away: z.strictObject({
    safe_hours: count.describe("Real hours for which a village cannot fail."),
    days: count.describe("Game days that pass in those hours."),
    most_days: count.describe("However long the player was away."),
  }),
});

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
