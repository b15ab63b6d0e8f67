// The figures of this system that content can turn.
import { atOClock, chance, factor, howMany, inDays, level } from "../../catalog/tuning-units.ts";

export const TUNING = {
  dilemmas: {
    asked_at: atOClock(10, "When a dilemma may be put, once a day."),
    quiet_days: inDays(2, "None comes in a world's first days.", { least: 0 }),
    choices_per_year: howMany(
      15,
      "Dilemmas come more often while there have been fewer choices than this, of any kind.",
    ),
    chance_per_lacking: chance(0.25, "The chance of one in a day, for each choice that the last half year has lacked."),
    least_chance: chance(0.06, "The chance of one in a day, however many choices there have been."),
    strangers_chance: chance(0.14, "The chance in a day that strangers ask to stay. `arrival_chance` multiplies it."),
    strangers_apart_days: inDays(3, "The least time between two parties of strangers.", { least: 0 }),
    most_open: howMany(2, "None comes while so many choices wait."),
    respite_days: inDays(7, "Whoever a choice was about is spared another dilemma for so long.", { least: 0 }),
    once_asked: factor(0.4, "Multiplies a dilemma's weight for each time that it is in the record of choices.", {
      most: 1,
    }),
    rival_from: level(0.15, "The resentment at which someone counts as a rival."),
  },
};
