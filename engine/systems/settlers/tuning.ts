// The figures of this system that content can turn.
import { contentId } from "../../catalog/fields.ts";
import { appeal, chance, factor, howMany, inCoins, inDays, inHours, level, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  settlers: {
    most_asked: howMany(8, "The most grown-ups who can be recruited at once.", { most: 50 }),
    most_letters: howMany(3, "The most invitations that can be waiting for an answer.", { most: 50 }),
    likeliest: chance(0.95, "The chance that someone comes is never more than this."),
    for_a_trade: factor(0.85, "On the chance of each recruit, when one profession is asked for."),
    draw: {
      land: level(0.4, "The draw of a settlement of which there is nothing else to say."),
      least: level(0.05, "The draw is never less than this."),
      beds: level(0.25, "What a spare bed for everyone who is asked for adds."),
      crowding: level(0.25, "What is taken off when nobody who lives there has a bed."),
      usual_food_days: inDays(1.5, "Stores that would last this long neither add nor take off.", {
        least: 0,
        isWhole: false,
      }),
      per_food_day: level(0.08, "What each day of food above that adds, and each below it takes off."),
      most_food: level(0.2, "The most that food adds."),
      name: level(0.25, "What the best of names as a place to live adds, and the worst takes off."),
      watch: level(0.05, "What a building that guards the settlement adds."),
      per_death: level(0.1, "What each recent death of anything but age takes off."),
      deaths_within_days: inDays(14, "How long such a death is talked of."),
      season: level(0.25, "What is taken off in the lean season."),
    },
    envoy: {
      appeal: appeal(0.6, "Of going to the road, among orders."),
      hours_per_day: inHours(5, "How long an envoy must be at the road each day to do all that they can.", {
        most: 24,
      }),
      when_absent: share(0.3, "What is left of the chance if the envoy never gets there."),
    },
    letters: {
      coins: inCoins(6, "What it costs to invite someone in particular."),
      again_after_days: inDays(28, "How long before someone who has said no can be asked again."),
      kin_days: inDays(5, "How long kin take to come."),
      kin_pull: factor(1.1, "On the draw, for kin. A letter from someone happy does up to half as much again."),
      town_days: inDays(2, "How long someone in a town takes to answer."),
      town_pull: factor(0.7, "On the draw, for someone in a town. Fondness for a resident doubles it at most."),
    },
    newcomers: {
      coins: inCoins(2, "What each grown-up brings."),
      child: chance(0.45, "That a couple bring a child, and then that they bring a second."),
      hunger: level(0.7, "How hungry they are from the road."),
      first_pace: factor(0.35, "Their pace of work on arriving.", { least: 0.05, most: 1 }),
      settled_in_days: inDays(5, "How long their pace takes to rise to everyone else's."),
    },
    choices: {
      stranger: contentId.default("stranger_asks_to_stay").describe("Asked about a stranger, who waits as a visitor."),
      couple: contentId.default("couple_ask_to_stay").describe("Asked about a couple, who wait on the road."),
    },
  },
};
