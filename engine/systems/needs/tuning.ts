// The figures of this system that content can turn.
import { fraction, minutes } from "../../catalog/fields.ts";
import {
  appeal,
  atOClock,
  chance,
  factor,
  howMany,
  inDays,
  inDegrees,
  inHours,
  inMinutes,
  inPoints,
  level,
  share,
} from "../../catalog/tuning-units.ts";

const WHOLE = { least: 0, isWhole: true };

export const TUNING = {
  meal_minutes: minutes.describe("How long a meal takes. (minutes)"),
  wander_relief: fraction.describe("What a stroll takes off the need to wander. (a level)"),
  needs: {
    food: {
      picking_appeal: appeal(0.7, "Of picking a meal, where fetching one from a store is 1."),
      searching_appeal: appeal(0.5, "Of searching for food, where fetching it from a store is 1."),
    },
    exposure: {
      cold_house_below: inDegrees(7, "A home that is colder than this at the coldest hour can make its people ill."),
      frost_below: inDegrees(0, "Someone who is frozen through can be frostbitten in air that is colder than this."),
      with_coat: share(0.35, "What a coat leaves of the chance that cold or a blaze does harm."),
      once_in_hours: inHours(6, "Someone runs the risk of frost or a blaze no more often than this."),
      frost: {
        chance: chance(0.3, "That someone who is frozen through in a frost is frostbitten."),
        health_lost: share(0.15, "How much of their remaining health that takes.", { most: 0.9 }),
      },
      fire: {
        chance: chance(0.3, "That someone who is overcome by the heat of a blaze is burnt."),
        health_lost: share(0.35, "How much of their remaining health that takes.", { most: 0.9 }),
      },
    },
    hardship: {
      flees_cold_at: level(0.5, "The health at which a freezing person's household leaves, if no building is warm."),
      flees_cold_with_shelter_at: level(
        0.25,
        "The health at which it leaves if another building is warm, but its own home is not.",
      ),
      flees_famine_at: level(0.7, "The health at which a starving person's household leaves, in a famine."),
      famine_hours: inHours(48, "How long the stores must have been nearly empty for it to be a famine."),
      hours_between_flights: inHours(
        12,
        "Divided by the number of households, how long after one has left the next can flee a famine.",
      ),
      failing_check_minutes: inMinutes(30, "How often a freezing or starving person thinks of leaving.", {
        most: 1440,
      }),
      cause_within_days: inDays(3, "How long an event can be named as the cause of someone starving or freezing.", {
        most: 365,
      }),
      per_day: {
        starvation: inPoints(2, "What a day on which a member starves adds to a household's hardship.", WHOLE),
        cold: inPoints(2, "What a day on which a member freezes adds.", WHOLE),
        thirst: inPoints(2, "What a day on which a member is parched adds.", WHOLE),
        hunger: inPoints(1, "What a day of rationing with empty stores adds.", WHOLE),
        homeless: inPoints(1, "What a day of the lean season in lodgings with no hearth adds.", WHOLE),
      },
    },
    warmth: {
      fire_sight: factor(2, "How much further than other things a lit hearth can be seen."),
      home_appeal: appeal(0.75, "Of warming up at home, where an open fire is 1."),
      cold_place_appeal: appeal(0.3, "Of huddling at a fire or in a home that is not warm enough."),
    },
    gear: {
      appeal: appeal(0.7, "Of fetching a tool, a coat or medicine for oneself."),
      coat_below: inDegrees(12, "Nobody fetches a coat until the air is colder than this.", { most: 50 }),
    },
    sleep: {
      bedtime_appeal: appeal(
        0.15,
        "Of going to bed at bedtime. Tiredness can double it. By default the hungry eat first.",
        { most: 0.5 },
      ),
      news_minutes: inMinutes(10, "How long someone who brings news home sits up to tell it.", { most: 240 }),
      nap_hours: inHours(2, "How long a nap at home lasts.", { most: 24 }),
      doze_hours: inHours(1, "How long an exhausted person sleeps in the open before deciding again.", { most: 24 }),
    },
    company: {
      least_appeal: appeal(0.3, "Of a gathering place to someone who is not lonely at all."),
      out_of_hours: share(0.5, "How much of its appeal a gathering place keeps at the wrong time of day."),
      best_size: howMany(6, "A gathering place appeals more with each person there, up to this many."),
      crowded_above: howMany(16, "A gathering place with more people than this is crowded."),
      crowded_appeal: appeal(0.5, "Of a crowded gathering place, where one of the best size is 1."),
      relief: level(0.6, "What a while in company of the best size takes off the need to belong."),
      evening: {
        from: atOClock(17, "When people begin to prefer the evening's gathering places."),
        until: atOClock(5, "When they go back to the day's."),
      },
    },
    leisure: {
      relief: level(0.7, "What a while at home, alone or with someone dear takes off the need for it."),
      comfort_of_solitude: level(0.15, "What a while alone takes off bad feelings."),
      comfort_of_company: level(0.15, "What a while with someone dear takes off bad feelings."),
      comfort_of_grave: level(0.12, "What a visit to a grave takes off bad feelings."),
      visits_grave_from: level(0.3, "The grief from which someone visits a grave."),
      grave_appeal: appeal(0.7, "Of visiting a grave, in the deepest grief."),
    },
    visits: {
      study_worth: factor(4, "How many hours of practice an hour of study is worth."),
      added_appeal: appeal(0.2, "What a building such as a tavern adds to the appeal of the need that it relieves."),
      added_study_appeal: appeal(0.15, "What a lesson adds to the appeal of curiosity."),
    },
    wandering: {
      in_the_dark: share(0.25, "How much of its appeal a stroll keeps after dark."),
      play_appeal: appeal(0.2, "The least appeal that playing outside by day has for a child."),
      daylight: {
        from: atOClock(6, "When it is light enough for a stroll."),
        until: atOClock(19, "When it is too dark for one."),
      },
    },
  },
};
