// The figures of this system that content can turn.
import { fraction } from "../../catalog/fields.ts";
import {
  appeal,
  chance,
  factor,
  howMany,
  inHours,
  inMinutes,
  inThousandths,
  inTicks,
  inTiles,
  level,
  share,
} from "../../catalog/tuning-units.ts";
import { weapon } from "../../kernel/content/goods-schema.ts";

export const TUNING = {
  wilds: {
    unarmed: weapon.describe("What someone fights with who has no weapon."),
    down_below: fraction.describe("A blow that leaves less health than this leaves someone unable to walk. (a level)"),
  },
  combat: {
    aim: {
      ordinary: chance(0.62, "That an ordinary person's blow lands."),
      per_dexterity: share(0.035, "What each point of dexterity above 5 adds to that."),
      per_skill: share(0.025, "What each rank of hunting adds."),
      fatigue: share(0.3, "What utter weariness takes off."),
      fear: share(0.2, "What the height of fear takes off."),
      lost_to_wounds: share(0.3, "How much of their aim someone at death's door loses."),
    },
    courage: {
      ordinary: level(0.6, "The nerve that an ordinary person brings to a fight."),
      timidity: level(0.55, "What a timid nature takes off that, or a bold one adds."),
      fear: level(0.5, "What the height of fear takes off."),
      per_skill: level(0.02, "What each rank of hunting adds."),
      armed: level(0.1, "What a weapon adds."),
      company: level(0.16, "What the best of company adds."),
      youth: level(0.35, "What a child lacks."),
      lost_to_wounds: share(0.45, "How much of their nerve someone at death's door loses."),
    },
    beasts: {
      alarm_tiles: inTiles(14, "People this near are drawn into a fight with beasts.", { most: 200 }),
      pack_within: inTiles(30, "A fierce beast calls others of its kind from this far.", { most: 150 }),
      largest_pack: howMany(4, "The most beasts that attack together.", { most: 24 }),
      fights_above_health: inThousandths(500, "A beast joins an attack only with more health than this."),
      reach: inTiles(1.6, "A beast strikes from this near.", { least: 1.5, most: 10, isWhole: false }),
      loses_prey_beyond: inTiles(70, "A beast gives up on someone who is this far off.", { least: 11, most: 150 }),
      crowded_within: inTiles(4, "A beast feels crowded by someone this near."),
      ticks_between_blows: inTicks(28, "The usual time between a beast's blows.", { least: 5 }),
      hit_chance: chance(0.55, "The chance that a beast's blow lands on someone of middling dexterity."),
      dodge_per_dexterity: chance(0.02, "What each point of dexterity above 5 takes off that chance."),
      gives_up_chance: chance(
        0.35,
        "The chance, at each blow, that a beast lets someone go who is running or out of its reach.",
      ),
      attacks_when_crowded_chance: chance(
        0.35,
        "The chance that a beast turns on someone each time that they crowd it.",
      ),
      longest_fight_minutes: inMinutes(30, "Beasts break off a fight after this long."),
      pursues_above_exposure: level(
        0.12,
        "No beast follows anyone to where the exposure is below this. Exposure is 0 among houses and 1 in the open wild.",
      ),
      killing_blow: {
        alone: factor(0.16, "Multiplies the harm of a blow to give the chance that it kills someone who is alone."),
        in_company: factor(0.02, "The same, while anyone else in the fight is on their feet."),
      },
      runner_gets_clear: chance(0.3, "For telling a risk: that someone who runs is out of reach before each blow."),
      seen_within: inTiles(20, "Someone out in the country is warned of a dangerous beast that is this near.", {
        most: 100,
      }),
      warning_lasts_hours: inHours(8, "How long it is before they are warned of another."),
      choice_of_foe: {
        fleeing: inTiles(
          20,
          "A beast attacks whoever is nearest, and counts someone who is running as this much further off.",
          { least: 0 },
        ),
        guard: inTiles(6, "It counts a party's guard as this much nearer.", { least: 0 }),
        present_foe: inTiles(2, "It counts the one whom it is fighting already as this much nearer.", { least: 0 }),
      },
    },
    shocks: {
      each_further_beast: level(0.04, "The nerve that each beast after the first takes from those who face them."),
      companion_flees: level(0.12, "The nerve that someone loses when a companion runs."),
      companion_falls: level(0.2, "The nerve that someone loses when a companion falls."),
      wound: factor(0.9, "Multiplies the harm of a beast's blow to give the nerve that it takes."),
      old_fright_blamed_above: level(
        0.25,
        "With more fear than this, someone's flight is put down to an earlier fright.",
      ),
    },
    blows: {
      melee_reach: inTiles(3, "A weapon that reaches further than this is thrown or shot, so strength does not count."),
      base_force: factor(0.7, "Multiplies the harm of a hand weapon, before strength is added.", { most: 10 }),
      force_per_strength: factor(0.06, "What each point of strength adds to that factor.", { most: 1 }),
      fatigue_per_blow: level(0.025, "How much a blow tires someone of middling endurance."),
      practice_minutes: inMinutes(25, "The practice at hunting that a blow is worth.", { least: 0, isWhole: true }),
      fallen_lie_hours: inHours(4, "How long someone who has fallen lies before they can drag themselves home."),
      fall_seen_within: inTiles(30, "Someone who falls with no neighbour this near is lost until they are found.", {
        most: 200,
      }),
      base_slowness: factor(1.25, "Multiplies the time that a blow takes. Each point of dexterity takes 0.05 off it.", {
        least: 0.6,
        most: 10,
      }),
      slowness_from_fatigue: factor(0.4, "What utter fatigue adds to that factor.", { most: 10 }),
    },
    defence: {
      flight_tiles: inTiles(12, "How far a frightened person runs from a beast.", { least: 2, most: 60 }),
      meets_beast_within: inTiles(
        10,
        "Without an order, people go to meet a beast only if it is this near. Otherwise they wait for it.",
      ),
      stand_appeal: appeal(0.95, "The appeal of standing to fight a beast."),
      flee_appeal: appeal(0.95, "The appeal of running, once someone's nerve has broken."),
    },
    brawls: {
      alarm_tiles: inTiles(16, "People this near are drawn into a brawl."),
      left_beyond: inTiles(45, "Someone this far from every foe has left the brawl."),
      longest_minutes: inMinutes(45, "A brawl ends after this long, whoever is left standing."),
      restraint: share(0.55, "The share of a blow's harm that is dealt in a brawl, where people hold back."),
      shock_of_blow: factor(1.7, "Multiplies the harm of a blow to give the nerve that it takes."),
      shock_of_ally_yielding: level(0.12, "The nerve that someone loses when an ally yields."),
      least_health: level(0.25, "No blow in a brawl takes health below this.", { least: 0.05 }),
      wounded_below: level(0.55, "A blow that leaves less health than this is a wound that needs nursing."),
      winded_minutes: inMinutes(20, "How long someone who is knocked down stays down."),
      fight_appeal: appeal(0.96, "The appeal of fighting on."),
      yield_appeal: appeal(0.99, "The appeal of keeping out of it, after yielding."),
    },
    stealth: {
      base_chance: chance(0.35, "The chance that a beast overlooks someone whom it could notice."),
      per_hunting_skill: chance(0.05, "What each level of skill at hunting adds to that chance."),
      per_dexterity: chance(0.03, "What each point of dexterity adds to that chance."),
    },
  },
};
