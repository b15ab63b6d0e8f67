// The figures of this system that content can turn.
import { z } from "zod";
import { fraction, minutes } from "../../catalog/fields.ts";
import {
  appeal,
  atOClock,
  factor,
  howMany,
  inDays,
  inHours,
  inMinutes,
  inPoints,
  level,
  share,
  weight,
} from "../../catalog/tuning-units.ts";

const WHOLE = { least: 0, isWhole: true };

export const TUNING = {
  work_step_minutes: minutes.describe("How long someone works before looking up. (minutes)"),
  shortage_below: fraction.describe("A store that is less full than this opens a job. (a share of the whole)"),
  crisis_below: fraction.describe(
    "A food store that is less full than this calls people to work out of hours. (a share of the whole)",
  ),
  plenty_above: fraction.describe("A store this full closes its job. (a share of the whole)"),
  pace_per_skill: fraction.describe("What each rank of a skill adds to the pace of work. (a share of the whole)"),
  claim_hours: z
    .number()
    .min(0.1)
    .describe("How long breaks may keep a job waiting before someone else can have it. (hours)"),
  repair_below: fraction.describe("A building in worse condition than this is repaired. (a share of the whole)"),
  winter_share: fraction.describe(
    "How much of a store is kept back of what is saved for winter. (a share of the whole)",
  ),
  rationing: z.strictObject({
    below_days: z
      .number()
      .min(0)
      .describe("Rationing begins with less food than this in store, and ends with twice as much. (days)"),
    hunger: fraction.describe("On how fast hunger rises under rationing. (a factor)"),
    pace: fraction.describe("On the pace of work under rationing. (a factor)"),
  }),
  wanting_pace: fraction.describe("On the pace of work of those whose home lacks water. (a factor)"),
  job_weights: z
    .strictObject({
      priority: fraction.describe("For a job of the highest priority. (a weight)"),
      trade: fraction.describe("For a job in the trade that they like best. (a weight)"),
      urgency: fraction.describe("For a job of the highest urgency. (a weight)"),
      skill: fraction.describe("For a job at which they have the highest skill. (a weight)"),
      pin: fraction.describe("For a job that the player has pinned. (a weight)"),
      household: fraction.describe("For a job of their own home. (a weight)"),
      regular: fraction.describe("For a workshop or an animal that they have made theirs. (a weight)"),
      risk: fraction.describe("Taken off for danger, by how much they mind it. (a weight)"),
      held: fraction.describe("For the job that someone already has, so that they come back to it. (a weight)"),
    })
    .describe("What each counts for in a job's score, before distance."),
  work: {
    most_hands: howMany(12, "The most people who fill one store at a time. Twice as many may fight a fire.", {
      most: 100,
    }),
    laying_in_days: inDays(5, "How long before the lean season stores of essentials are filled to the brim.", {
      least: 0,
    }),
    satisfying_minutes: inMinutes(200, "How much work wholly relieves the need to work."),
    essential_reserve: share(
      0.25,
      "How much of a store of something essential is kept back from inessential building and crafts.",
    ),
    demolition_labour: factor(0.12, "The labour of pulling down a sound building, compared with building it.", {
      least: 0.01,
      most: 10,
    }),
    batches_fetched: howMany(3, "For how many batches a worker fetches an input at once, if they can carry it.", {
      most: 100,
    }),
    preference: {
      preferred: weight(
        1.2,
        "What preferring a trade adds to someone's liking for it, of which 1 is a profession's most.",
      ),
      shunned: weight(2, "What shunning a trade takes off it."),
    },
    risk_tolerance: level(0.6, "A settlement's tolerance of risk, until the player gives any order about work."),
    appeal: {
      full_load: appeal(0.97, "Of delivering a full load. By default it comes before any other work."),
      part_load: appeal(0.15, "Of delivering a load while there is room to gather more."),
      searching: share(0.85, "How much of its appeal a job keeps when its source must first be found."),
    },
    urgency: {
      project: inPoints(45, "Of building anything but a home.", WHOLE),
      housing: inPoints(70, "Of building a home.", WHOLE),
      famine_relief: inPoints(100, "Of building or making what would ease a famine.", WHOLE),
      famine_gathering: inPoints(
        85,
        "Of gathering food in a famine. Keep it below famine_relief, or gathering takes the hands that an oven needs.",
        WHOLE,
      ),
      essential_craft: inPoints(75, "Of making something essential.", WHOLE),
      craft: inPoints(35, "Of making anything else.", WHOLE),
      crops: inPoints(95, "Of sowing a crop, and of taking in whatever has ripened.", WHOLE),
      target: inPoints(70, "Of gathering or making what a stock target lacks.", WHOLE),
      demolition: inPoints(20, "Of pulling a building down.", WHOLE),
      patrol: inPoints(60, "Of the night's patrol.", WHOLE),
      feeding_per_hour: inPoints(3, "Of feeding an animal, for each hour since it was fed.", { least: 0 }),
      inessential: share(
        0.3,
        "How much of its urgency is left to stocking what is not essential, and to building under rationing.",
      ),
      chore_is_duty_from: inPoints(80, "A household chore this urgent is a duty in free time too.", WHOLE),
    },
    animals: {
      fed_every_hours: inHours(20, "How long after a feed an animal is due another."),
      feeding_minutes: inMinutes(10, "How long it takes to feed an animal.", { most: 1440 }),
    },
    patrol: {
      stops: howMany(4, "How many places a patrol stops at.", { most: 12 }),
      starts: {
        from: atOClock(21, "The earliest that the night's patrol sets out."),
        until: atOClock(23, "The latest that it sets out."),
      },
    },
    repairs: {
      done_at: share(0.98, "The condition at which a repair stops."),
      hands: howMany(2, "The most people who repair one building at a time.", { most: 100 }),
      labour: factor(0.3, "The labour of repairing a ruin, compared with building it.", { least: 0.01, most: 10 }),
    },
  },
};
