// The figures of this system that content can turn.
import { appeal, howMany } from "../../catalog/tuning-units.ts";

export const TUNING = {
  gear: {
    appeal: appeal(0.7, "Of fetching gear that the player has given them, among orders."),
    most_spares: howMany(60, "How many used pieces a settlement keeps. The most worn are thrown out.", { most: 1000 }),
  },
};
