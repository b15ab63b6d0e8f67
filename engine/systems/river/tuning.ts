// The figures of this system that content can turn.
import { factor, inDays, inTiles, share } from "../../catalog/tuning-units.ts";

const FINE = { least: 0, isWhole: false };

export const TUNING = {
  river: {
    reach: inTiles(72, "How far from a settlement's middle its water rises and falls.", { least: 30, most: 200 }),
    most_rise: inTiles(22, "The furthest that a flood comes up its banks.", { most: 40 }),
    most_fall: inTiles(2.2, "The furthest that low water draws back from them. The shore then yields nothing.", {
      least: 0.1,
      most: 8,
      isWhole: false,
    }),
    rises_per_day: inTiles(18, "How fast the edge of a flood moves.", { isWhole: false }),
    falls_per_day: inTiles(1.6, "How fast the edge of low water moves.", { least: 0.1, isWhole: false }),
    flood: {
      damage_per_day: share(0.22, "Of the condition of a building that stands in it."),
      perishables_per_day: share(0.8, "What is lost in a day of the food and other perishables there."),
      durables_per_day: share(0.3, "What is lost in a day of the other goods there."),
      fouls_wells: factor(6, "On the foulness of a well that it reaches.", { least: 1, most: 10 }),
      wells_clear_in_days: inDays(5, "How long such a well stays foul."),
    },
    banks: {
      moved_per_rise: share(0.2, "How far the banks move, for each tile that the flood came up them."),
      most_moved: inTiles(4, "The most that any number of floods move them.", { ...FINE, most: 7 }),
      spared_tiles: inTiles(3, "They do not move within so many tiles of a building, a road or a source.", {
        most: 10,
      }),
    },
  },
};
