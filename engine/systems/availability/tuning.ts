// The figures of this system that content can turn.
import { atOClock, chance, inHours } from "../../catalog/tuning-units.ts";

export const TUNING = {
  availability: {
    forecast: {
      finds_quarry: chance(0.8, "That hunters come up with a beast of a kind that is known to be there."),
      finds_no_shy_game: chance(
        0.1,
        "That they find none of the harmless game that is known there, and go for the rest.",
      ),
      dusk_at: atOClock(20, "The plan of an expedition warns of nightfall if it would return after this hour."),
      hours_at_destination: inHours(2, "The plan allows this long at the destination, besides the walk each way.", {
        least: 0,
      }),
    },
  },
};
