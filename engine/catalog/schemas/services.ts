// Content about what a town provides by a lawful door and a grey one, about theft, and the numbers that tune trade.
import { z } from "zod";
import { contentId, count, fraction, hourOfDay, icon, minutes, named, stat } from "./common.ts";

const PLIGHTS = ["hunger", "illness", "wound", "hearth", "home", "journey", "danger"] as const;
export type Plight = (typeof PLIGHTS)[number];
export const CHANNELS = ["lawful", "grey"] as const;
export type Channel = (typeof CHANNELS)[number];

const coins = z.int().min(0).max(10_000);
const door = {
  name: named.name,
  at: z.array(contentId).min(1).describe("Kinds of building. It is at the first that the town has."),
  price: coins,
};

export const service = z
  .strictObject({
    ...named,
    icon,
    answers: z
      .enum(PLIGHTS)
      .describe("Who seeks it, and what it does for them. `hearth` and `home` are supplies for those."),
    gives: z
      .strictObject({
        ware: contentId,
        amount: count,
        reserve: z.number().min(0).max(100).describe("How many the relief store keeps for each resident."),
        is_imported: z.boolean().default(false).describe("What the town cannot spare comes from beyond the frontier."),
      })
      .optional(),
    lawful: z.strictObject({
      ...door,
      hours: z.strictObject({ from: hourOfDay, until: hourOfDay }),
      minutes: minutes.describe("For each person in the queue."),
      least_standing: z.int().min(0).max(100).default(0).describe("With 0 it is an essential, which nobody is denied."),
    }),
    grey: z.strictObject({
      ...door,
      minutes: minutes.describe("To find the dealer."),
      reliability: fraction,
      exposure: fraction.describe("How likely it is to be found out."),
    }),
  })
  .describe("Something that people in need can get in a town, by either of two channels.");

export const theftStage = z
  .strictObject({
    ...named,
    says: z.string().describe("As it is done. It may name {a} and {place}."),
    minutes,
    takes: z.enum(["nothing", "till", "customers", "strongbox"]),
    exposure: fraction.describe("What it adds to the chance of being noticed."),
    check: z
      .strictObject({ stat, against: z.int().min(1).max(40) })
      .optional()
      .describe("If it fails, nothing is taken."),
  })
  .describe("One stage of robbing a business, in the order given. The thief may leave after any.");

export const regionTuning = z.strictObject({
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
