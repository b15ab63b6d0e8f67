// The figures of this system that content can turn.
import { atOClock, factor, howMany, inCoins, inDays, inHours, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  pedlars: {
    first_after_days: inDays(4, "When the first pedlar comes to a new settlement whose land is endowed.", { least: 0 }),
    every_days: inDays(7, "The days from one pedlar to the next. None comes in the lean season."),
    come_at: atOClock(9, "When a pedlar comes."),
    nights: howMany(2, "How many nights a pedlar stays.", { most: 28 }),
    purse: inCoins(40, "What a pedlar brings to buy with."),
    purse_per_resident: inCoins(3, "What a pedlar brings besides, for each resident."),
    pack_per_resident: inCoins(2, "The worth of each good in a pedlar's pack, for each resident."),
    most_taken: howMany(30, "The most of one good that a pedlar buys."),
    asks: factor(1.5, "On the price of what a pedlar sells."),
    pays_for_riches: factor(0.8, "On the price of what a pedlar buys, if the land is known for it."),
    pays_for_others: factor(0.4, "On the price of any other good that has a quality."),
    village: {
      deals_after_hours: inHours(30, "How long the village waits for the player before it deals by itself."),
      sells: share(0.5, "How much it sells of what it can spare of its land's riches."),
      sells_below: inCoins(8, "It sells only while the treasury has less than this for each resident."),
      spends: share(0.5, "How much of the treasury it will spend."),
      keeps_food_days: inDays(10, "It sells no food while it has less than would last this long."),
      keeps_doses: howMany(3, "It buys medicine up to so many doses.", { least: 0 }),
    },
  },
};
