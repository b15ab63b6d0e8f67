// The figures of the kernel that content can turn.
import { z } from "zod";
import { count, fraction, minutes } from "../../catalog/fields.ts";
import {
  atOClock,
  chance,
  inDays,
  inDegrees,
  inHours,
  inMinutes,
  inTiles,
  level,
  share,
} from "../../catalog/tuning-units.ts";

export const TUNING = {
  first_year: z
    .int()
    .min(1)
    .max(100_000)
    .default(1)
    .describe("What the calendar calls the year in which a world begins. (a year)"),
  years_aged_per_year: z
    .number()
    .positive()
    .describe("How many years people age in one year of the calendar. (a factor)"),
  tiles_per_minute: z.number().min(0.1).max(20).describe("How fast people walk. (tiles a minute)"),
  sight_tiles: z.int().min(1).max(32).describe("How far someone of middling perception sees. (tiles)"),
  wander_tiles: z
    .int()
    .min(1)
    .max(128)
    .describe("How far from where they are people look for somewhere to stroll to. (tiles)"),
  hope_hours: z
    .number()
    .min(0.1)
    .describe("After this long, a store that was seen empty is worth another look. (hours)"),
  healing_per_day: fraction.describe("How much health someone regains in a day. (a share of the whole)"),
  handling_minutes: minutes.describe("How long it takes to take from a store, or to put in. (minutes)"),
  pastime_minutes: minutes.describe("How long people usually sit, stand or gaze before deciding again. (minutes)"),
  carried_mass: z.number().min(1).max(1000).describe("How much one person carries in a load. (kilograms)"),
  warm_room: z.number().describe("How warm it is in a shelter whose hearth burns. (°C)"),
  minutes_per_coin: count.describe("The work that earns one coin. (minutes)"),
  halving_tiles: z.number().positive().describe("An option this far away scores half. (tiles)"),
  climate: {
    coldest_hour: atOClock(4, "When the open air is coldest.", { most: 9 }),
    warmest_hour: atOClock(14, "When the open air is warmest.", { least: 10 }),
    spell_hours: inHours(6, "How long the weather stays the same before it may change.", { least: 1, most: 24 }),
    steadiness: chance(0.7, "That a spell has the day's prevailing weather, and not one of its own."),
    campfire_warmth: inDegrees(16, "How warm it is by the fire that someone lights to rest in the wild.", { most: 40 }),
  },
  goods: {
    quality_on_price: share(0.6, "How much more the finest goods fetch than ordinary ones, and the worst less."),
    quality_on_service: share(0.4, "How much better and longer the finest gear serves, and the worst less.", {
      most: 0.9,
    }),
    heap_within_tiles: inTiles(6, "Goods left on the ground join a heap that is this near.", { most: 32 }),
  },
  people: {
    shared_appeal: share(0.4, "How much of another need's appeal is added to an option at the same place."),
    mood_lost_to_need: level(0.25, "What a need at its worst takes off someone's mood."),
    grief_soothed: share(0.2, "How much a comfort eases grief, compared with other bad feelings."),
    most_lateness_minutes: inMinutes(40, "Each person keeps their routine late by up to this much.", { most: 180 }),
    harm_when_nursed: share(0.4, "How much of an ailment's harm is left while the patient is nursed."),
    walk_lost_to_wounds: share(0.6, "How much of their walking pace someone at death's door loses."),
    minutes_to_first_rank: inMinutes(
      400,
      "The practice that earns a skill's first rank. The tenth takes 100 times as long.",
    ),
  },
  chronicle: {
    recent_days: inDays(4, "How long a notable event can be named as the cause of another.", { most: 365 }),
  },
};
