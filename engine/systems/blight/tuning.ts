// The figures of this system that content can turn.
import { chance, factor, inDays, inTiles, share } from "../../catalog/tuning-units.ts";

export const TUNING = {
  blight: {
    starts_at: share(0.1, "How far a blight has taken hold when it is first seen.", { least: 0.01 }),
    grows_per_day: share(0.4, "How much further it takes hold in a day."),
    fades_per_day: share(0.3, "How fast it dies away where there is nothing for it to live on.", { least: 0.01 }),
    other_crops: share(0.25, "How readily it takes to crops other than its own."),
    crop_lost_per_day: share(0.55, "Of the usual yield, in a field that it has wholly taken."),
    stock_lost_per_day: share(0.4, "Of the crop that lies in a store that it has wholly taken."),
    spreads_per_day: factor(2, "How often a field that it has wholly taken would pass it to one beside it."),
    foreseen_days: inDays(3, "How long the forecast expects a blight that has been seen to go on."),
    halving_tiles: inTiles(30, "It spreads half as often to a field that is so far off."),
    carried_per_day: chance(
      0.7,
      "That a field or store that it has wholly taken passes it to a store of the same crop.",
    ),
  },
};
