// The figures of this system that content can turn.
import { z } from "zod";
import { fraction } from "../../catalog/fields.ts";
import {
  appeal,
  atOClock,
  chance,
  factor,
  howMany,
  inDays,
  inHours,
  inMinutes,
  inTiles,
  inYears,
  level,
  share,
  weight,
} from "../../catalog/tuning-units.ts";

export const TUNING = {
  affinity: z.strictObject({
    conversation: fraction.describe(
      "How far a conversation raises affinity toward its highest. (a share of the whole)",
    ),
    support: fraction.describe("How far a kindness raises affinity toward its highest. (a share of the whole)"),
    disagreement: fraction.describe("How far a quarrel lowers affinity toward its lowest. (a share of the whole)"),
    household: fraction.describe("The usual affinity between those who start out in one household. (a level)"),
  }),
  life: {
    fertile: z.strictObject({
      from: z.int().min(18).describe("The youngest that a woman conceives. (years of age)"),
      until: z.int().min(18).describe("The oldest that a woman conceives. (years of age)"),
    }),
    conception_per_day: fraction.describe("That a couple with a home and no child conceives, each day. (a chance)"),
    years_between_births: z
      .int()
      .min(0)
      .describe("How old all of a mother's children must be before she conceives again. (years of age)"),
    pregnancy_days: z.number().min(1).max(1000).describe("How long a pregnancy lasts. (days)"),
    arrivals_per_day: fraction.describe("That a stranger comes to stay, each day. (a chance)"),
    settlers_per_day: fraction.describe(
      "That a couple comes, each day and for each empty home in a settlement with nobody young. (a chance)",
    ),
    leavers_per_day: fraction.describe("That a young person with no ties leaves, each day. (a chance)"),
  },
  families: {
    unmet_need_feeling: level(
      0.15,
      "How much a need that is critical at the day's end adds to the feeling that it wears on.",
    ),
    births: {
      named_for_the_dead: chance(
        0.5,
        "That a baby is named after a dead relative, if there is one whose name is free.",
      ),
      hard_pregnancy: chance(0.22, "That a pregnancy is a hard one."),
      hardness_shows_days: inDays(3, "How long before the birth that is known.", { least: 2 }),
      hard_birth_goes_badly: chance(0.6, "That a hard birth leaves the mother gravely ill, with no midwife."),
      trait_inherited: chance(0.35, "That each trait that a parent was born with is passed on."),
    },
    newcomers: {
      practice_per_year: inMinutes(
        60,
        "The most practice that a newcomer has at their own trade, for each year of their age.",
        { least: 0, most: 10_000 },
      ),
      meetings_with_housemates: howMany(20, "How often a newcomer counts as having met each housemate already.", {
        least: 0,
        most: 1000,
      }),
      sources_known_of_own_trade: howMany(
        3,
        "How many sources of each kind a newcomer is shown, for their own trade.",
        { least: 0, most: 24 },
      ),
      sources_known_of_other_trades: howMany(
        1,
        "How many sources of each kind a newcomer is shown, for other trades.",
        { least: 0, most: 24 },
      ),
      heirloom: chance(0.4, "That a stranger brings an heirloom."),
    },
    migration: {
      arrival_for_love: factor(3, "How much likelier a stranger is to stay where someone has nobody to court.", {
        least: 1,
      }),
      leaving_in_misery: factor(3, "How much likelier a wretched person is to leave.", { least: 1 }),
      wretched_below: level(-0.3, "The mood below which someone counts as wretched.", { least: -1 }),
      young_until: inYears(28, "Only people up to this age come as settlers, or leave to see the world.", {
        least: 22,
        most: 60,
      }),
      enough_young: share(0.5, "No settlers come when this many of the residents are young.", { least: 0.01 }),
      fewest_residents_to_leave: howMany(
        12,
        "Nobody leaves to see the world from a settlement of fewer people than this.",
      ),
    },
    courtship: {
      same_sex: chance(0.07, "That someone is drawn to their own sex."),
      widest_age_gap: inYears(
        5,
        "The widest gap in age between two who court, before a fifth of the elder's age is added.",
      ),
      attraction_per_talk: share(0.2, "How fast a friendly talk raises attraction between two who could court."),
      sweethearts_part_below: level(0.1, "The affinity below which a quarrel parts sweethearts.", { least: -1 }),
      partners_part_below: level(-0.45, "The affinity below which a quarrel parts a married couple.", { least: -1 }),
      begins: {
        attraction: level(0.4, "The attraction that both must feel to begin courting."),
        affinity: level(0.3, "The affinity that two must have to begin courting."),
      },
      betrothal: {
        attraction: level(0.8, "The attraction that both must feel to become betrothed."),
        affinity: level(0.55, "The affinity that two must have to become betrothed."),
      },
    },
    apprenticeship: {
      affinity: weight(0.3, "What a child's affinity counts for in the choice of a teacher, beside reputation."),
      parent: weight(0.05, "What being the child's parent counts for in the choice of a teacher."),
    },
    fostering: {
      kinship: weight(2, "What being a blood relative counts for in the choice of a guardian, beside reputation."),
      affinity: weight(0.3, "What affinity with an orphan counts for in the choice of a guardian."),
    },
    households: {
      grieving_from: level(0.3, "A household is grieving when a member's grief is this strong."),
      strained_from: level(0.4, "A household is strained when one member resents another this much."),
      thriving_from: level(0.4, "A household is thriving when its mean mood is this high.", { least: -1 }),
    },
    gatherings: {
      begin_at: atOClock(18.5, "When a wedding, a funeral or a feast begins.", { isWhole: false }),
      length_hours: inHours(2, "How long a gathering lasts.", { least: 1, most: 12 }),
      notice_hours: inHours(4, "The least time between calling a gathering and its start.", { most: 240 }),
      everyone_invited_up_to: howMany(
        40,
        "In a settlement of up to this many people, everyone is invited to everything.",
      ),
      appeal: appeal(0.95, "Of attending a gathering, among duties."),
      feast_days_before_winter: inDays(2, "How long before the lean season the feast is called.", { most: 365 }),
      feast_needs_food_days: inDays(1, "There is no feast with less food than this in store.", {
        least: 0,
        isWhole: false,
      }),
    },
    mourning: {
      burial_comfort: level(0.3, "What a funeral at a graveyard takes off each guest's bad feelings."),
      death_seen_within: inTiles(30, "How near a neighbour must be to see a death.", { most: 200 }),
      given_up_after_days: inDays(4, "How long after an unseen death the settlement gives up hope.", { most: 365 }),
    },
  },
};
