// The figures of this system that content can turn.
import { count, fraction } from "../../catalog/fields.ts";
import { factor, howMany, inDays, inHours, share, weight } from "../../catalog/tuning-units.ts";

export const TUNING = {
  hardship_to_leave: count.describe(
    "The hardship at which a household leaves. Hard days add to it, and each good day takes 1 off. (points)",
  ),
  residents_per_project: count.describe(
    "A settlement works on one more site at a time for each so many residents. (a count)",
  ),
  worth_building: fraction.describe("The lowest score for which a settlement starts a project by itself. (a weight)"),
  planning: {
    known_for_from: factor(1.5, "A settlement is known for a domain that could serve this many times its people."),
    grown_per_side_trade: howMany(
      3,
      "A settlement starts a workshop for what it could live without for each so many grown-ups.",
    ),
    stocked_batches: howMany(
      5,
      "With no lasting supply of what a workshop uses, it is wanted only while so many batches are in store.",
    ),
    sites: {
      set_aside_after_days: inDays(1, "A site that has lacked something for this long stops holding up new ones."),
      dropped_after_days: inDays(
        10,
        "A site that the settlement chose is given up when it has lacked something for this long.",
      ),
      plans_again_below: howMany(
        4,
        "With fewer sites than this, a settlement plans again as soon as one is finished.",
        { least: 0 },
      ),
      in_famine: howMany(
        2,
        "How many sites that would bring in food are begun in a famine, however busy everyone is.",
        { least: 0, most: 20 },
      ),
      homes_while_suspended: howMany(
        2,
        "How many homes are begun for the homeless while all but essential work is suspended.",
        { least: 0, most: 20 },
      ),
    },
    scores: {
      taste_spread: share(
        0.45,
        "How far a settlement's own taste may raise or lower the score of each kind of building.",
      ),
      own_land: factor(1.5, "On the score of a kind of building that the settlement's land opens, other than a home."),
      workshop_need: weight(
        0.3,
        "The need for a workshop that serves no domain, but makes finished goods or uses idle ones.",
      ),
      upgrade_need: weight(0.24, "The need for an upgrade to a building that still serves."),
      halving_hours: inHours(380, "A building that costs this much labour, with its materials, scores half."),
      hours_per_material: inHours(0.6, "The labour that each unit of material counts as.", { least: 0 }),
      passed_to_supplier: share(0.75, "How much of a blocked building's score passes to one that would supply it."),
      many_served: howMany(8, "A building scores less if it would serve only a small part of this many people."),
      in_trouble: factor(1.8, "On a domain's weight during the shortage, or after the fire, that it guards against."),
      before_winter_days: inDays(
        14,
        "How long before the lean season the domains that guard against shortage weigh more.",
        { least: 0 },
      ),
      before_winter: factor(1.35, "On the weight of those domains in that time."),
    },
    upgrades: {
      days_before_winter: inDays(8, "No upgrade is begun when the lean season is nearer than this.", { least: 0 }),
      condition_below: share(0.8, "Only a building in worse condition than this is upgraded."),
    },
    alerts: {
      winter_warning_days: inDays(4, "How long before the lean season its alerts begin.", { least: 0 }),
      food_before_winter_days: inDays(3, "Less food than this raises an alert before the lean season.", { least: 0 }),
      food_in_winter_days: inDays(2, "Less food than this raises an alert during the lean season.", { least: 0 }),
      unfed_animal_days: inDays(2, "An animal that has gone unfed for longer than this raises an alert."),
    },
  },
};
