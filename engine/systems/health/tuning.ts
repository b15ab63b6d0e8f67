// The figures of this system that content can turn.
import {
  appeal,
  chance,
  factor,
  inDays,
  inHours,
  inMinutes,
  level,
  share,
  weight,
} from "../../catalog/tuning-units.ts";

export const TUNING = {
  health: {
    accidents: {
      minutes_per_accident: inMinutes(7200, "At a risk of 1, there is one accident in this much work.", {
        most: 10_000_000,
      }),
      hours_in_a_day: inHours(5, "The gathering in a day of it, without the walks, for telling its risk.", {
        most: 24,
      }),
      health_lost: share(0.35, "How much of someone's remaining health an accident takes.", { most: 0.9 }),
    },
    illness: {
      immune_days: inDays(21, "How long someone cannot catch an ailment again after recovering.", { least: 0 }),
      least_severity: factor(0.6, "On the harm that the mildest case of an ailment does.", { most: 1 }),
      most_severity: factor(1.7, "On the harm that the worst case of an ailment does.", { least: 1, most: 10 }),
      risk_with_wells: share(0.35, "How much of the risk from water is left when wells serve everyone."),
      risk_with_latrines: share(0.3, "How much of the risk from water is left when latrines serve everyone."),
    },
    wounds: {
      healing: {
        resting: factor(1.4, "On the pace of healing, while they keep to their bed."),
        travelling: factor(0.6, "On the pace of healing, while they are out in the country."),
        dressed: factor(1.25, "On the pace of healing, once they have been nursed."),
        dosed: factor(1.4, "On the pace of healing, once they have had medicine."),
      },
      festers_after_hours: inHours(24, "A wound has its one chance to fester when it is this old."),
      left_when_dressed: share(0.6, "What nursing leaves of the chances that a wound festers or leaves a mark."),
      left_when_dosed: share(0.4, "What medicine leaves of the same."),
      marks_after_festering: factor(2.5, "On the chance that a wound leaves a mark, if it has festered."),
    },
    crises: {
      turns_after_hours: inHours(14, "When a case may turn grave, or halfway through if that is sooner."),
      crisis_after_hours: inHours(36, "How long there is between the warning and the crisis.", { least: 1 }),
      usual_harm: share(0.35, "A wound that takes this much health turns grave as often as its ailment says.", {
        least: 0.01,
      }),
      health_left: level(0.4, "The most health that someone has when their case has turned grave.", { least: 0.05 }),
      sinking_below: level(0.45, "With less health than this, a warning is given if an ailment would take the rest."),
      worst: chance(0.9, "The most that the chance of dying at a crisis can be."),
      turn_with_medicine: share(0.5, "What medicine leaves of the chance that a case turns grave."),
      with_medicine: share(0.5, "What medicine leaves of the chance of dying at a crisis."),
      when_nursed: share(0.65, "What nursing leaves of it."),
      per_healing_rank: share(0.1, "What each rank of a nurse's or a midwife's healing takes off."),
      best_healer: share(0.4, "The least that their skill leaves."),
      with_healers_house: share(0.75, "What is left where a building makes medicine."),
      in_cold_house: factor(1.4, "On the chances of turning grave and of dying, in a cold house."),
      when_starving: factor(1.4, "On the same, for someone who is starving."),
    },
    risk: {
      real_from_wound: chance(0.2, "From this chance of a wound, a risk is called real."),
      real_from_death: chance(0.01, "From this chance of a death, a risk is called real."),
      grave_from_death: chance(0.06, "From this chance of a death, a risk is called grave."),
    },
    nursing: {
      practice: share(0.5, "How much of the time spent nursing counts as practice at healing."),
      kindness: weight(0.2, "What kindness adds to the willingness to nurse, beside duty and affinity."),
      willing_above: weight(0.25, "The willingness that someone needs to nurse a patient."),
      appeal: appeal(0.98, "Of nursing a patient, among duties."),
      lasts_hours: inHours(16, "How long a patient counts as nursed after a visit."),
    },
    sickbed: {
      appeal: appeal(0.35, "Of keeping to bed when ill. By default it is above bedtime and below real hunger."),
      stint_hours: inHours(1.5, "How long a patient lies, or a nurse sits, before deciding again.", { most: 24 }),
    },
  },
};
