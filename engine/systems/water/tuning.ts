// The figures of this system that content can turn.
import { factor, howMany, inHours, inMinutes, inTiles, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  water: {
    bucket_hours: inHours(26, "How long one person can drink from a unit of water.", { least: 24 }),
    drink_minutes: inMinutes(4, "How long it takes to stop for a drink.", { most: 60 }),
    in_passing_tiles: inTiles(12, "Whoever eats this near to water draws some without a walk."),
    crowding: {
      from: howMany(15, "More people than this with no latrine foul the water.", { least: 0 }),
      worst_at: howMany(45, "With so many more again, it is at its worst."),
      worst: factor(1.6, "On the foulness of all water then.", { least: 1 }),
    },
    boiling: {
      people_per_fuel: howMany(3, "One unit of fuel boils a day's water for so many."),
      foulness_left: share(0.1, "How much of its foulness is left in boiled water."),
    },
    doubtful_from: factor(0.75, "Water with this foulness is called doubtful. A river with no latrines has 1."),
    foul_from: factor(
      2.5,
      "Water with this foulness is called foul, and raises an alert if anyone drinks it unboiled.",
    ),
  },
};
