// The figures of this system that content can turn.
import {
  appeal,
  chance,
  factor,
  howMany,
  inDays,
  inHours,
  inMinutes,
  inTiles,
  level,
} from "../../catalog/tuning-units.ts";

export const TUNING = {
  stories: {
    incidents: {
      beast_at_hand: chance(0.5, "For telling a risk: that one of a kind which is known in a region is within a run."),
      stumbles_on_beast: chance(0.022, "For telling a risk: that an hour in a region brings on one given beast of it."),
      beast_in_unseen_country: chance(0.2, "The same, where nobody has looked."),
      ambush_tiles: inTiles(12, "How near beasts have crept before an ambush is seen.", { least: 2, most: 30 }),
      scene_tiles: inTiles(60, "How far someone can go from an incident out of doors and still have a part in it."),
      calm_after_fight_hours: inHours(
        6,
        "For this long after a fight, only grave incidents happen to those who were in it, or to their party.",
        { least: 0 },
      ),
      most_open: howMany(3, "The most incidents that chance opens at once in a settlement.", { least: 0, most: 20 }),
      respite_days: inDays(2, "For this long after an incident, someone is less likely to be in another.", {
        least: 0,
      }),
      during_respite: factor(1 / 3, "Multiplies the chance of an incident for someone during that time."),
      when_led: factor(2, "Multiplies the chance of an incident for those whom the player leads."),
      at_explored_site: factor(0.3, "Multiplies the chance of an incident at a site that has been explored before."),
      missed_after_hours: inHours(3, "How long it takes for someone who is lost to be missed at home."),
      time_to_arrive_hours: inHours(
        8,
        "How long someone who is sent to an incident has to get there, before it is left to those in it.",
      ),
      sequel_waits_days: inDays(14, "How long an incident that follows another waits for its people to be free."),
    },
    conversations: {
      speaking_tiles: inTiles(2.5, "Two people out of doors can talk from this near.", {
        least: 2.5,
        most: 20,
        isWhole: false,
      }),
      hailed_wait_minutes: inMinutes(25, "How long someone who is hailed stands and waits.", {
        most: 1440,
        isWhole: true,
      }),
      lapses_after_hours: inHours(3, "A conversation ends after this long with no choice from the player."),
      appeal: appeal(0.99, "The appeal of staying in a conversation."),
      names_rival_from: level(0.2, "Someone speaks of a rival whom they resent this much."),
    },
    quests: {
      traveller_within: inTiles(700, "A quest about a traveller picks one this near to the player's settlement.", {
        most: 10_000,
      }),
      surplus_from: howMany(10, "A quest about a surplus needs this many of a good in store."),
      memory_strength_from: level(0.25, "A quest about a memory needs one that is this strong."),
      most_repeatable: howMany(3, "The most repeatable quests that are asked of the player at once.", {
        least: 0,
        most: 20,
      }),
      longest_wait_minutes: inMinutes(7 * 24 * 60, "Someone who waits at a story's bidding gives up after this long.", {
        isWhole: true,
      }),
      resentment_forgiven: level(0.8, "The resentment that each side gives up when a story ends their feud."),
    },
    conditions: {
      site_within: inTiles(30, "The condition `sites` holds this near to a site.", { most: 150 }),
      within_call: inTiles(
        12,
        "Someone this near can take part in an incident, and keeps another from being `alone`.",
        { most: 200 },
      ),
      hurt_below: level(0.8, "Someone with less health than this is in the state `hurt`."),
      at_settlement_within: inTiles(30, "Someone this near to a settlement's square is `at` the settlement."),
      at_road_within: inTiles(10, "Someone this near to the middle of a road is `at` the road."),
      at_person_within: inTiles(6, "Someone this near to a person is `at` them."),
      at_building_within: inTiles(4, "Someone this near to a building with no inside is `at` it."),
    },
  },
};
