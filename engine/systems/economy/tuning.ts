// The figures of this system that content can turn.
import { count, fraction } from "../../catalog/fields.ts";
import { chance, factor, inCoins, inDays, inDegrees, inHours, inPoints, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  wallet: count.describe("Coins past this many are taken home. (coins)"),
  dues: fraction.describe("How much of a household's savings goes to the treasury each day. (a share of the whole)"),
  economy: {
    hearth_check_hours: inHours(3, "How often someone thinks of lighting a hearth that is out.", { most: 24 }),
    quality: {
      unskilled: inPoints(42, "The quality of what is made with no skill and no tools. 50 is ordinary.", { least: 0 }),
      per_rank: inPoints(5.5, "What each rank of the maker's skill adds.", { least: 0 }),
      from_tools: inPoints(30, "What a tool would add that doubled the pace of work. Others add in proportion.", {
        least: 0,
      }),
      from_materials: share(0.4, "How much of its inputs' distance from the ordinary a thing keeps."),
      from_land: inPoints(6, "What an input adds that the land is rich in.", { least: 0 }),
      luck: inPoints(5, "The most that a good or a bad day adds or takes away.", { least: 0, isWhole: true }),
    },
    harvest: {
      least_yield: factor(0.2, "The least that bad weather can leave of a crop's usual yield.", { most: 1 }),
      most_yield: factor(1.5, "The most that good weather can make of a crop's usual yield.", { least: 1, most: 10 }),
      rich_above: factor(1.15, "A harvest above this much of the usual yield is reported as rich.", {
        least: 1,
        most: 10,
      }),
      poor_below: factor(0.85, "A harvest below this much of the usual yield is reported as poor.", { most: 1 }),
    },
    pay: {
      workshop_share: share(
        0.25,
        "What the treasury pays a workshop of its batch's price. The worker gets half of that.",
      ),
      workshop_float: inCoins(3, "What a workshop keeps to pay its workers. The rest goes to the treasury as rent."),
      most_spent_on_wages: share(0.5, "The most of the treasury that is paid out as wages in a day."),
    },
    herds: {
      birth_per_day: chance(0.25, "That a fed pair has young, on each day of its season when there is room."),
      fed_within_days: inDays(2, "Only animals that were fed this recently breed.", { most: 365 }),
    },
    shortages: {
      begin_below: share(0.15, "An essential is short when its stores are less full than this.", { most: 0.3 }),
      end_at: share(0.4, "A shortage ends when the stores are this full again.", { least: 0.3 }),
      plenty_days: inDays(2.5, "This much food counts as full stores, however large they are.", {
        least: 0.1,
        isWhole: false,
      }),
    },
    spoilage: {
      cold_below: inDegrees(4, "Goods keep better when the air is colder than this.", { most: 50 }),
      in_cold: share(0.4, "How much of the usual spoilage happens in the cold."),
      in_depot: share(
        0.4,
        "How much of the usual spoilage happens in a cart or another holder that is not a building.",
      ),
    },
  },
};
